"""CSV and TSV, with whichever delimiter they turn out to have."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator

from sayso.errors import InvalidInputError
from sayso.ingest.pieces import Piece, Warn
from sayso.ingest.readers.tables import Row, sheet

_DELIMITERS = "\t;,|"
_SAMPLE = 64_000


def is_tab_separated(opening: str) -> bool:
    """Whether a .txt file is what a spreadsheet saves under that name."""
    lines = [line for line in opening.split("\n")[:-1] if line.strip()]
    tabs = {line.count("\t") for line in lines}
    return len(lines) > 1 and len(tabs) == 1 and tabs != {0} and not lines[0].startswith("\t")


def read(text: str, warn: Warn) -> Iterator[Piece]:
    # Excel's own way to name the delimiter.
    if stated := re.match(r'"?sep=(.)"?[,;\t]*(?=\n)', text, re.IGNORECASE):
        text, delimiter = text[stated.end() :], stated[1]
    else:
        delimiter = max(_DELIMITERS, key=lambda candidate: _fit(text[:_SAMPLE], candidate))
    return sheet(_rows(text, delimiter), warn)


def _fit(sample: str, delimiter: str) -> tuple[int, int]:
    """How many rows the delimiter cuts to one width, and that width."""
    rows = csv.reader(io.StringIO(sample), delimiter=delimiter, skipinitialspace=True)
    widths = Counter(len(row) for row in rows if len(row) > 1)
    return max(((count, width) for width, count in widths.items()), default=(0, delimiter == ","))


def _rows(text: str, delimiter: str) -> list[Row]:
    try:
        return _parse(text, delimiter, quoted=True)
    except InvalidInputError:
        if delimiter != "\t":
            raise
        # Many programs write tab-separated files with no quoting at all.
        return _parse(text, delimiter, quoted=False)


def _parse(text: str, delimiter: str, *, quoted: bool) -> list[Row]:
    if quoted:
        # Padding after a closing quote is harmless, but the strict parser refuses it.
        text = re.sub(rf'" +(?={re.escape(delimiter)}|\n|$)', '"', text)
    reader = csv.reader(
        io.StringIO(text),
        delimiter=delimiter,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        skipinitialspace=True,
        strict=True,
    )
    rows: list[Row] = []
    line = 1
    try:
        for number, cells in enumerate(reader, start=1):
            rows.append(Row(number, cells, (line, reader.line_num)))
            line = reader.line_num + 1
    except csv.Error as error:
        raise InvalidInputError(
            f"The row at line {line} cannot be read ({error}). Look for an unclosed quote."
        ) from error
    return rows
