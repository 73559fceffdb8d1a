"""Excel workbooks: each visible sheet, with the values that its formulas last had."""

import re
import warnings
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime, time
from pathlib import Path
from typing import Any

import openpyxl

from sayso.errors import InvalidInputError
from sayso.ingest import limits
from sayso.ingest.pieces import Block, Heading, Row, Warn
from sayso.ingest.readers.tables import sheet

_Cells = dict[str, dict[int, list[str]]]
"""The text of the cells, by sheet and row."""


def read(path: Path, warn: Warn) -> Iterator[Block]:
    sheets = _load(path, warn, computed=True)
    _show_uncomputed(sheets, _load(path, warn, computed=False), warn)
    for name, rows in sheets.items():
        if rows and (len(sheets) > 1 or not re.fullmatch(r"Sheet ?\d*", name)):
            yield Heading(1, name, place={"sheet": name})
        yield from sheet([Row(*row) for row in sorted(rows.items())], warn, {"sheet": name})


def _show_uncomputed(values: _Cells, formulas: _Cells, warn: Warn) -> None:
    """A workbook that a program wrote, and no spreadsheet opened, has formulas with no value."""
    for name, rows in formulas.items():
        for number, cells in rows.items():
            shown = values[name].setdefault(number, [""] * len(cells))
            if any(cell and not value for cell, value in zip(cells, shown, strict=True)):
                warn(f"Sheet {name!r} has formulas with no saved value; they are kept as written.")
                shown[:] = [value or cell for cell, value in zip(cells, shown, strict=True)]


def _load(path: Path, warn: Warn, *, computed: bool) -> _Cells:
    try:
        # The parser warns of styles and extensions that it would lose on saving, and we never save.
        with path.open("rb") as file, warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(file, read_only=True, data_only=computed)
            with closing(book):
                shown = [own for own in book.worksheets if _shown(own, warn)]
                return {own.title: dict(limits.listed(_rows(own))) for own in shown}
    except InvalidInputError:
        raise
    except Exception as error:
        # Damage surfaces as whatever the parser trips over.
        raise InvalidInputError(f"It is a damaged XLSX file: {error!r}.") from error


def _shown(worksheet: Any, warn: Warn) -> bool:
    if worksheet.sheet_state != "visible":
        warn(f"Sheet {worksheet.title!r} is hidden, and was left out.")
    return bool(worksheet.sheet_state == "visible")


def _rows(worksheet: Any) -> Iterator[tuple[int, list[str]]]:
    # Some programs state a sheet's size wrongly, and rows past it would be dropped.
    worksheet.reset_dimensions()
    seen = 0
    for number, cells in enumerate(worksheet.iter_rows(), start=1):
        seen += len(cells) + 1
        if seen > limits.CELLS:
            raise InvalidInputError(f"A sheet has over the limit of {limits.CELLS:,} cells.")
        if any(texts := [_text(cell) for cell in cells]):
            yield number, texts


def _text(cell: Any) -> str:
    value = cell.value
    if value is None:
        # A formula whose saved value is empty text must differ from one that has no saved value.
        return " " if cell.data_type == "str" else ""
    if isinstance(value, datetime):
        return value.date().isoformat() if value.time() == time() else value.isoformat(" ")
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number(value, cell.number_format or "")
    # An array formula is an object that holds its text.
    return str(getattr(value, "text", value))


def _number(value: float, style: str) -> str:
    if style.endswith("%"):
        return f"{value * 100:.13g}%"
    if isinstance(value, int):
        # Postcodes and part numbers keep their zeros in the cell's format.
        return str(value).zfill(len(style) if set(style) == {"0"} else 0)
    return f"{value:.15g}"
