"""The place around the city, where modules' panels put things at the ends of its rows and columns."""

from PySide6.QtCore import QRectF

from monumental_gui.games.monumental.model.state import CITY_SIDE
from monumental_gui.ui.games.monumental.player.boxes import WantedBoxes
from monumental_gui.ui.games.monumental.player.city import slot_within
from monumental_gui.ui.games.monumental.situation import Situation
from monumental_gui.ui.kit import Item, cell

# Of the whole width, and in pixels.
_ROW_END_SHARE = 0.168
_COLUMN_END = 54
_GAP = 5
# The narrower cards need more lines for their text.
_TALLER_CITY = 24


def _with_ends(city: QRectF) -> QRectF:
    return city.adjusted(0, 0, 0, _TALLER_CITY + _GAP + _COLUMN_END)


def _city_within(room: QRectF) -> QRectF:
    return room.adjusted(0, 0, -round(room.width() * _ROW_END_SHARE) - _GAP, -_COLUMN_END - _GAP)


class LineEnds(Item):
    """One panel's box. It covers the city too, and draws nothing there."""

    def __init__(self) -> None:
        super().__init__()
        # Panels that are wanted at once share each end: which part is this one's, and of how many.
        self.share = (0, 1)

    def end_of(self, line: int) -> QRectF:
        """Right of the rows, which are lines 0 to 2, and under the columns."""
        city = _city_within(self.rect)
        index, count = self.share
        if line < CITY_SIDE:
            end = slot_within(city, line * CITY_SIDE)
            end.setLeft(city.right() + _GAP)
            end.setRight(self.rect.right())
            return cell(end, index, 1, end.height() / count, 0)
        end = slot_within(city, line - CITY_SIDE)
        end.moveTop(city.bottom() + _GAP)
        return cell(end, index, count, _COLUMN_END, 0)


class LineEndsView(WantedBoxes[LineEnds]):
    """While no box is wanted, the city has all its room."""

    def __init__(self) -> None:
        super().__init__(LineEnds)

    def room_for(self, city: QRectF) -> QRectF:
        """What a city of the usual size takes now, with all that is around it."""
        return _with_ends(city) if self._shown else city

    def city_for(self, usual: QRectF, situation: Situation | None = None) -> QRectF:
        """What is left for its cards: now, or in a situation to come."""
        is_ringed = self.wanted_in(situation) if situation else self._shown
        return _city_within(_with_ends(usual)) if is_ringed else usual

    def lay_out(self) -> None:
        for index, box in enumerate(self._shown):
            box.share = (index, len(self._shown))
        for box in self._wanted:
            box.set_place(self.rect)
