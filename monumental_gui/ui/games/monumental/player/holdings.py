"""What lies under a city, a line to a thing: the Warlord, the Policy, a Wonder, Knowledge, drawn cards."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import product
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF

from monumental_gui.ui.games.monumental import keys
from monumental_gui.ui.games.monumental.cards.lines import least_width
from monumental_gui.ui.games.monumental.cards.spots import CardRow, LineSpot
from monumental_gui.ui.games.monumental.player.policies import PoliciesButton, PoliciesRow
from monumental_gui.ui.kit import Item, Layer, RowModel, cell
from monumental_gui.ui.kit.scene.rehearsal import Drawing, rehearse

_GAP = 2
# Few, so that the pictures drawn for each are used again.
_HEIGHTS = (40, 29, 22, 17)
_LOWEST = 13
_TWO_LINES = 29
_WITHOUT_TEXT = 20
_POLICIES_BUTTON = 74
_HALF_A_LINE = 150
_NO_NEED = 3

_least_width = lru_cache(256)(least_width)


class _Plan(NamedTuple):
    height: float
    # So many lines, from the top, have the whole width. The others lie in columns.
    wide: int
    columns: int

    def places(self, rows: Sequence[CardRow], width: float) -> dict[Hashable, QRectF]:
        places = {}
        below = QRectF(0, 0, width, 0)
        for row in rows[: self.wide]:
            # The Policy's line shares its width with a button.
            height = max(self.height, _TWO_LINES) if row.key == keys.NEWEST_POLICY else self.height
            if not row.face.text and row.key != keys.WARLORD:
                height = min(height, _WITHOUT_TEXT)
            places[row.key] = cell(below, 0, 1, height)
            below.translate(0, height + _GAP)
        for index, row in enumerate(rows[self.wide :]):
            places[row.key] = cell(below, index, self.columns, min(self.height, _WITHOUT_TEXT), _GAP)
        return places

    def room_for(self, count: int) -> float:
        wide = self.wide * (self.height + _GAP) + max(0, _TWO_LINES - self.height)
        lines = ceil((count - self.wide) / self.columns)
        return wide + lines * (min(self.height, _WITHOUT_TEXT) + _GAP) - _GAP


@lru_cache(256)
def _plan(room: float, count: int, wide_lines: int) -> _Plan:
    """The roomiest that fits. First the lines get lower, and then the last of them lose their text."""
    plans = [_Plan(height, wide_lines, columns) for height in _HEIGHTS for columns in (1, 2)]
    plans += [_Plan(_LOWEST, wide, 2) for wide in range(wide_lines, 1, -1)]
    plans += [_Plan(_LOWEST, 2, columns) for columns in range(3, 9)]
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

    @staticmethod
    def heights_for(rows: Sequence[CardRow]) -> tuple[float, float, float]:
        """The least at which every line shows its text, a comfortable one, and the most of any use."""
        wide = _wide_lines(rows)
        return (
            _Plan(_LOWEST, wide, 2).room_for(len(rows)),
            _Plan(_HEIGHTS[-1], wide, 2).room_for(len(rows)),
            _Plan(_HEIGHTS[0], wide, 1).room_for(len(rows)),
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
        for row, height in product(rows, _HEIGHTS):
            yield partial(rehearse, LineSpot(row), self, QRectF(0, 0, self.rect.width(), height))

    def _find_places(self) -> None:
        rows = self._lines.order
        plan = _plan(self._height, len(rows), _wide_lines(rows))
        self._places = plan.places(rows, self.rect.width())
        if line := self._places.get(keys.NEWEST_POLICY):
            self.policies.set_place(line.adjusted(line.width() - _POLICIES_BUTTON, 0, 0, 0))
            line.setRight(self.policies.place.left() - _GAP)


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
