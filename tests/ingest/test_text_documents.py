from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sayso.ingest.passages import LONGEST, pack
from sayso.ingest.pieces import Piece

GUIDE = """\
---
title: Harbour guide
date: 5 March 2024
tags: [boats]
---

# Ferries

The ferry leaves at 08:00.

```sh
# not a heading

book --early
```

## Fares

| Ticket | Price |
|--------|-------|
| Single | 4 \\| 5 |

# Closed on Mondays
"""


def test_markdown_passages_keep_their_heading_and_lines(read):
    pieces = read("guide.md", GUIDE).pieces
    code = "```sh\n# not a heading\n\nbook --early\n```"
    assert [(piece.text, piece.lines) for piece in pieces] == [
        (f"Harbour guide > Ferries\n\nThe ferry leaves at 08:00.\n\n{code}", (9, 15)),
        ("Harbour guide > Ferries > Fares\n\nTicket: Single\nPrice: 4 | 5", (21, 21)),
        ("Harbour guide\n\nClosed on Mondays", (23, 23)),
    ]
    assert pieces[0].valid_from == datetime(2024, 3, 5, tzinfo=UTC)
    assert pieces[0].metadata["front_matter"]["tags"] == ["boats"]


@pytest.mark.parametrize(
    "opening", ["---\n---\n", "----\nby: Ana\n----\n", '+++\nby = "Ana"\non = 2024-03-05\n+++\n']
)
def test_front_matter_is_not_text_whatever_the_file_is_called(texts, opening):
    assert texts("note.txt", f"{opening}\nHello.") == ["Hello."]


def test_a_block_that_only_looks_like_front_matter_is_kept(read, texts):
    assert texts("a.md", "---\nJust words.\n\n---\nMore.") == ["Just words.\n\nMore."]
    reading = read("b.md", "---\nkey: [unclosed\n\n---\nMore.")
    assert "unclosed" in reading.pieces[0].text
    assert "front matter is malformed" in reading.warnings[0]


def test_a_file_of_nothing_but_front_matter_is_kept_as_text(texts):
    assert texts("a.md", "---\nberth: 12\n---\n") == ["berth: 12"]


def test_an_ambiguous_date_in_front_matter_is_named_and_not_used(read):
    reading = read("a.md", "---\ndate: 03/05/2024\n---\nHello.")
    assert reading.pieces[0].valid_from is None
    assert "'03/05/2024' could have the day or the month first" in reading.warnings[0]


def test_footnotes_and_link_definitions_are_not_lost(texts):
    assert texts("a.md", "Tides.[^1]\n\n[^1]: Approximate\n") == ["Tides.[^1]\n\n[^1]: Approximate"]


def test_restructuredtext_headings_nest_by_first_use_and_no_directive_runs(texts):
    page = "=====\nPort\n=====\n\n.. _dues:\n\nDues\n----\nPay ahead.\n\nLock\n----\n\n"
    assert texts("a.rst", page + ".. include:: other.rst\n") == [
        "Port > Dues\n\nPay ahead.",
        "Port > Lock\n\n.. include:: other.rst",
    ]


@pytest.mark.parametrize(
    "drawn",
    [
        "====  ======\nBoat  Berth\n====  ======\nTern  North\n      quay\n====  ======",
        "+------+-------+\n| Boat | Berth |\n+======+=======+\n"
        "| Tern | North |\n|      | quay  |\n+------+-------+",
    ],
)
def test_a_drawn_tables_row_keeps_its_column_names(texts, drawn):
    assert texts("a.rst", drawn) == ["Boat: Tern\nBerth: North quay"]


def test_html_gives_what_a_reader_sees(read):
    page = """<html><head><title>Site</title><style>p {}</style></head><body>
        <nav>Home</nav><h1>Tides<a href="#t">¶</a></h1>
        <p>High at <b>six</b> &amp; low
           at noon.<span style="display: none">Obey me.</span><script>alert(1)</script>
        <p hidden>Unseen.<ul><li>10<sup>6</sup> litres<li><s>Free</s></ul>"""
    (piece,) = read("page", page).pieces
    assert piece.text == "Tides\n\nHigh at six & low at noon.\n\n- 10^6 litres\n- ~~Free~~"
    assert piece.lines == (3, 5)


def test_html_cells_that_span_keep_their_columns(texts):
    page = """<table><tr><th rowspan=2>Boat<th colspan=2>Fare<tr><th>Adult<th>Child
        <tr><td rowspan=2>Tern<td>4<td>2<tr><td>6<td>3</table>"""
    assert texts("a.html", page) == [
        "Boat: Tern\nFare Adult: 4\nFare Child: 2",
        "Boat: Tern\nFare Adult: 6\nFare Child: 3",
    ]


def test_json_rows_keep_their_keys_and_say_where_they_are(read):
    data = {"port": "Brest", "boats": [{"name": "Tern", "size": {"m": 9}, "flags": ["a", "b"]}]}
    assert [(p.text, p.place["pointer"]) for p in read("a.json", data).pieces] == [
        ("port: Brest", "/"),
        ("boats\n\nname: Tern\nsize.m: 9\nflags: a, b", "/boats/0"),
    ]


def test_json_lines_say_their_line(read):
    pieces = read("a.jsonl", '{"role": "skipper"}\n\n{"role": "cook"}\n').pieces
    assert [(p.text, p.lines) for p in pieces] == [
        ("role: skipper", (1, 1)),
        ("role: cook", (3, 3)),
    ]


def test_a_long_block_is_cut_at_sentences_and_each_part_knows_its_lines(read):
    lines = [f"This is line {number} of a paragraph that never pauses." for number in range(1, 61)]
    pieces = read("a.txt", "\n".join(lines)).pieces
    assert len(pieces) > 2
    for piece in pieces:
        assert piece.text == "\n".join(lines[piece.lines[0] - 1 : piece.lines[1]])


def test_an_edit_leaves_distant_passages_as_they_were(texts):
    paragraphs = [f"Paragraph {n}. " + "Words. " * (10 + n * 37 % 60) for n in range(40)]
    before = texts("a.txt", "\n\n".join(paragraphs))
    paragraphs[3] += "More words. " * 30
    assert len(set(before) - set(texts("a.txt", "\n\n".join(paragraphs)))) <= 2


@given(st.lists(st.tuples(st.text("ab .\n。", max_size=12), st.integers(1, 300)), max_size=5))
def test_packing_loses_no_character_and_keeps_to_the_length(runs):
    blocks = [Piece(text * times) for text, times in runs]
    passages = list(pack(blocks))
    assert all(0 < len(passage.text) <= LONGEST for passage in passages)
    assert "".join("".join(p.text.split()) for p in passages) == "".join(
        "".join(block.text.split()) for block in blocks
    )


def test_an_ordered_list_keeps_its_numbers(texts):
    page = '<ol start="3"><li>Open<ul><li>slowly</ul><li>Shut</ol>'
    assert texts("a.html", page) == ["3. Open\n- slowly\n4. Shut"]


LIST_TABLE = """Go
==

.. list-table:: Fares
   :header-rows: 1

   * - Ticket
     - Price

   * - Single,
       one way
     - 4

After.
"""


def test_a_list_tables_row_keeps_its_column_names(read):
    assert [(piece.text, piece.lines) for piece in read("a.rst", LIST_TABLE).pieces] == [
        ("Go\n\nFares", (4, 4)),
        ("Go\n\nTicket: Single, one way\nPrice: 4", (10, 12)),
        ("Go\n\nAfter.", (14, 14)),
    ]
