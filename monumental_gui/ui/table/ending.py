"""The end of a match: its score sheet, and the ways on from there."""

from typing import Any

from PySide6.QtCore import QObject, Signal

from monumental_gui.match import Match
from monumental_gui.ui.kit import ButtonRow, Stage, motion, tr
from monumental_gui.ui.kit.scene.buttons import button
from monumental_gui.ui.table.contract import GameTable, Moment
from monumental_gui.ui.table.score_sheet import ScoreSheet
from monumental_gui.ui.table.scores.facts import facts_of


class Ending(QObject):
    match_wanted = Signal(object)
    replay_wanted = Signal()
    review_wanted = Signal()
    charts_wanted = Signal()
    new_game_wanted = Signal()

    def __init__(self, stage: Stage, match: Match, table: GameTable[Any], backdrop: str) -> None:
        super().__init__(stage)
        self.sheet: ScoreSheet | None = None
        self._stage = stage
        self._match = match
        self._table = table
        self._backdrop = backdrop

    def follow(self, moment: Moment[Any], *, over: bool) -> None:
        """The sheet comes once, when the game ends, and goes if the end is taken back."""
        if over and self.sheet is None:
            self.show(moment)
        elif not over and self.sheet:
            self.sheet.remove()
            self.sheet = None

    def show(self, moment: Moment[Any]) -> None:
        """The score is counted up only the first time."""
        motion.finish_all()
        self._stage.banners.clear()
        if self.sheet is None:
            facts = facts_of(self._match, moment, self._table.scoreboard)
            self.sheet = self._stage.add(
                ScoreSheet(moment, self._table, self._backdrop, facts, self._buttons())
            )
            self.lay_out()
            self.sheet.count_up(self._stage.director)
        else:
            self.sheet.open()

    def close(self) -> None:
        if self.sheet:
            self.sheet.close()

    def lay_out(self) -> None:
        if self.sheet:
            self.sheet.set_place(self._stage.root.rect)

    def _buttons(self) -> list[ButtonRow]:
        about_rematch = tr("The same seats and set-up, dealt anew.")
        about_review = tr("Where the game turned, and what you could have done better.")
        return [
            button(
                "scores:rematch",
                tr("Rematch"),
                self._rematch,
                "primary",
                "mdi6.sword-cross",
                tip=about_rematch,
            ),
            button(
                "scores:review", tr("Review"), self.review_wanted.emit, glyph="mdi6.magnify", tip=about_review
            ),
            button("scores:again", tr("Play the same seed again"), self._play_again),
            button("scores:new", tr("New game"), self.new_game_wanted.emit),
            button("scores:replay", tr("Replay"), self.replay_wanted.emit),
            button("scores:charts", tr("Charts"), self.charts_wanted.emit),
            button("scores:table", tr("Look at the table"), self.close),
        ]

    def _rematch(self) -> None:
        self.match_wanted.emit(self._match.rematch())

    def _play_again(self) -> None:
        self.match_wanted.emit(self._match.again())
