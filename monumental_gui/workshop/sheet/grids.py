"""Rows of cells, to and from the text that spreadsheets put on the clipboard."""

import csv
import io
import re
from collections.abc import Iterable

Grid = list[list[str]]

# A spreadsheet takes what begins so for a formula, unless an apostrophe comes first.
_FORMULA = re.compile(r"'*[=+\-@]")
_INVISIBLE = re.compile("[\0-\x08\x0e-\x1b\x7f\u200b\ufeff]")


def tidied(cell: str) -> str:
    """On one line, with plain single spaces."""
    return " ".join(_INVISIBLE.sub("", cell).split())


def grid_of(text: str, separator: str) -> Grid:
    """Not by `csv`, which loses quotation marks that are part of a cell: Google Sheets leaves those bare."""
    cell = re.compile(rf'(?: *"((?:[^"]|"")*+)" *|([^{separator}\n]*))({separator}|\n)')
    lines = re.sub(r"\r\n?", "\n", text).removeprefix("\ufeff").removesuffix("\n")
    grid: Grid = [[]]
    for quoted, bare, end in cell.findall(f"{lines}\n"):
        grid[-1].append(_unguarded(tidied(bare or quoted.replace('""', '"'))))
        if end == "\n":
            grid.append([])
    return grid[:-1]


def text_of(grid: Iterable[Iterable[str]]) -> str:
    text = io.StringIO()
    csv.writer(text, csv.excel_tab, lineterminator="\n").writerows(map(_guarded, row) for row in grid)
    return text.getvalue()


def _guarded(cell: str) -> str:
    return f"'{cell}" if _FORMULA.match(cell) else cell


def _unguarded(cell: str) -> str:
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell
