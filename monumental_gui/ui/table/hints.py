"""Shows a hint on the table."""

from collections.abc import Hashable, Sequence
from typing import Any

from monumental_gui.rivals import Advice
from monumental_gui.ui.kit import Spot, Stage, theme
from monumental_gui.ui.table.arrows import Arrows
from monumental_gui.ui.table.contract import GameTable, Moment


class HintMarks:
    """Rings the spots that make the advised move, and points at the one to click first."""

    def __init__(self, stage: Stage, table: GameTable[Any]) -> None:
        self._stage = stage
        self._table = table
        self._keys: Sequence[Hashable] = ()
        self.arrows = stage.add(Arrows(stage, theme.FLASH))

    def show(self, hint: Advice | None, moment: Moment[Any]) -> None:
        before = self._keys
        self._keys = ()
        if hint and moment.live:
            ending = self._table.end_turn(moment)
            ends = ending is not None and ending.choices == hint.choices
            self._keys = ["end-turn"] if ends else self._table.keys_for(moment.game, hint.choices)
        self._stage.mark(self._keys, instead_of=before)
        self.arrows.aim_at(self._spots_that_begin(hint)[:1] if hint else ())

    def _spots_that_begin(self, hint: Advice) -> list[Spot[Any]]:
        ringed = (spot for spot in self._stage.spots() if spot.marked and spot.can_choose)
        return [spot for spot in ringed if hint.begins_with(spot.row.offer.choices)]
