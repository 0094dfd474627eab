"""Puts the chosen day beside the calendar, and begins or resumes its game."""

from collections.abc import Iterator
from datetime import date
from functools import partial

from PySide6.QtCore import QRectF, QTimer

from monumental_gui import starting
from monumental_gui.challenges.daily import daily, id_of
from monumental_gui.engine.words import Text, message, paragraph
from monumental_gui.match import Listing, Match, SaveError
from monumental_gui.match.records.results import ExpertScore
from monumental_gui.progress.days import Calendar, calendar_of, days_above_expert
from monumental_gui.progress.expert import deal_of, expert_score
from monumental_gui.progress.tries import to_resume
from monumental_gui.ui.kit import ButtonRow, PanelItem, inset, theme, tr
from monumental_gui.ui.kit.phrases import spoken
from monumental_gui.ui.kit.scene.buttons import button
from monumental_gui.ui.kit.scene.placed import Caption, Placed, PlacedLayer
from monumental_gui.ui.screens.challenges.daily.card import ExpertRow, briefing
from monumental_gui.ui.screens.challenges.daily.month import Month
from monumental_gui.ui.screens.challenges.daily.wording import about_expert, about_practice, how_it_went
from monumental_gui.ui.screens.challenges.page import Page
from monumental_gui.ui.screens.records.recorder import Recorder

_CARD_SHARE = 0.42
_PADDING = 12
_ROW = 58
# Leafing through the days starts no process for each.
_LINGER_MS = 500
_CLOCK_MS = 30_000


def today() -> date:
    return date.today()


class DailyPage(Page):
    default_key = "daily:play"

    def __init__(self, recorder: Recorder) -> None:
        super().__init__(recorder)
        self._expert = recorder.expert
        self._today = today()
        self._panels = self.add(PanelItem()), self.add(PanelItem())
        self._layer = self.add(PlacedLayer())
        self._linger = QTimer(self, singleShot=True, interval=_LINGER_MS)
        self._linger.timeout.connect(self._ask_expert)
        self._clock = QTimer(self, singleShot=True, interval=_CLOCK_MS)
        self._clock.timeout.connect(self.follow_clock)
        recorder.expert_ended.connect(self.refresh)
        recorder.closing.connect(self._linger.stop)
        recorder.closing.connect(self._clock.stop)
        self._deal(self._today)
        self._read()

    def refresh(self) -> None:
        self._read()
        self.lay_out()
        self._linger.start()
        self._clock.start()

    def choose(self, day: date) -> None:
        self._deal(day)
        self.refresh()

    def follow_clock(self) -> None:
        """Midnight opens another day. The chosen one stays, since a click may be on its way."""
        if self._today != today():
            self.refresh()
        self._clock.start()

    def lay_out(self) -> None:
        room = self.rect.adjusted(14, 2, -14, -12)
        card = QRectF(room.left(), room.top(), room.width() * _CARD_SHARE, room.height())
        month = room.adjusted(card.width() + _PADDING, 0, 0, 0)
        for panel, place in zip(self._panels, (card, month), strict=True):
            panel.set_place(place)
        days = Month(self._calendar, self._above_expert, self._today, self._chosen, self.choose)
        self._layer.present(
            [*self._card(inset(card, _PADDING)), *days.things(inset(month, _PADDING), self._trouble)]
        )

    def _deal(self, day: date) -> None:
        self._chosen = day
        self._scenario = daily(day)
        self._game = starting.deal(self._scenario.setup, self._scenario.content)
        self._todays_deal = deal_of(self._game)

    def _read(self) -> None:
        progress = self.library.progress
        id = id_of(self._chosen)
        self._today = today()
        self._trouble = ""
        self._calendar = Calendar({})
        self._above_expert: set[date] = set()
        self._score: ExpertScore | None = None
        self._saved: Listing | None = None
        try:
            self._calendar = calendar_of(progress)
            self._above_expert = days_above_expert(self._calendar, progress)
            self._score = expert_score(progress, id, self._played_deal)
        except SaveError as error:
            self._trouble = tr("{cause} Your results cannot be shown: see Records.").format(cause=error.cause)
        self._saved = to_resume(self.library, id, self._calendar[self._chosen].first_try)

    @property
    def _played_deal(self) -> str:
        first = self._calendar[self._chosen].first_try
        return (first and first.deal) or self._todays_deal

    def _ask_expert(self) -> None:
        if self.isVisible() and self._played_deal == self._todays_deal:
            self._expert.play(self._game)

    def _card(self, room: QRectF) -> Iterator[Placed]:
        day = self._calendar[self._chosen]
        foot = QRectF(room.left(), room.bottom() - _ROW, room.width(), _ROW)
        expert = foot.translated(0, -_ROW - _PADDING)
        stars = day.result.stars if day.counts and day.result else 0
        above = room.adjusted(0, 0, 0, expert.top() - room.bottom() - 8)
        yield from briefing(self._chosen, self._game, self._scenario.content, stars, above)
        yield self._expert_row(), expert
        note, play = self._way_on()
        yield Caption("daily:note", note, 16, theme.PARCHMENT, "left"), foot.adjusted(4, 0, -200, 0)
        yield play, foot.adjusted(foot.width() - 190, 4, 0, -4)

    def _expert_row(self) -> ExpertRow:
        if score := self._score:
            words = about_expert(score, self._calendar[self._chosen])
            name = spoken([message("The expert's score: {n}", n=score.total), words])
            return ExpertRow("daily:expert", name, score.total, words)
        if self._trouble:
            words = message("The expert's score is kept with the records.")
        elif self._played_deal != self._todays_deal:
            words = message("You played this day as an earlier release dealt it.")
        elif why := self._expert.troubles.get(self._todays_deal):
            words = paragraph([message("The expert could not play."), why])
        else:
            words = message("The expert is playing this very deal. You need not wait for its score.")
        return ExpertRow("daily:expert", words, None, words)

    def _way_on(self) -> tuple[Text, ButtonRow]:
        day = self._calendar[self._chosen]
        saved = self._saved
        act = partial(self.resume_wanted.emit, saved) if saved else self._begin
        has_begun = saved is not None and saved.summary.decisions > 0
        said = [how_it_went(day)]
        if day.first_try is None or (saved and saved.match.id == day.first_try.id):
            label = tr("Resume") if has_begun else tr("Play")
        else:
            label = tr("Resume practice") if has_begun else tr("Practise")
            said += [message("No save of it is left.") if day.is_unfinished else "", about_practice(day)]
        return paragraph(said), button(self.default_key, label, act, "primary", "mdi6.play")

    def _begin(self) -> None:
        self.match_wanted.emit(Match(self._scenario.start()))
