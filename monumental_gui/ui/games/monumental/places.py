"""The named places that the table hands out to modules' panels. Those that ask for the same one share it."""

from collections.abc import Sequence
from typing import Literal, get_args

from PySide6.QtCore import QRectF

from monumental_gui.ui.games.monumental.player.line_ends import LineEndsView
from monumental_gui.ui.games.monumental.player.mechanisms import MechanismsView
from monumental_gui.ui.kit import Item, cell

PlaceName = Literal["beside_display", "under_display", "over_city"]

_GAP = 4


class Places:
    """Boxes lie in the table's coordinates, from top to bottom in the order in which they were asked for."""

    def __init__(self) -> None:
        self._boxes: dict[PlaceName, list[Item]] = {name: [] for name in get_args(PlaceName)}
        # Their boxes come and go with the seat on show, so the column holds them and places them.
        self.around_city = LineEndsView()
        self.under_city = MechanismsView()

    def new_box(self, name: PlaceName) -> Item:
        box = Item()
        self._boxes[name].append(box)
        return box

    def count(self, name: PlaceName) -> int:
        return len(self._boxes[name])

    def lay_out(self, name: PlaceName, room: QRectF) -> None:
        boxes: Sequence[Item] = self._boxes[name]
        for index, box in enumerate(boxes):
            box.set_place(cell(room, index, 1, (room.height() + _GAP) / len(boxes) - _GAP, _GAP))
