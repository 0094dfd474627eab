"""The end of a match: its score sheet, and the ways on from there."""

from typing import Any

from PySide6.QtCore import QObject, Signal

from monumental_gui.match import Match
from monumental_gui.ui.kit import ButtonRow, Stage, inset, tr
from monumental_gui.ui.kit.scene.buttons import button
from monumental_gui.ui.table.contract import GameTable, Moment
from monumental_gui.ui.table.score_sheet import ScoreSheet


class Ending(QObject):
    match_wanted = Signal(object)
    replay_wanted = Signal()
    charts_wanted = Signal()
    new_game_wanted = Signal()

    def __init__(self, stage: Stage, match: Match, table: GameTable[Any]) -> None:
        super().__init__(stage)
        self.sheet: ScoreSheet | None = None
        self._stage = stage
        self._match = match
        self._table = table

    def follow(self, moment: Moment[Any], *, over: bool) -> None:
        """The sheet comes once, when the game ends, and goes if the end is taken back."""
        if over and self.sheet is None:
            self.show(moment)
        elif not over and self.sheet:
            self.sheet.remove()
            self.sheet = None

    def show(self, moment: Moment[Any]) -> None:
        self._stage.banners.clear()
        if self.sheet is None:
            self.sheet = self._stage.add(ScoreSheet(moment.game, moment.seats, self._table))
            self.lay_out()
            self.sheet.buttons.set_rows(self._buttons())
            self.sheet.count_up()
        else:
            self.sheet.open()

    def close(self) -> None:
        if self.sheet:
            self.sheet.close()

    def lay_out(self) -> None:
        if self.sheet:
            self.sheet.centre_in(inset(self._table.place, 6))

    def _buttons(self) -> list[ButtonRow]:
        return [
            button("scores:again", tr("Play the same seed again"), self._play_again),
            button("scores:replay", tr("Replay"), self.replay_wanted.emit),
            button("scores:charts", tr("Charts"), self.charts_wanted.emit),
            button("scores:new", tr("New game"), self.new_game_wanted.emit, "primary"),
        ]

    def _play_again(self) -> None:
        self.match_wanted.emit(self._match.again())
