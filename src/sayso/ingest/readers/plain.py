"""Plain text and reStructuredText, which share underlined headings and drawn tables.

The text is kept as written. No directive is run, so a file cannot pull another one in.
"""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from sayso.ingest.pieces import Block, Heading, Piece, Row, Warn
from sayso.ingest.readers.tables import table

_RULE = re.compile(r"""([-=~^"'`#*+_:.])\1{2,}""")
_GRID_BORDER = re.compile(r"\+(?:[-=]+\+)+")
_SIMPLE_BORDER = re.compile(r"=+(?: +=+)+")
_LIST_TABLE = re.compile(r"\s*\.\. list-table::(.*)")
_LIST_ROW = re.compile(r"\s+\* +-(?!\S)")
_TARGET = re.compile(r"\.\. _[^:]+:")


def read(text: str, warn: Warn) -> Iterator[Block]:
    styles: list[tuple[str, bool]] = []
    for first, lines in _with_whole_lists(paragraphs(text.split("\n"))):
        if title := _title(lines):
            words, style, length = title
            # A style's level is the order in which it first appears.
            if style not in styles:
                styles.append(style)
            yield Heading(styles.index(style) + 1, words, (first, first + length - 1))
            first, lines = first + length, lines[length:]
        if lines and not all(_RULE.fullmatch(line) or _TARGET.fullmatch(line) for line in lines):
            yield from _table(first, lines) or [paragraph(first, lines)]


def paragraphs(lines: list[str], first: int = 1) -> Iterator[tuple[int, list[str]]]:
    """Each run of lines that are not blank, with the number of its first."""
    for filled, group in groupby((line.rstrip() for line in lines), bool):
        run = list(group)
        if filled:
            yield first, run
        first += len(run)


def _with_whole_lists(runs: Iterator[tuple[int, list[str]]]) -> Iterator[tuple[int, list[str]]]:
    """A `list-table` directive and all that is indented under it become one run."""
    start, held = 0, list[str]()
    for first, lines in runs:
        if held and _indent(lines[0]) > _indent(held[0]):
            held += [""] * (first - start - len(held)) + lines
            continue
        if held:
            yield start, held
        start, held = first, lines if _LIST_TABLE.match(lines[0]) else []
        if not held:
            yield first, lines
    if held:
        yield start, held


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def paragraph(first: int, lines: list[str]) -> Piece:
    return Piece("\n".join(line.rstrip() for line in lines), lines=(first, first + len(lines) - 1))


def _title(lines: list[str]) -> tuple[str, tuple[str, bool], int] | None:
    """A heading at the top of a paragraph: its words, its style, and how many lines it takes."""
    overlined = bool(_RULE.fullmatch(lines[0]))
    if len(lines) < 2 + overlined:
        return None
    words, rule = lines[overlined], lines[overlined + 1]
    long_enough = len(rule) >= min(len(words.strip()), 4)
    underlined = _RULE.fullmatch(rule) or rule in ("==", "--", "~~")
    if underlined and long_enough and not _RULE.fullmatch(words):
        return words.strip(), (rule[0], overlined), 2 + overlined
    return None


def _table(first: int, lines: list[str]) -> list[Piece] | None:
    """The rows of a drawn table with a header, unless its cells span columns."""
    if directive := _LIST_TABLE.match(lines[0]):
        return _list_table(first, lines, directive[1].strip())
    indent = _indent(lines[0])
    if lines[-1] != lines[0] or any(line[:indent].strip() for line in lines):
        return None
    lines = [line[indent:] for line in lines]
    rows = None
    if _GRID_BORDER.fullmatch(lines[0]):
        rows = _grid_rows(first, lines)
    elif _SIMPLE_BORDER.fullmatch(lines[0]) and len(lines) > 3 and lines[2] == lines[0]:
        rows = _simple_rows(first, lines)
    return list(table(rows[0].cells, rows[1:])) if rows else None


def _list_table(first: int, lines: list[str], caption: str) -> list[Piece] | None:
    tops = [n for n, line in enumerate(lines) if _LIST_ROW.match(line)]
    tops = [n for n in tops if _indent(lines[n]) == _indent(lines[tops[0]])]
    options = [line.strip() for line in lines[1 : tops[0]] if line] if tops else []
    if ":header-rows: 1" not in options or not all(line.startswith(":") for line in options):
        return None
    rows = [
        Row(number, _list_cells(lines[top:end]), (first + top, first + end - 1))
        for number, (top, end) in enumerate(pairwise([*tops, len(lines)]))
    ]
    return [Piece(caption, lines=(first, first)), *table(rows[0].cells, rows[1:])]


def _list_cells(lines: list[str]) -> list[str]:
    row = "\n".join(lines).replace("*", " ", 1)
    cells = re.split(rf"^[^\S\n]{{{row.index('-')}}}-(?!\S)", row, flags=re.MULTILINE)
    return [" ".join(cell.split()) for cell in cells[1:]]


def _grid_rows(first: int, lines: list[str]) -> list[Row] | None:
    edges = [n for n, character in enumerate(lines[0]) if character == "+"]
    borders = [n for n, line in enumerate(lines) if _GRID_BORDER.fullmatch(line)]
    regular = all(
        len(line) == len(lines[0]) and line[edge] == ("+" if line[0] == "+" else "|")
        for line in lines
        for edge in edges
    )
    if not regular or len(borders) < 3 or "=" not in lines[borders[1]]:
        return None
    spans = [slice(left + 1, right) for left, right in pairwise(edges)]
    return [
        Row(number, _cells(lines[top + 1 : bottom], spans), (first + top + 1, first + bottom - 1))
        for number, (top, bottom) in enumerate(pairwise(borders))
    ]


def _simple_rows(first: int, lines: list[str]) -> list[Row] | None:
    starts = [column.start() for column in re.finditer("=+", lines[0])]
    if any(line[start - 1 : start].strip() for line in lines for start in starts[1:]):
        return None
    spans = [slice(left, right) for left, right in pairwise([*starts, None])]
    # A line whose first cell is empty continues the row above.
    tops = [n for n in range(3, len(lines)) if n == 3 or lines[n][spans[0]].strip()]
    return [
        Row(number, _cells(lines[top:end], spans), (first + top, first + end - 1))
        for number, (top, end) in enumerate([(1, 2), *pairwise(tops)])
    ]


def _cells(lines: list[str], spans: list[slice]) -> list[str]:
    return [" ".join(" ".join(line[span] for line in lines).split()) for span in spans]
