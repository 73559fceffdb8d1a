"""Tables from any format, as one piece a row in which each cell keeps its column's name."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, zip_longest
from statistics import median_high

from sayso.ingest.dates import AmbiguousDateError, day_column
from sayso.ingest.pieces import Piece, Warn, fits_metadata

_NUMBER = re.compile(r"[-+]?\d[\d.,]*%?")
_TITLE_ROWS = 20


@dataclass(frozen=True, slots=True)
class Row:
    number: int
    cells: Sequence[str]
    lines: tuple[int, int] | None = None


def table(
    header: Sequence[str], rows: Sequence[Row], place: Mapping[str, str | int] | None = None
) -> Iterator[Piece]:
    """The rows of a table whose header is known. An empty header leaves the cells unnamed."""
    names = [" ".join(name.split()) for name in header]
    if not rows:
        yield Piece(" | ".join(filter(None, names)), place=place or {})
    for row in rows:
        pairs = zip_longest(names, (cell.strip() for cell in row.cells), fillvalue="")
        cells = [f"{name}: {cell}" if name else cell for name, cell in pairs if cell]
        text = ("\n" if names else " | ").join(cells)
        yield Piece(text, lines=row.lines, place={**(place or {}), "row": row.number}, alone=True)


def sheet(
    rows: Sequence[Row], warn: Warn, place: Mapping[str, str | int] | None = None
) -> Iterator[Piece]:
    """The rows of a spreadsheet, whose header may lie under a title and among empty rows."""
    fields = {row.number: len(row.cells) for row in rows}
    rows = _trimmed(rows)
    if not rows:
        return
    start = _header_position(rows, fields)
    header, body = rows[start].cells, rows[start + 1 :]
    if all(_NUMBER.fullmatch(cell) for cell in header if cell):
        warn(f"Row {rows[start].number} holds only numbers, so the columns have no names.")
        header, body = [], rows[start:]
    elif _continues_header(header, body):
        header, body = _grouped(header, body[0].cells), body[1:]
    title = "\n".join(" ".join(filter(None, row.cells)) for row in rows[:start])
    if not fits_metadata(title):
        yield Piece(title, place=place or {})
    metadata = {"title": title} if title and fits_metadata(title) else {}
    body = _with_iso_days([row for row in body if row.cells != header], warn)
    for piece in table(header, body, place):
        yield replace(piece, metadata=metadata)


def _trimmed(rows: Sequence[Row]) -> list[Row]:
    """Without empty rows, empty columns on the left, and empty cells at the end of a row."""
    filled = [(row, [n for n, cell in enumerate(row.cells) if cell.strip()]) for row in rows]
    left = min((columns[0] for _, columns in filled if columns), default=0)
    return [
        replace(row, cells=[cell.strip() for cell in row.cells[left : columns[-1] + 1]])
        for row, columns in filled
        if columns
    ]


def _header_position(rows: Sequence[Row], fields: Mapping[int, int]) -> int:
    """The first row that is about as wide as the table. `fields` counts empty cells too."""
    widths = [len(row.cells) for row in rows]
    wide = [width for width in widths if width > 1]
    # A list of one column may have a stray delimiter in it.
    if len(wide) < 2:
        return 0
    width = median_high(wide)
    first_full = next(n for n, own in enumerate(widths) if own >= width)
    full = rows[first_full]
    names = not any(map(_NUMBER.fullmatch, full.cells))
    for position, row in enumerate(rows[: min(first_full, _TITLE_ROWS)]):
        set_apart = full.number - row.number > first_full - position
        # A title with a comma in it has too few fields; a header that lacks a name has them all.
        typed_above = names and fields[row.number] < width
        if widths[position] * 2 > width and not set_apart and not typed_above:
            return position
    return first_full if first_full < _TITLE_ROWS else 0


def _continues_header(header: Sequence[str], rows: Sequence[Row]) -> bool:
    """Whether a header with gaps only groups the names in the next row, above numbers."""
    if len(rows) < 2 or (all(header[1:]) and len(header) >= len(rows[0].cells)):
        return False
    names = rows[0].cells
    if not all(names) or any(map(_NUMBER.fullmatch, names)):
        return False
    return any(
        all(column < len(row.cells) and _NUMBER.fullmatch(row.cells[column]) for row in rows[1:9])
        for column in range(len(names))
    )


def _grouped(groups: Sequence[str], names: Sequence[str]) -> list[str]:
    padded = [*groups, *[""] * len(names)]
    spread: Iterator[str] = accumulate(padded, lambda before, group: group or before)
    return [f"{group} {name}" for group, name in zip(spread, names, strict=False)]


def _with_iso_days(rows: list[Row], warn: Warn) -> list[Row]:
    """Columns of dates in one spelling, whichever the spreadsheet's locale gave them."""
    cells = [list(row.cells) for row in rows]
    for column in range(max(map(len, cells), default=0)):
        reaching = [row for row in cells if column < len(row)]
        try:
            days = day_column([row[column] for row in reaching])
        except AmbiguousDateError as error:
            warn(f"The dates in column {column + 1} are kept as written: {error}")
            continue
        for row, day in zip(reaching, days or (), strict=False):
            row[column] = day
    return [replace(row, cells=own) for row, own in zip(rows, cells, strict=True)]
