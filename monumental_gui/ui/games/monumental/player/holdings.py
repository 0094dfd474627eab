"""What lies under a city, a line to a thing: the Warlord, the Policy, a Wonder, Knowledge, drawn cards."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import product
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF

from monumental_gui.engine.words import cached_in_language
from monumental_gui.ui.games.monumental import keys
from monumental_gui.ui.games.monumental.cards.lines import least_height, least_width
from monumental_gui.ui.games.monumental.cards.spots import CardRow, LineSpot
from monumental_gui.ui.games.monumental.player.policies import PoliciesButton, PoliciesRow
from monumental_gui.ui.kit import Item, Layer, RowModel, cell
from monumental_gui.ui.kit.paint.text import NARROWEST
from monumental_gui.ui.kit.scene.rehearsal import Drawing, rehearse

_GAP = 2
# Few, so that the pictures drawn for each are used again.
_HEIGHTS = (40, 29, 22, 17)
_LOWEST = 13
# A name over three rows of text.
_TALLEST = 53
_TWO_LINES = 29
_WITHOUT_TEXT = 20
_POLICIES_BUTTON = 74
_HALF_A_LINE = 150
_NO_NEED = 3

_least_width = cached_in_language(256)(least_width)
_least_height = cached_in_language(256)(least_height)


# The least heights of the first lines. The Warlord's and the Policy's lead.
Floors = tuple[int, ...]
# The Policy's line shares its width with a button.
_CRAMPED: Floors = (0, _TWO_LINES)


class _Plan(NamedTuple):
    height: float
    # So many lines, from the top, have the whole width. The others lie in columns.
    wide: int
    columns: int
    floors: Floors

    def places(self, rows: Sequence[CardRow], width: float) -> dict[Hashable, QRectF]:
        places = {}
        below = QRectF(0, 0, width, 0)
        for index, row in enumerate(rows[: self.wide]):
            height = max(self.height, self.floors[index]) if index < len(self.floors) else self.height
            if not row.face.text and row.key != keys.WARLORD:
                height = min(height, _WITHOUT_TEXT)
            places[row.key] = cell(below, 0, 1, height)
            below.translate(0, height + _GAP)
        for index, row in enumerate(rows[self.wide :]):
            places[row.key] = cell(below, index, self.columns, min(self.height, _WITHOUT_TEXT), _GAP)
        return places

    def room_for(self, count: int) -> float:
        wide = self.wide * (self.height + _GAP) + sum(max(0, floor - self.height) for floor in self.floors)
        lines = ceil((count - self.wide) / self.columns)
        return wide + lines * (min(self.height, _WITHOUT_TEXT) + _GAP) - _GAP


@lru_cache(256)
def _plan(room: float, count: int, wide_lines: int, whole: Floors, narrowed: Floors) -> _Plan:
    """The roomiest that fits. Lines get lower, then their letters narrower, and at last they lose text."""
    plans = [_Plan(height, wide_lines, columns, whole) for height in _HEIGHTS for columns in (1, 2)]
    plans += [_Plan(height, wide_lines, 2, narrowed) for height in (_HEIGHTS[-1], _LOWEST)]
    plans += [_Plan(_LOWEST, wide, 2, _CRAMPED) for wide in range(wide_lines, 1, -1)]
    plans += [_Plan(_LOWEST, 2, columns, _CRAMPED) for columns in range(3, 9)]
    return next((plan for plan in plans if plan.room_for(count) <= room), plans[-1])


class HoldingsView(Item):
    def __init__(self) -> None:
        super().__init__()
        self.lines = RowModel[CardRow]()
        self._height = 0.0
        self._places: dict[Hashable, QRectF] = {}
        self._lines: Layer[CardRow] = self.add(
            Layer(self.lines, LineSpot, lambda row, index: self._places[row.key])
        )
        self.policies = self.add(PoliciesButton(PoliciesRow(keys.POLICIES, "", "", ())))
        self._lines.arranging.connect(self._find_places)

    def heights_for(self, rows: Sequence[CardRow]) -> tuple[float, float, float]:
        """The least at which every line shows its text, a comfortable one, and the most of any use."""
        wide = _wide_lines(rows)
        whole, narrowed = _floors(rows, self.rect.width())
        return (
            _Plan(_LOWEST, wide, 2, narrowed).room_for(len(rows)),
            _Plan(_HEIGHTS[-1], wide, 2, whole).room_for(len(rows)),
            _Plan(_HEIGHTS[0], wide, 1, whole).room_for(len(rows)),
        )

    def lay_out(self) -> None:
        self._lines.lay_out()

    def keep_within(self, height: float) -> None:
        if height != self._height:
            self._height = height
            self.lay_out()

    def present(self, rows: Sequence[CardRow], policies: PoliciesRow, height: float) -> None:
        """Rows and height change together, so that no line is drawn for a place that it never has."""
        resized = height != self._height
        self._height = height
        self.lines.set_rows(sorted(rows, key=_need_of_width))
        if resized:
            self._lines.arrange()
        self.policies.set_row(policies)

    def drawings(self, rows: Iterable[CardRow]) -> Iterator[Drawing]:
        """Lines that may come, at every height that they may have."""
        width = self.rect.width()
        for row, height in product(rows, _HEIGHTS):
            place = QRectF(0, 0, width, max(height, _floor(row, width)))
            yield partial(rehearse, LineSpot(row), self, place)

    def _find_places(self) -> None:
        rows = self._lines.order
        plan = _plan(self._height, len(rows), _wide_lines(rows), *_floors(rows, self.rect.width()))
        self._places = plan.places(rows, self.rect.width())
        if line := self._places.get(keys.NEWEST_POLICY):
            self.policies.set_place(line.adjusted(line.width() - _POLICIES_BUTTON, 0, 0, 0))
            line.setRight(self.policies.place.left() - _GAP)


def _floor(row: CardRow, width: float, narrowing: float = 1) -> int:
    """A line grows to show its text."""
    if row.key == keys.NEWEST_POLICY:
        beside_button = width - _POLICIES_BUTTON - _GAP
        return min(max(_least_height(row.face, 1, beside_button, narrowing), _TWO_LINES), _TALLEST)
    return min(_least_height(row.face, row.copies, width, narrowing), _TALLEST)


def _floors(rows: Sequence[CardRow], width: float) -> tuple[Floors, Floors]:
    """With letters of their full width, and with the narrowest."""
    wide = sorted(rows, key=_need_of_width)[: _wide_lines(rows)]
    return tuple(_floor(row, width) for row in wide), tuple(_floor(row, width, NARROWEST) for row in wide)


def _wide_lines(rows: Sequence[CardRow]) -> int:
    return sum(1 for row in rows if _need_of_width(row) < _NO_NEED)


def _need_of_width(row: CardRow) -> int:
    """The lowest keep the whole width longest."""
    if row.key in (keys.WARLORD, keys.NEWEST_POLICY, keys.CONSTRUCTION):
        return 0
    if _has_long_name(row):
        return 1
    return 2 if row.face.text else _NO_NEED


def _has_long_name(row: CardRow) -> bool:
    return _least_width(row.face, row.copies) > _HALF_A_LINE
