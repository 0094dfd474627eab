"""Finds the table in pasted text: what parts its cells, whether it has a header, and where each row goes."""

from collections.abc import Sequence
from itertools import chain, repeat, zip_longest

from monumental_gui.engine.words import listed, message, plural
from monumental_gui.workshop.draft import Draft
from monumental_gui.workshop.ours import Key
from monumental_gui.workshop.sheet.cards import TEXT
from monumental_gui.workshop.sheet.columns import (
    Column,
    Unreadable,
    YieldColumn,
    clipped,
    column_of_all_yields,
)
from monumental_gui.workshop.sheet.entering import Entry
from monumental_gui.workshop.sheet.grids import Grid, grid_of
from monumental_gui.workshop.sheet.spellings import called, meant, number_in

MOST_CHARACTERS = 500_000
# A title and some notes may stand above the header.
_LATEST_HEADER = 6
_SHORTEST_ABBREVIATION = 3

# For each cell of a row, its column, if it has one.
Layout = list[Column | None]


def pasted(
    draft: Draft, text: str, rows: Sequence[Key], column: str, selected: Sequence[tuple[Key, str]] = ()
) -> Entry:
    """`rows` and `column` begin at the cursor. A single value fills all the cells that are `selected`."""
    entry = Entry(draft)
    if len(text) > MOST_CHARACTERS:
        entry.remark(message("That is too much to paste. Copy only the rows of your cards."))
        return entry
    paste = _Paste(entry, column)
    grid = paste.grid_in(text)
    if not any(map(any, grid)):
        entry.remark(message("There is no text to paste. Copy some cells of a spreadsheet first."))
    elif selected and len(grid) == len(grid[0]) == 1:
        for key in dict.fromkeys(key for key, _ in selected):
            entry.write(key, {entry.columns[id]: grid[0][0] for its, id in selected if its == key}, 1)
    else:
        paste.write(grid, rows)
    return entry


class _Paste:
    def __init__(self, entry: Entry, column: str) -> None:
        self._entry = entry
        self._name = entry.columns["name"]
        self._known = {
            column.id: column for column in (*entry.columns.values(), column_of_all_yields(entry.draft))
        }
        self._first = entry.columns[column]

    def grid_in(self, text: str) -> Grid:
        """Without tabs it is CSV, or else a single column, whose cells may well hold commas."""
        grids = () if "\t" in text else (grid_of(text, separator) for separator in ";,")
        return next(filter(self._is_a_table, grids), None) or grid_of(text, "\t")

    def write(self, grid: Grid, rows: Sequence[Key]) -> None:
        at = self._header_in(grid)
        if at is None:
            columns = list(self._entry.columns.values())
            self._write_rows(grid, 0, [*columns[columns.index(self._first) :]], rows)
            if self._entry.refusals and len(grid[0]) > 1:
                self._entry.remark(
                    message("There was no header, so the cells went into the table's columns in their order.")
                )
            return
        layout = self._layout(grid[at])
        unknown = [cell for cell, column in zip(grid[at], layout, strict=True) if cell and not column]
        if unknown and self._name not in layout:
            why = message(
                "Nothing was pasted. Call the column of the cards' names “{name}”.", name=self._name.title
            )
            self._entry.remark(why)
            return
        for line, cells in enumerate(grid[:at], 1):
            self._leave_out(line, cells)
        if unknown:
            self._entry.remark(
                plural(
                    "This column is unknown or given twice, and was left out: {columns}.",
                    "These columns are unknown or given twice, and were left out: {columns}.",
                    len(unknown),
                    columns=listed(map(clipped, unknown[:20])),
                )
            )
        self._write_rows(grid, at + 1, layout, () if self._name in layout else rows)

    def _write_rows(self, grid: Grid, start: int, layout: Layout, rows: Sequence[Key]) -> None:
        header = grid[start - 1] if start else []
        keys = chain(rows, repeat(None))
        for line, cells in enumerate(grid[start:], start + 1):
            # In a column of numbers a blank holds a card's place. Between named cards it is only a gap.
            if cells == header or (self._name in layout and not any(cells)):
                continue
            key = next(keys)
            if key or any(cells):
                # Some programs leave off the blanks at a row's end.
                padded = [*cells, *[""] * (len(header) - len(cells))]
                pairs = list(zip_longest(layout[: len(padded)], padded, header))
                self._entry.write(key, {column: cell for column, cell, _ in pairs if column}, line)
                self._leave_out(line, [cell for column, cell, heading in pairs if not (column or heading)])

    def _leave_out(self, line: int, cells: Sequence[str]) -> None:
        if text := ", ".join(filter(None, cells)):
            why = message(
                "Line {line}: “{text}” belongs to no column, and was left out.", line=line, text=clipped(text)
            )
            self._entry.remark(why)

    def _is_a_table(self, grid: Grid) -> bool:
        if (at := self._header_in(grid)) is not None:
            return len(grid[at]) > 1
        rows = list(filter(any, grid))
        if self._first.id == TEXT or not rows or min(map(len, rows)) < 2:
            return False
        if self._first is self._name:
            return all(len(cells) > 2 or _reads(self._entry.columns["type"], cells[1]) for cells in rows)
        return not any(_reads(self._first, ",".join(cells)) for cells in rows) and max(map(len, rows)) > 2

    def _header_in(self, grid: Grid) -> int | None:
        filled = [at for at, cells in enumerate(grid) if any(cells)]
        for at in filled[:_LATEST_HEADER]:
            known = list(filter(None, self._layout(grid[at])))
            if len(known) > 1 and all(number_in(cell) is None for cell in grid[at]):
                return at
        # One heading alone might be a card's name, unless it is "Name" or tops a single column.
        known = list(filter(None, self._layout(grid[0])))
        is_clear = known == [self._name] or (known and max(map(len, grid)) == 1)
        return 0 if is_clear and len(filled) > 1 else None

    def _layout(self, header: Sequence[str]) -> Layout:
        headings = {id: column.headings for id, column in self._known.items()}
        resources = {
            id: one.headings for id, one in self._entry.columns.items() if isinstance(one, YieldColumn)
        }
        layout: Layout = []
        for cell in header:
            id = called(headings, cell) or (
                meant(resources, cell) if len(cell) >= _SHORTEST_ABBREVIATION else None
            )
            column = self._known.get(id or "")
            layout.append(None if column in layout else column)
        return layout


def _reads(column: Column, text: str) -> bool:
    try:
        return bool(column.read(text))
    except Unreadable:
        return False
