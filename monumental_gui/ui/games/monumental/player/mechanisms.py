"""The place under the city, where modules' panels show what only the seat on show has."""

from collections.abc import Callable

from PySide6.QtCore import QRectF

from monumental_gui.ui.games.monumental.situation import Situation
from monumental_gui.ui.kit import Item

_HEIGHT = 68
_GAP = 5
# A pack may give a seat any number of mechanisms, and the holdings must still fit.
_MOST_ROWS = 2

Wanted = Callable[[Situation], bool]


class MechanismsView(Item):
    """Boxes lie from top to bottom in the order in which they were asked for. Those not wanted are hidden."""

    def __init__(self) -> None:
        super().__init__()
        self._wanted: dict[Item, Wanted] = {}
        self._shown: list[Item] = []

    def new_box(self, wanted: Wanted) -> Item:
        box = self.add(Item())
        box.hide()
        self._wanted[box] = wanted
        return box

    @property
    def height_taken(self) -> float:
        """With the gap beneath."""
        return min(len(self._shown), _MOST_ROWS) * (_HEIGHT + _GAP)

    def show_wanted(self, situation: Situation) -> bool:
        """True if a box came or went, so that they must be placed anew."""
        before = self._shown
        self._shown = [box for box, wanted in self._wanted.items() if wanted(situation)]
        for box in self._wanted:
            box.setVisible(box in self._shown)
        return self._shown != before

    def lay_out(self) -> None:
        width = self.rect.width()
        for box in self._wanted:
            if box in self._shown:
                pitch = self.height_taken / len(self._shown)
                box.set_place(QRectF(0, self._shown.index(box) * pitch, width, pitch - _GAP))
            else:
                box.set_place(QRectF(0, 0, width, _HEIGHT))
