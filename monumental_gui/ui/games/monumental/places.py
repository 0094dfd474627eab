"""The named places that the table hands out to modules' panels. Those that ask for the same one share it."""

from collections.abc import Sequence
from typing import Literal, get_args

from PySide6.QtCore import QRectF

from monumental_gui.ui.games.monumental.cards.display import DisplayView
from monumental_gui.ui.kit import Item, cell

StripName = Literal["over_display", "under_display"]
BoxName = Literal["over_log", "over_city"]

_GAP = 6
# Shares of the log's column: the most that one box takes, and that all take together.
_ONE_OVER_LOG = 0.48
_ALL_OVER_LOG = 0.64


class Strip(Item):
    """One line along the display. Its rectangles are its own, and as high as it is."""

    def __init__(self) -> None:
        super().__init__()
        # In line with the piles and the deck.
        self.head = QRectF()
        # In line with each space of the display, from beside the deck.
        self.spaces: Sequence[QRectF] = ()

    @property
    def body(self) -> QRectF:
        """All but the head."""
        return self.rect.adjusted(self.head.width() + _GAP, 0, 0, 0)


class Places:
    """Rooms lie in the table's coordinates, from top to bottom in the order in which they were asked for."""

    def __init__(self) -> None:
        self._strips: dict[StripName, list[Strip]] = {name: [] for name in get_args(StripName)}
        self._boxes: dict[BoxName, list[Item]] = {name: [] for name in get_args(BoxName)}

    def new_strip(self, name: StripName) -> Strip:
        strip = Strip()
        self._strips[name].append(strip)
        return strip

    def new_box(self, name: BoxName) -> Item:
        box = Item()
        self._boxes[name].append(box)
        return box

    def strip_count(self, name: StripName) -> int:
        return len(self._strips[name])

    def lay_along(self, display: DisplayView) -> None:
        for index, strip in enumerate(self._strips["over_display"]):
            _align(strip, display.strip_over(index), display)
        for index, strip in enumerate(self._strips["under_display"]):
            _align(strip, display.strip_under(index), display)

    def lay_over_log(self, column: QRectF) -> QRectF:
        """Returns what is left for the log."""
        boxes = self._boxes["over_log"]
        if not boxes:
            return column
        height = column.height() * min(_ONE_OVER_LOG, _ALL_OVER_LOG / len(boxes))
        _stack(boxes, column, height)
        return column.adjusted(0, len(boxes) * (height + _GAP), 0, 0)

    def lay_over_city(self, city: QRectF) -> None:
        if boxes := self._boxes["over_city"]:
            _stack(boxes, city, (city.height() + _GAP) / len(boxes) - _GAP)


def _stack(boxes: Sequence[Item], room: QRectF, height: float) -> None:
    for index, box in enumerate(boxes):
        box.set_place(cell(room, index, 1, height, _GAP))


def _align(strip: Strip, line: QRectF, display: DisplayView) -> None:
    strip.head = QRectF(0, 0, display.deck_place().right() - line.left(), line.height())
    strip.spaces = [
        QRectF(space.left() - line.left(), 0, space.width(), line.height()) for space in display.spaces()
    ]
    strip.set_place(line.translated(display.place.topLeft()))
