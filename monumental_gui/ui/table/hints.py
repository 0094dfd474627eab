"""Shows a hint on the table."""

from collections.abc import Hashable, Sequence
from typing import Any

from monumental_gui.rivals import Advice
from monumental_gui.ui.kit import Spot, Stage
from monumental_gui.ui.table.contract import GameTable, Moment


class HintMarks:
    """Rings the spots that make the advised move, for as long as the hint stands."""

    def __init__(self, stage: Stage, table: GameTable[Any]) -> None:
        self._stage, self._table = stage, table
        self._keys: Sequence[Hashable] = ()

    def show(self, hint: Advice | None, moment: Moment[Any]) -> None:
        before, self._keys = self._keys, ()
        if hint and moment.live:
            ending = self._table.end_turn(moment)
            ends = ending is not None and ending.choices == hint.choices
            self._keys = ["end-turn"] if ends else self._table.keys_for(moment.game, hint.choices)
        if concerned := {*before, *self._keys}:
            for spot in self._stage.root.walk(hidden=True):
                if isinstance(spot, Spot) and spot.row.key in concerned:
                    spot.set_marked(spot.row.key in self._keys)
