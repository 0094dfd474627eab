"""The sheet that lists unfinished and recent games."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPainter

from monumental_gui.ui.kit import ButtonRow, Offer, Sheet, draw_disc, draw_panel, draw_text, theme, tr
from monumental_gui.ui.kit.phrases import spoken
from monumental_gui.ui.kit.scene.buttons import button
from monumental_gui.ui.kit.scene.placed import Caption, PaintedRow, Placed, PlacedLayer
from monumental_gui.ui.kit.widgets.dialogs import tell
from monumental_gui.ui.names import tidy
from monumental_gui.ui.screens.title.listings import SavedGames, describe

if TYPE_CHECKING:
    from monumental_gui.match import Listing

_PER_PAGE = 7
_PITCH = 62
_WIDTH = 760
# Enough to cover the title's buttons.
_LEAST_LINES = 6


class _Saved(PaintedRow, frozen=True):
    progress: str
    players: str
    when: str
    source: str
    over: bool

    def draw(self, painter: QPainter, rect: QRectF, hovered: bool) -> None:
        draw_panel(painter, rect, theme.RAISED if hovered else theme.WELL, self.radius)
        glyph, colour = ("mdi6.crown", theme.LINE) if self.over else ("mdi6.play", theme.ACCENT)
        draw_disc(painter, glyph, QRectF(10, 11, 34, 34), colour)
        left, right = QRectF(56, 6, rect.width() - 256, 23), QRectF(rect.width() - 192, 6, 180, 23)
        draw_text(painter, self.progress, left, 16, weight=600, elide=True)
        draw_text(painter, self.players, left.translated(0, 22), 13, theme.MUTED, wrap=False, elide=True)
        draw_text(painter, self.when, right, 13, align="right")
        draw_text(painter, self.source, right.translated(0, 22), 13, theme.MUTED, align="right", elide=True)


class SavedGamesSheet(Sheet):
    open_wanted = Signal(object)  # A path.
    delete_wanted = Signal(object)  # A path: an autosave is to go, any other file only off the list.

    def __init__(self) -> None:
        super().__init__(tr("Saved games"), "shelf")
        self._autosaves: Collection[Path] = ()
        self._listings: list[Listing] = []
        self._first = 0
        self._layer = self.add(PlacedLayer())

    def hang(self, top_centre: QPointF) -> None:
        count = len(self._listings)
        height = 50 + _PITCH * min(_PER_PAGE, max(_LEAST_LINES, count))
        if count > _PER_PAGE:
            height += 40
        self.set_place(QRectF(top_centre.x() - _WIDTH / 2, top_centre.y(), _WIDTH, height))

    def fill(self, saved: SavedGames) -> None:
        self._autosaves = saved.autosaves
        self._listings = sorted(saved.recent, key=lambda listing: listing.summary.over)
        self.hang(QPointF(self.place.center().x(), self.place.top()))
        self._turn_to(self._first)
        if not saved.recent:
            self.close()

    def _turn_to(self, first: int) -> None:
        self._first = min(first, max(0, len(self._listings) - 1) // _PER_PAGE * _PER_PAGE)
        self._layer.present(self._things())

    def _things(self) -> Iterator[Placed]:
        body = self.body
        for index, listing in enumerate(self._listings[self._first : self._first + _PER_PAGE]):
            top = body.top() + index * _PITCH
            yield self._row(listing), QRectF(body.left(), top, body.width() - 44, _PITCH - 6)
            yield self._delete_button(listing), QRectF(body.right() - 36, top + 10, 36, 36)
        if len(self._listings) > _PER_PAGE:
            yield from self._pager()

    def _row(self, listing: Listing) -> _Saved:
        path = listing.path
        source = tr("Autosave") if path in self._autosaves else tidy(path.name)
        facts = (*describe(listing), source)
        offer = Offer((partial(self.open_wanted.emit, path),))
        return _Saved(("saved", path), spoken(facts), *facts, listing.summary.over, offer=offer)

    def _delete_button(self, listing: Listing) -> ButtonRow:
        key = ("delete", listing.path)
        if listing.path in self._autosaves:
            ask = partial(self._confirm_deleting, listing)
            return button(key, tr("Delete"), ask, "icon", "mdi6.delete-outline")
        forget = partial(self.delete_wanted.emit, listing.path)
        return button(key, tr("Take off this list"), forget, "icon", "mdi6.close")

    def _pager(self) -> Iterator[Placed]:
        count = len(self._listings)
        middle = self.body.center().x()
        top = self.body.bottom() - 34
        last = min(count, self._first + _PER_PAGE)
        span = tr("{first} to {last} of {count}").format(first=self._first + 1, last=last, count=count)
        yield Caption("shelf:span", span), QRectF(middle - 70, top, 140, 34)
        for side, name, step, x in (
            ("left", tr("Earlier page"), -1, -104),
            ("right", tr("Next page"), 1, 70),
        ):
            goal = self._first + step * _PER_PAGE
            why_not = "" if 0 <= goal < count else tr("There are no more games.")
            turn = partial(self._turn_to, goal)
            arrow = button(f"shelf:{side}", name, turn, "icon", f"mdi6.chevron-{side}", unless=why_not)
            yield arrow, QRectF(middle + x, top, 34, 34)

    def _confirm_deleting(self, listing: Listing) -> None:
        if stage := self.stage:
            question = "\n".join((tr("Delete this game for good?"), "", *describe(listing)))
            delete = partial(self.delete_wanted.emit, listing.path)
            tell(stage.window(), tr("Delete a game"), question, {tr("Delete"): delete})
