"""The sheet that lists unfinished and recent games."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from monumental_gui.ui.kit import Offer, Sheet, draw_disc, draw_panel, draw_text, theme, tr
from monumental_gui.ui.kit.scene.buttons import button
from monumental_gui.ui.kit.scene.page import Caption, Face, Page, Placed
from monumental_gui.ui.kit.widgets.dialogs import tell
from monumental_gui.ui.names import tidy
from monumental_gui.ui.screens.title.listings import describe

if TYPE_CHECKING:
    from monumental_gui.match import Listing
    from monumental_gui.ui.app.window import MainWindow

_PER_PAGE = 7
_PITCH = 62
_WIDTH = 760
# Enough to cover the title's buttons.
_LEAST_LINES = 6


class _Saved(Face, frozen=True):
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


class Shelf(Sheet):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(tr("Saved games"), "shelf")
        self._window = window
        self._listings: list[Listing] = []
        self._first = 0
        self._page = self.add(Page())

    def hang(self, top_centre: QPointF) -> None:
        count = len(self._listings)
        height = 50 + _PITCH * min(_PER_PAGE, max(_LEAST_LINES, count)) + 40 * (count > _PER_PAGE)
        self.set_place(QRectF(top_centre.x() - _WIDTH / 2, top_centre.y(), _WIDTH, height))

    def fill(self, listings: list[Listing]) -> None:
        self._listings = sorted(listings, key=lambda listing: listing.summary.over)
        self.hang(QPointF(self.place.center().x(), self.place.top()))
        self._turn_to(self._first)
        if not listings:
            self.close()

    def _turn_to(self, first: int) -> None:
        self._first = min(first, max(0, len(self._listings) - 1) // _PER_PAGE * _PER_PAGE)
        self._page.present(self._things())

    def _things(self) -> Iterator[Placed]:
        body, first, count = self.body, self._first, len(self._listings)
        for index, listing in enumerate(self._listings[first : first + _PER_PAGE]):
            top, path = body.top() + index * _PITCH, listing.path
            own = self._window.keeper.library.is_autosave(path)
            source = tr("Autosave") if own else tidy(path.name)
            offer = Offer((partial(self._window.open, path),))
            words = describe(listing)
            row = _Saved(
                ("saved", path),
                ". ".join((*words, source)),
                *words,
                source,
                listing.summary.over,
                offer=offer,
            )
            yield row, QRectF(body.left(), top, body.width() - 44, _PITCH - 6)
            if own:
                name, act, glyph = (
                    tr("Delete"),
                    partial(self._confirm_deleting, listing),
                    "mdi6.delete-outline",
                )
            else:
                name, act, glyph = tr("Take off this list"), partial(self._window.delete, path), "mdi6.close"
            yield (
                button(("delete", path), name, act, "icon", glyph),
                QRectF(body.right() - 36, top + 10, 36, 36),
            )
        if count > _PER_PAGE:
            middle, top, last = body.center().x(), body.bottom() - 34, min(count, first + _PER_PAGE)
            span = tr("{first} to {last} of {count}").format(first=first + 1, last=last, count=count)
            yield Caption("shelf:span", span), QRectF(middle - 70, top, 140, 34)
            for side, name, step, x in (
                ("left", tr("Earlier page"), -1, -104),
                ("right", tr("Next page"), 1, 70),
            ):
                goal = first + step * _PER_PAGE
                none = "" if 0 <= goal < count else tr("There are no more games.")
                turn = partial(self._turn_to, goal)
                arrow = button(f"shelf:{side}", name, turn, "icon", f"mdi6.chevron-{side}", unless=none)
                yield arrow, QRectF(middle + x, top, 34, 34)

    def _confirm_deleting(self, listing: Listing) -> None:
        question = "\n".join((tr("Delete this game for good?"), "", *describe(listing)))
        delete = partial(self._window.delete, listing.path)
        tell(self._window, tr("Delete a game"), question, {tr("Delete"): delete})
