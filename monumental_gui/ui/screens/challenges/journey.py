"""The journey's page: an era at a time, and beside it the challenge that has been chosen."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from monumental_gui import challenges
from monumental_gui.challenges import Listing, Scenario
from monumental_gui.engine.words import Text, message, message_in, paragraph, plural
from monumental_gui.match import Match, SaveError
from monumental_gui.progress.journey import journey_of, tries_under_way
from monumental_gui.ui.kit import Offer, centred, draw_panel, draw_text, grid, inset, theme, tr
from monumental_gui.ui.kit.phrases import spoken
from monumental_gui.ui.kit.scene.buttons import button
from monumental_gui.ui.kit.scene.placed import Caption, PaintedRow, Placed, PlacedLayer
from monumental_gui.ui.screens.challenges.briefing import Briefing
from monumental_gui.ui.screens.challenges.landscape import NARROWEST, WIDEST, Landscape, StopRow
from monumental_gui.ui.screens.challenges.own import pick_own
from monumental_gui.ui.screens.challenges.page import Page
from monumental_gui.ui.screens.records.recorder import Recorder
from monumental_gui.ui.table.goals.stars import draw_star, stars_in_words

_ERAS = {
    "classical": message_in("content", "Classical"),
    "medieval": message_in("content", "Medieval"),
    "renaissance": message_in("content", "Renaissance"),
    "modern": message_in("content", "Modern"),
}
_TOPIC = "challenges#The journey"
_BRIEFING = 366
_GAP = 12
_ERA_HEIGHT = 38
_FOOT = 34
_OPEN_WIDTH = 230
_PAGING: dict[int, int] = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}


class _Era(PaintedRow, frozen=True):
    title: Text
    tally: Text
    is_open: bool

    def draw(self, painter: QPainter, rect: QRectF, hovered: bool) -> None:
        ground = theme.RAISED if hovered else theme.faded(theme.TABLE, 0.94 if self.is_open else 0.7)
        draw_panel(painter, rect, ground, self.radius, border=theme.ACCENT if self.is_open else theme.LINE)
        line = inset(rect, 12, 0)
        tally = draw_text(painter, self.tally, line, 15, weight=600, align="right", wrap=False)
        draw_star(painter, QRectF(tally.left() - 22, 0, 20, rect.height()), is_won=True)
        line.setRight(tally.left() - 26)
        ink = theme.ACCENT if self.is_open else theme.PARCHMENT
        draw_text(painter, self.title, line, 17, ink, heading=True, wrap=False)


class JourneyPage(Page):
    default_key = "briefing:play"

    def __init__(self, recorder: Recorder) -> None:
        super().__init__(recorder)
        self._journey = journey_of([])
        self._under_way = tries_under_way([])
        self._trouble = ""
        self._era = ""
        # A stop's id, or that of a player's own challenge.
        self._chosen = ""
        self._play: Offer | None = None
        self._landscape = self.add(Landscape())
        self._briefing = self.add(Briefing())
        self._around = self.add(PlacedLayer())

    def refresh(self) -> None:
        self._under_way = tries_under_way(self.library.recent())
        try:
            self._journey = journey_of(self.library.progress.games())
            self._trouble = ""
        except SaveError as error:
            self._trouble = tr("{cause} Your stars cannot be shown: see Records.").format(cause=error.cause)
        if not self._chosen:
            stops = {stop.id: stop for stop in self._journey.stops}
            begun = next((stops[id] for id in self._under_way if id in stops), None)
            self._choose(begun or self._journey.next_stop or self._journey.stops[-1])

    def show_own(self, scenario: Scenario) -> None:
        self._brief(scenario)

    def lay_out(self) -> None:
        room = self.rect.adjusted(14, 0, -14, -8)
        width = room.width() - _BRIEFING - _GAP
        height = min(room.height() - _FOOT - 6, width / NARROWEST)
        width = min(width, height * WIDEST)
        room = centred(room.center(), width + _GAP + _BRIEFING, height + _FOOT + 6)
        self._landscape.set_place(QRectF(room.left(), room.top(), width, height))
        self._briefing.set_place(room.adjusted(width + _GAP, 0, 0, 0))
        self._around.present(self._things_around())

    def on_key(self, key: int) -> bool:
        eras = self._eras()
        if key in _PAGING and 0 <= (to := eras.index(self._era) + _PAGING[key]) < len(eras):
            self._turn_to(eras[to])
        return key in _PAGING

    # Choosing

    def _eras(self) -> list[str]:
        return [era for era in _ERAS if self._stops_in(era)]

    def _stops_in(self, era: str) -> list[Listing]:
        return [stop for stop in self._journey.stops if stop.era == era]

    def _turn_to(self, era: str) -> None:
        stops = self._stops_in(era)
        suggested = self._journey.next_stop
        self._choose(suggested if suggested in stops else self._journey.next_among(stops) or stops[0])

    def _choose(self, stop: Listing) -> None:
        self._era = stop.era
        self._brief(challenges.find(stop.id))

    def _open_own(self) -> None:
        if (stage := self.stage) and (scenario := pick_own(stage.window())):
            self.show_own(scenario)

    def _brief(self, scenario: Scenario) -> None:
        self._chosen = scenario.challenge.id
        begin = partial(self._begin, scenario)
        warning: Text = ""
        saved = self._under_way.get(self._chosen)
        # Whoever has rewritten a file wants to play what it says now.
        if saved and (saved.setup.challenge == scenario.challenge or not scenario.challenge.is_own):
            resume = partial(self.resume_wanted.emit, saved)
            about = tr("Go on from round {n}.").format(n=saved.summary.round)
            buttons = [
                button(self.default_key, tr("Continue"), resume, "primary", "mdi6.play", tip=about),
                button("briefing:restart", tr("Start again"), begin, glyph="mdi6.restart"),
            ]
            if saved.match.aided:
                warning = message("The try that is under way has had help, and earns no progress.")
        else:
            buttons = [button(self.default_key, tr("Start"), begin, "primary", "mdi6.play")]
        self._play = buttons[0].offer
        self._briefing.present(scenario, self._journey.stars.get(self._chosen, 0), warning, buttons)
        self._landscape.present(self._era, [self._stop_row(stop) for stop in self._stops_in(self._era)])
        self._around.present(self._things_around())
        if stage := self.stage:
            stage.say(*(spot.row.name for spot in stage.spots() if self._briefing in spot.lineage()))

    def _begin(self, scenario: Scenario) -> None:
        self.match_wanted.emit(Match(scenario.start()))

    # Showing

    def _stop_row(self, stop: Listing) -> StopRow:
        flag: Text = ""
        if stop.id in self._under_way:
            flag = message("Under way")
        elif stop == self._journey.next_stop:
            flag = message_in("a stop of the journey", "Next")
        is_chosen = stop.id == self._chosen
        if is_chosen and self._play:
            offer = Offer(self._play.choices, verb=tr("Click again to play"))
        else:
            offer = Offer((partial(self._choose, stop),))
        stars = self._journey.stars_at(stop)
        name = spoken((stop.title, stars_in_words(stars), flag))
        looks = (stop.title, stop.picture, stars, flag, is_chosen)
        return StopRow(f"stop:{stop.id}", name, *looks, offer=offer, topic=_TOPIC)

    def _things_around(self) -> Iterator[Placed]:
        picture = self._landscape.place
        eras = self._eras()
        strip = QRectF(picture.left() + 10, picture.top() + 10, picture.width() - 20, _ERA_HEIGHT)
        yield from zip(map(self._era_row, eras), grid(strip, len(eras), len(eras), 8), strict=True)
        foot = QRectF(picture.left(), picture.bottom() + 6, picture.width(), _FOOT)
        yield self._summary(), foot.adjusted(4, 0, -_OPEN_WIDTH - _GAP, 0)
        about = tr("Play a challenge that you or a friend have written. You can also drop its file here.")
        open_own = button(
            "open-own", tr("Open a challenge…"), self._open_own, glyph="mdi6.folder-open", tip=about
        )
        yield open_own, foot.adjusted(foot.width() - _OPEN_WIDTH, 0, 0, 0)

    def _era_row(self, era: str) -> _Era:
        won, most = self._journey.tally(self._stops_in(era))
        name = plural(
            "{era} era, {n} star of {all}", "{era} era, {n} stars of {all}", won, era=_ERAS[era], all=most
        )
        tally = message("{n}/{all}", n=won, all=most)
        offer = Offer((partial(self._turn_to, era),))
        return _Era(f"era:{era}", name, _ERAS[era], tally, era == self._era, offer=offer, topic=_TOPIC)

    def _summary(self) -> Caption:
        if self._trouble:
            return Caption("journey:summary", self._trouble, 15, theme.WARNING, "left")
        won, most = self._journey.tally(self._journey.stops)
        tally = plural("You have won {n} star of {all}.", "You have won {n} stars of {all}.", won, all=most)
        summary = paragraph(
            [tally, message("Every stop is open: if one holds you up, come back to it later.")]
        )
        return Caption("journey:summary", summary, 15, theme.PARCHMENT, "left")
