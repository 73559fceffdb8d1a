"""CSV and TSV, with whichever delimiter they turn out to have."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from sayso.errors import InvalidInputError
from sayso.ingest import limits
from sayso.ingest.pieces import Piece, Row, Warn
from sayso.ingest.readers.tables import sheet

_DELIMITERS = "\t;,|"
_SAMPLE = 64_000
# A first line with a space after each comma, then an empty one, then commas with no space.
_TYPED_TITLE = re.compile(r'(?:[^\n",]|, )++(?=\n(?:,*\n)++[^\n,]*+,\S)')


class _QuotingError(InvalidInputError):
    """The text may yet be read under other rules for quotes."""


def is_tab_separated(opening: str) -> bool:
    """Whether a .txt file is what a spreadsheet saves under that name."""
    lines = [line for line in opening.split("\n")[:-1] if line.strip()]
    tabs = {line.count("\t") for line in lines}
    return len(lines) > 1 and len(tabs) == 1 and tabs != {0} and not lines[0].startswith("\t")


def read(text: str, warn: Warn) -> Iterator[Piece]:
    # Excel's own way to name the delimiter.
    if stated := re.match(r'"?sep=([^" \n])"?[,;\t]*(?=\n)', text, re.IGNORECASE):
        text, delimiter = text[stated.end() :], stated[1]
    else:
        delimiter = max(_DELIMITERS, key=lambda candidate: _fit(text[:_SAMPLE], candidate))
    if delimiter == "," and (title := _TYPED_TITLE.match(text, 0, _SAMPLE)):
        text = f'"{title[0]}"{text[title.end() :]}'
    return sheet(_rows(text, delimiter), warn)


def _fit(sample: str, delimiter: str) -> tuple[int, int]:
    """How many rows the delimiter cuts to one width, and that width."""
    rows = csv.reader(_lines(sample), delimiter=delimiter, skipinitialspace=True)
    widths = Counter(len(row) for row in rows if len(row) > 1)
    return max(((count, width) for width, count in widths.items()), default=(0, delimiter == ","))


def _rows(text: str, delimiter: str) -> list[Row]:
    try:
        return limits.listed(_parse(text, delimiter, csv.QUOTE_MINIMAL))
    except _QuotingError:
        # Padding after a closing quote is harmless, but the strict parser refuses it.
        unpadded = re.sub(rf'" ++(?={re.escape(delimiter)}|\n|$)', '"', text)
    try:
        return limits.listed(_parse(unpadded, delimiter, csv.QUOTE_MINIMAL))
    except _QuotingError:
        if delimiter != "\t":
            raise
    # Many programs write tab-separated files with no quoting at all.
    return limits.listed(_parse(text, delimiter, csv.QUOTE_NONE))


def _parse(text: str, delimiter: str, quoting: Any) -> Iterator[Row]:
    """The rows that are not empty."""
    reader = csv.reader(
        _lines(text), delimiter=delimiter, quoting=quoting, skipinitialspace=True, strict=True
    )
    line = 1
    try:
        for number, cells in enumerate(reader, start=1):
            if any(cells):
                yield Row(number, cells, (line, reader.line_num))
            line = reader.line_num + 1
    except csv.Error as error:
        cause = str(error)
        if "field limit" in cause:
            cause = f"a cell is over the limit of {csv.field_size_limit():,} characters"
        raise _QuotingError(
            f"The row at line {line} cannot be read ({cause}). Look for an unclosed quote."
        ) from error


def _lines(text: str) -> Iterator[str]:
    """`io.StringIO` would copy the text, at four bytes a character."""
    return (line[0] for line in re.finditer(r".*\n|.+", text))
