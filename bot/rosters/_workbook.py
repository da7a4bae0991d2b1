"""The cells of an XLSX workbook, as text."""

import io
import warnings
from collections.abc import Sequence
from itertools import islice
from typing import Any

from bot.rosters._errors import Unreadable
from rules.hero import Malformed

MOST_ROWS = 2000
MOST_COLUMNS = 100
_MOST_SHEETS = 12
_MOST_CELLS = 100_000
UNWORKED_FORMULA = "=a formula that was saved without its result"
"""The text that is given for such a cell."""


def sheets_of(data: bytes) -> dict[str, list[list[str]]]:
    """The rows of each visible sheet, by its title."""
    try:
        with warnings.catch_warnings(action="ignore"):
            results = _cells(data, results=True)
            typed = _cells(data, results=False)
        return {
            title: [list(map(_text, *pair)) for pair in zip(rows, typed[title], strict=True)]
            for title, rows in results.items()
        }
    except Malformed:
        raise
    except Exception as error:  # openpyxl raises anything at all on a damaged file
        raise Unreadable("the spreadsheet is damaged; save it again, or as CSV") from error


def _text(result: object, typed: object) -> str:
    if result is not None:
        return str(result)
    return UNWORKED_FORMULA if typed else ""


def _cells(data: bytes, results: bool) -> dict[str, list[list[object]]]:
    """Every sheet's values: either the saved results of formulas, or the formulas as typed."""
    import openpyxl  # large, and most hosts never see a spreadsheet

    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=results)
    sheets: dict[str, list[list[object]]] = {}
    cell_count = 0
    for sheet in book.worksheets[:_MOST_SHEETS]:
        if sheet.sheet_state != "visible":
            continue
        sheets[sheet.title] = []
        rows = sheet.iter_rows(min_row=1, max_row=MOST_ROWS, min_col=1, max_col=MOST_COLUMNS)
        for row in map(_used_part, islice(rows, MOST_ROWS)):
            cell_count += len(row)
            if cell_count > _MOST_CELLS:
                raise Malformed("the spreadsheet is far too large; save its roster as CSV")
            sheets[sheet.title].append(list(map(_value, row)))
    return sheets


def _used_part(row: Sequence[Any]) -> Sequence[Any]:
    """The row up to its last real cell, since openpyxl pads every row to the full width."""
    from openpyxl.cell.read_only import EMPTY_CELL

    used = (number for number, cell in enumerate(row, 1) if cell is not EMPTY_CELL)
    return row[: max(used, default=0)]


def _value(cell: Any) -> object:
    # A formula whose result is empty text has no value, but does have a type.
    if cell.value is None and cell.data_type != "n":
        return ""
    return cell.value
