"""A map while it is being painted. It need not be playable, and can grow to every side."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

from monumental_gui.games.monumental.model.cells import (
    MOST_COLUMNS,
    MOST_ROWS,
    NOTHING,
    CapitalCell,
    Cell,
    ProvinceCell,
    rows_of,
)

_CELL_WIDTH = 5


class Hex(NamedTuple):
    """`across` counts half tiles, so a hexagon keeps its place when a row is added above it."""

    row: int
    across: int

    @classmethod
    def at(cls, row: int, column: int) -> Self:
        return cls(row, 2 * column + row % 2)

    @property
    def column(self) -> int:
        return self.across // 2

    def steps_to(self, other: "Hex") -> int:
        down, across = abs(self.row - other.row), abs(self.across - other.across)
        return max(down, (down + across) // 2)


class Bounds(NamedTuple):
    top: int
    bottom: int
    left: int
    right: int

    @classmethod
    def of(cls, places: Iterable[Hex]) -> Self:
        rows, acrosses = zip(*(list(places) or [Hex(0, 0)]), strict=True)
        return cls(min(rows), max(rows), min(acrosses), max(acrosses))

    def including(self, place: Hex) -> "Bounds":
        row, across = place
        return Bounds(
            min(self.top, row), max(self.bottom, row), min(self.left, across), max(self.right, across)
        )

    def corner(self) -> Hex | None:
        """Where a layout of all this would begin. None if it is too large for one."""
        # An empty first row swaps which rows lie to the right, and that can save a column.
        for top in (self.top, self.top - 1):
            left = self.left - (self.left - top) % 2
            if self.bottom - top < MOST_ROWS and (self.right - left) // 2 < MOST_COLUMNS:
                return Hex(top, left)
        return None


@dataclass(frozen=True)
class Sketch:
    cells: Mapping[Hex, Cell]
    # The first cell of its layout.
    corner: Hex

    @classmethod
    def read(cls, layout: str) -> Self:
        cells = {
            Hex.at(row, column): cell
            for row, line in enumerate(rows_of(layout))
            for column, cell in enumerate(line)
        }
        return cls({place: cell for place, cell in cells.items() if cell != NOTHING}, Hex(0, 0))

    @cached_property
    def bounds(self) -> Bounds:
        return Bounds.of(self.cells)

    @cached_property
    def capitals(self) -> dict[Hex, int]:
        """With their seats, in that order."""
        found = ((cell.seat, place) for place, cell in self.cells.items() if isinstance(cell, CapitalCell))
        return {place: seat for seat, place in sorted(found)}

    @cached_property
    def provinces(self) -> dict[Hex, ProvinceCell]:
        return {place: cell for place, cell in self.cells.items() if isinstance(cell, ProvinceCell)}

    def has_room_for(self, place: Hex) -> bool:
        return place in self.cells or self.bounds.including(place).corner() is not None

    def with_cells(self, cells: Mapping[Hex, Cell]) -> "Sketch":
        kept = {place: cell for place, cell in cells.items() if cell != NOTHING}
        return Sketch(kept, Bounds.of(kept).corner() or self.corner)

    def in_layout(self, place: Hex) -> tuple[int, int]:
        """Its row and its column there."""
        return place.row - self.corner.row, (place.across - self.corner.across) // 2

    def layout(self) -> str:
        rows: list[dict[int, Cell]] = [{} for _ in range(self.corner.row, self.bounds.bottom + 1)]
        for place, cell in self.cells.items():
            row, column = self.in_layout(place)
            rows[row][column] = cell
        return "".join(_line(cells, is_indented=bool(row % 2)) for row, cells in enumerate(rows))


def _line(cells: Mapping[int, Cell], *, is_indented: bool) -> str:
    """Never blank, since a blank line is no row."""
    texts = (str(cells.get(column, NOTHING)) for column in range(max(cells, default=0) + 1))
    line = " ".join(text.ljust(_CELL_WIDTH - 1) for text in texts)
    return f"{'  ' if is_indented else ''}{line.rstrip()}\n"
