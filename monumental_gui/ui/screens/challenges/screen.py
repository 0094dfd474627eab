"""The screen behind the title's Challenges: a row of tabs over one page at a time."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Signal
from PySide6.QtGui import QKeyEvent, QPainter

from monumental_gui.engine.words import Text, message
from monumental_gui.ui.kit import Offer, Stage, centred, draw_glyph, draw_panel, draw_text, grid, theme, tr
from monumental_gui.ui.kit.scene.buttons import button, call
from monumental_gui.ui.kit.scene.placed import Backdrop, PaintedRow, Placed, PlacedLayer, is_default_key
from monumental_gui.ui.screens.challenges.daily.page import DailyPage
from monumental_gui.ui.screens.challenges.journey import JourneyPage
from monumental_gui.ui.screens.challenges.ladder import LadderPage
from monumental_gui.ui.screens.challenges.page import Page
from monumental_gui.ui.screens.records.recorder import Recorder

_HEAD = 56
_TAB_WIDTH = 230


class _Tab(NamedTuple):
    title: Text
    glyph: str
    page: Callable[[Recorder], Page]
    topic: str


_TABS = {
    "journey": _Tab(message("Journey"), "mdi6.map-marker-path", JourneyPage, "challenges#The journey"),
    "daily": _Tab(message("Daily game"), "mdi6.calendar-star", DailyPage, "challenges#The daily game"),
    "ladder": _Tab(message("Ladder"), "mdi6.stairs-up", LadderPage, "challenges#The ladder"),
}


class _TabRow(PaintedRow, frozen=True):
    title: Text
    glyph: str
    is_open: bool

    def draw(self, painter: QPainter, rect: QRectF, hovered: bool) -> None:
        ground = theme.RAISED if hovered or self.is_open else theme.faded(theme.PANEL, 0.9)
        draw_panel(painter, rect, ground, self.radius, border=theme.ACCENT if self.is_open else theme.LINE)
        ink = theme.ACCENT if self.is_open else theme.PARCHMENT
        line = rect.adjusted(38, 0, -8, 0)
        taken = draw_text(painter, self.title, line, 18, ink, heading=True, align="centre", wrap=False)
        draw_glyph(painter, self.glyph, centred(QPointF(taken.left() - 18, rect.center().y()), 22), ink)


class ChallengesScreen(Stage):
    match_wanted = Signal(object)
    resume_wanted = Signal(object)  # A listing.
    left = Signal()

    def __init__(self, recorder: Recorder, tab: str) -> None:
        super().__init__()
        self._recorder = recorder
        self._pages: dict[str, Page] = {}
        self.tab = tab
        self._backdrop = self.add(Backdrop(0.6))
        self._head = self.add(PlacedLayer())
        self.setAccessibleName(tr("Challenges"))
        self.laid_out.connect(self._place)
        self.chosen.connect(call)
        self.cancelled.connect(self.left)
        self.turn_to(tab)

    @property
    def page(self) -> Page:
        return self._pages[self.tab]

    def turn_to(self, tab: str) -> None:
        self.tab = tab
        if tab not in self._pages:
            page = self._pages[tab] = self.add(_TABS[tab].page(self._recorder))
            page.match_wanted.connect(self.match_wanted)
            page.resume_wanted.connect(self.resume_wanted)
        for page in self._pages.values():
            page.setVisible(page is self.page)
        self._place(self.logical_size)
        self.page.refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_default_key(self, event) and (spot := self.spot(self.page.default_key)):
            self.activate(spot)
        else:
            super().keyPressEvent(event)

    def _place(self, size: QSizeF) -> None:
        room = QRectF(QPointF(), size)
        self._backdrop.set_place(room)
        self._head.present(self._things(QRectF(14, 8, room.width() - 28, _HEAD - 16)))
        self.page.set_place(room.adjusted(0, _HEAD, 0, 0))

    def _things(self, strip: QRectF) -> Iterator[Placed]:
        corner = QRectF(strip.left(), strip.top(), 120, strip.height())
        yield button("back", tr("Back"), self.left.emit, glyph="mdi6.arrow-left"), corner
        tabs = centred(strip.center(), _TAB_WIDTH * len(_TABS), strip.height())
        for (id, tab), place in zip(_TABS.items(), grid(tabs, len(_TABS), len(_TABS), 8), strict=True):
            is_open = id == self.tab
            name = tr("{tab}, open").format(tab=tab.title) if is_open else tab.title
            offer = Offer((partial(self.turn_to, id),))
            yield (
                _TabRow(f"tab:{id}", name, tab.title, tab.glyph, is_open, offer=offer, topic=tab.topic),
                place,
            )
        show_help = partial(self.help_wanted.emit, _TABS[self.tab].topic)
        opposite = corner.translated(strip.width() - corner.width(), 0)
        yield button("help", tr("Help"), show_help, glyph="mdi6.help-circle"), opposite
