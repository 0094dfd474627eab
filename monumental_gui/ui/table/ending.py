"""The end of a match: its score sheet or its stars, and the ways on from there."""

from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from monumental_gui.challenges import Scenario
from monumental_gui.content import Content
from monumental_gui.engine import Challenge
from monumental_gui.match import Match
from monumental_gui.match.records.progress import Progress
from monumental_gui.ui.kit import ButtonRow, Stage, motion, tr
from monumental_gui.ui.kit.scene.buttons import button
from monumental_gui.ui.table.contract import GameTable, Moment
from monumental_gui.ui.table.end_sheet import EndSheet
from monumental_gui.ui.table.goals.sheet import ChallengeSheet
from monumental_gui.ui.table.goals.stars import played_for_stars, standing_in
from monumental_gui.ui.table.outlook import Outlook, Step, outlook_of
from monumental_gui.ui.table.score_sheet import ScoreSheet
from monumental_gui.ui.table.scores.facts import facts_of


class Ending(QObject):
    match_wanted = Signal(object)
    replay_wanted = Signal()
    review_wanted = Signal()
    charts_wanted = Signal()
    code_wanted = Signal()
    new_game_wanted = Signal()
    challenges_wanted = Signal(str)  # A tab.

    def __init__(
        self, stage: Stage, match: Match, table: GameTable[Any], backdrop: str, progress: Progress | None
    ) -> None:
        super().__init__(stage)
        self.sheet: EndSheet | None = None
        self._stage = stage
        self._match = match
        self._table = table
        self._backdrop = backdrop
        self._progress = progress

    def follow(self, moment: Moment[Any], *, over: bool) -> None:
        """The sheet comes once, when the game ends, and goes if the end is taken back."""
        if over and self.sheet is None:
            self.show(moment)
        elif not over and self.sheet:
            self.sheet.remove()
            self.sheet = None

    def show(self, moment: Moment[Any]) -> None:
        """The result is built up to only the first time."""
        motion.finish_all()
        self._stage.banners.clear()
        if self.sheet is None:
            challenge = played_for_stars(moment.game)
            sheet = self._stars(moment, challenge) if challenge else self._scores(moment)
            self.sheet = self._stage.add(sheet)
            self.lay_out()
            sheet.unveil(self._stage.director)
        else:
            self.sheet.open()

    def refresh(self) -> None:
        if self.sheet:
            self.sheet.tell(self._outlook().news)

    def close(self) -> None:
        if self.sheet:
            self.sheet.close()

    def lay_out(self) -> None:
        if self.sheet:
            self.sheet.set_place(self._stage.root.rect)

    def retry(self) -> None:
        """A challenge from its beginning, without whatever help this try has had."""
        game = self._match.game
        self.match_wanted.emit(Match(Scenario(game.setup, Content(dict(game.rules.content))).start()))

    def _outlook(self) -> Outlook:
        return outlook_of(self._progress, self._match) if self._progress else Outlook()

    def _scores(self, moment: Moment[Any]) -> EndSheet:
        news, step = self._outlook()
        facts = facts_of(self._match, moment, self._table.scoreboard)
        others = self._after_the_daily_game() if moment.game.setup.challenge else self._after_a_game()
        charts = button("scores:charts", tr("Charts"), self.charts_wanted.emit)
        buttons = self._ways_on([*self._step(step), *others], charts)
        return ScoreSheet(moment, self._table, self._backdrop, facts, news, buttons)

    def _stars(self, moment: Moment[Any], challenge: Challenge) -> EndSheet:
        progress = standing_in(moment.game)
        news, step = self._outlook()
        retry = button("scores:retry", tr("Try again"), self.retry, glyph="mdi6.restart")
        steps = [*self._step(step), retry] if progress.stars else [retry, *self._step(step)]
        to_journey = partial(self.challenges_wanted.emit, "journey")
        journey = button("scores:journey", tr("Journey"), to_journey, glyph="mdi6.map-marker-path")
        return ChallengeSheet(challenge, progress, news, self._ways_on([*steps, journey]))

    def _step(self, step: Step | None) -> list[ButtonRow]:
        if step is None:
            return []
        return [button("scores:next", step.label, partial(self._take, step), glyph="mdi6.play")]

    def _after_a_game(self) -> list[ButtonRow]:
        about = tr("The same seats and set-up, dealt anew.")
        sharing = tr("A short text that sets up this very game for a friend.")
        return [
            button("scores:rematch", tr("Rematch"), self._rematch, glyph="mdi6.sword-cross", tip=about),
            button("scores:again", tr("Same deal again"), self._play_again),
            button("scores:new", tr("New game"), self.new_game_wanted.emit),
            button(
                "scores:code", tr("Game code"), self.code_wanted.emit, glyph="mdi6.share-variant", tip=sharing
            ),
        ]

    def _after_the_daily_game(self) -> list[ButtonRow]:
        to_calendar = partial(self.challenges_wanted.emit, "daily")
        about = tr("The same deal again. Only the first try counts.")
        return [
            button("scores:calendar", tr("Calendar"), to_calendar, glyph="mdi6.calendar-month"),
            button("scores:retry", tr("Practise"), self.retry, glyph="mdi6.restart", tip=about),
        ]

    def _ways_on(self, onwards: list[ButtonRow], *more: ButtonRow) -> list[ButtonRow]:
        """The first is the one to take. Those that look back come last."""
        about = tr("Where the game turned, and what you could have done better.")
        return [
            replace(onwards[0], look="primary"),
            *onwards[1:],
            button("scores:review", tr("Review"), self.review_wanted.emit, glyph="mdi6.magnify", tip=about),
            button("scores:replay", tr("Replay"), self.replay_wanted.emit),
            *more,
            button("scores:table", tr("Look at the table"), self.close),
        ]

    def _take(self, step: Step) -> None:
        self.match_wanted.emit(step.match())

    def _rematch(self) -> None:
        self.match_wanted.emit(self._match.rematch())

    def _play_again(self) -> None:
        self.match_wanted.emit(self._match.again())
