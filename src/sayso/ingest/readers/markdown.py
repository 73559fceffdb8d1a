"""Markdown. The parser finds the blocks, and their text is kept as written."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import datetime
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token

from sayso.errors import InvalidInputError
from sayso.ingest.dates import parse_time
from sayso.ingest.pieces import Block, Heading, Piece, Row, Warn, fits_metadata
from sayso.ingest.readers import front_matter
from sayso.ingest.readers.json_data import flatten
from sayso.ingest.readers.plain import paragraph, paragraphs
from sayso.ingest.readers.tables import table


def recognises(opening: str) -> bool:
    # "# " alone opens a comment in too many other kinds of file.
    headed = re.match(r"\s*#{1,2} \S[^\n]*\n\n", opening) or re.search(r"\n\n##+ \S", opening)
    return bool(headed or front_matter.BLOCK.match(opening))


def read(text: str, warn: Warn) -> Iterator[Block]:
    fields, length = front_matter.split(text, warn)
    skipped = text.count("\n", 0, length)
    body = text[length:]
    if isinstance(fields.get("title"), str):
        yield Heading(0, fields["title"], (1, skipped))
    fits = fits_metadata(fields)
    if not fits or not body.strip():
        yield Piece("\n".join(flatten(fields)), lines=(1, skipped), alone=True)
    metadata = {"front_matter": fields} if fields and fits else {}
    written = _date(fields, warn)
    for block in _blocks("\n" * skipped + body):
        if isinstance(block, Piece):
            block = replace(block, metadata=metadata, valid_from=written)
        yield block


def _date(fields: Mapping[str, Any], warn: Warn) -> datetime | None:
    try:
        return parse_time(fields.get("date", fields.get("Date")))
    except InvalidInputError as error:
        warn(f"The date in its front matter was not used: {error}")
        return None


def _blocks(text: str) -> Iterator[Block]:
    lines = text.split("\n")
    tokens = MarkdownIt().enable("table").disable("inline").parse(text)
    done = 0
    for position, token in enumerate(tokens):
        if token.level or not token.map:
            continue
        start, end = token.map
        # Link definitions and footnotes give no token.
        yield from (paragraph(*run) for run in paragraphs(lines[done:start], done + 1))
        done = end
        if token.type == "heading_open":
            yield Heading(int(token.tag[1]), tokens[position + 1].content, (start + 1, end))
        elif token.type == "table_open":
            header, *rows = _rows(tokens, position, lines)
            yield from table(header.cells, rows)
        elif token.type != "hr":
            yield paragraph(start + 1, "\n".join(lines[start:end]).rstrip().split("\n"))
    yield from (paragraph(*run) for run in paragraphs(lines[done:], done + 1))


def _rows(tokens: list[Token], position: int, lines: list[str]) -> Iterator[Row]:
    number = 0
    while (token := tokens[position]).type != "table_close":
        if token.type == "tr_open" and token.map:
            # The parser drops the cells past the header's last, so the line is cut here.
            line = token.map[0] + 1
            cells = re.split(r"(?<!\\)\|", lines[line - 1].strip().removeprefix("|"))
            yield Row(number, [cell.replace("\\|", "|") for cell in cells], (line, line))
            number += 1
        position += 1
