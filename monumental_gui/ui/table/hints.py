"""Shows a hint on the table."""

from collections.abc import Hashable, Sequence
from typing import Any

from monumental_gui.rivals import Advice
from monumental_gui.ui.kit import Stage
from monumental_gui.ui.table.contract import GameTable, Moment


class HintMarks:
    """Rings the spots that make the advised move, for as long as the hint stands."""

    def __init__(self, stage: Stage, table: GameTable[Any]) -> None:
        self._stage = stage
        self._table = table
        self._keys: Sequence[Hashable] = ()

    def show(self, hint: Advice | None, moment: Moment[Any]) -> None:
        before = self._keys
        self._keys = ()
        if hint and moment.live:
            ending = self._table.end_turn(moment)
            ends = ending is not None and ending.choices == hint.choices
            self._keys = ["end-turn"] if ends else self._table.keys_for(moment.game, hint.choices)
        self._stage.mark(self._keys, instead_of=before)
