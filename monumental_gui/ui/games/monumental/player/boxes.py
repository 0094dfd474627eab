"""A place whose boxes come and go with the seat on show."""

from collections.abc import Callable
from typing import Generic, TypeVar

from monumental_gui.ui.games.monumental.situation import Situation
from monumental_gui.ui.kit import Item

Wanted = Callable[[Situation], bool]
BoxT = TypeVar("BoxT", bound=Item)


class WantedBoxes(Item, Generic[BoxT]):
    """Those that are not wanted are hidden, and take no room."""

    def __init__(self, make_box: Callable[[], BoxT]) -> None:
        super().__init__()
        self._make_box = make_box
        self._wanted: dict[BoxT, Wanted] = {}
        self._shown: list[BoxT] = []

    def new_box(self, wanted: Wanted) -> BoxT:
        box = self.add(self._make_box())
        box.hide()
        self._wanted[box] = wanted
        return box

    def wanted_in(self, situation: Situation) -> list[BoxT]:
        return [box for box, wanted in self._wanted.items() if wanted(situation)]

    def show_wanted(self, situation: Situation) -> bool:
        """True if a box came or went, so that the column must be laid out anew."""
        before = self._shown
        self._shown = self.wanted_in(situation)
        for box in self._wanted:
            box.setVisible(box in self._shown)
        return self._shown != before
