"""The place under the city, where modules' panels show what only the seat on show has."""

from PySide6.QtCore import QRectF

from monumental_gui.ui.games.monumental.player.boxes import WantedBoxes
from monumental_gui.ui.kit import Item

_HEIGHT = 68
_GAP = 5
# A pack may give a seat any number of mechanisms, and the holdings must still fit.
_MOST_ROWS = 2


class MechanismsView(WantedBoxes[Item]):
    """Boxes lie from top to bottom in the order in which they were asked for."""

    def __init__(self) -> None:
        super().__init__(Item)

    @property
    def height_taken(self) -> float:
        """With the gap beneath."""
        return min(len(self._shown), _MOST_ROWS) * (_HEIGHT + _GAP)

    def lay_out(self) -> None:
        width = self.rect.width()
        for box in self._wanted:
            if box in self._shown:
                pitch = self.height_taken / len(self._shown)
                box.set_place(QRectF(0, self._shown.index(box) * pitch, width, pitch - _GAP))
            else:
                box.set_place(QRectF(0, 0, width, _HEIGHT))
