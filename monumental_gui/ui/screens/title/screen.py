"""The first thing that a player sees."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, QSizeF, QTimer
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent

from monumental_gui import catalog
from monumental_gui.ui.kit import (
    ButtonRow,
    Item,
    Label,
    Offer,
    Stage,
    centred,
    draw_glyph,
    draw_panel,
    draw_picture,
    draw_text,
    theme,
    tr,
)
from monumental_gui.ui.kit.scene.buttons import button, call, lined_up
from monumental_gui.ui.kit.scene.page import Backdrop, Face, Page, Placed, is_default_key
from monumental_gui.ui.screens.lessons.progress import last_left
from monumental_gui.ui.screens.title import listings, shelf

if TYPE_CHECKING:
    from monumental_gui.ui.app.window import MainWindow

_WIDTH = 480
_GAP = 12


class _Wordmark(Item):
    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_text(
            painter,
            "Monumental",
            QRectF(0, 0, rect.width(), 108),
            92,
            theme.ACCENT,
            heading=True,
            align="centre",
        )
        line = QRectF(0, 106, rect.width(), 26)
        taken = draw_text(
            painter, tr("An unofficial edition"), line, 18, weight=500, heading=True, align="centre"
        )
        for left in (taken.left() - 138, taken.right() + 18):
            painter.fillRect(QRectF(left, line.center().y(), 120, 1), theme.faded(theme.ACCENT, 0.7))


class _Invitation(Face, frozen=True):
    title: str
    summary: str
    glyph: str = "mdi6.play"
    radius = 12

    def draw(self, painter: QPainter, rect: QRectF, hovered: bool) -> None:
        draw_panel(
            painter, rect, theme.mix(theme.ACCENT, theme.WHITE, 0.18 * hovered), self.radius, shadow=True
        )
        draw_glyph(painter, self.glyph, centred(QPointF(36, rect.center().y()), 40), theme.INK)
        draw_text(painter, self.title, QRectF(68, 7, rect.width() - 80, 28), 21, theme.INK, heading=True)
        draw_text(painter, self.summary, QRectF(68, 34, rect.width() - 80, 30), 14, theme.INK, elide=True)


class _Game(Face, frozen=True):
    title: str
    blurb: str
    picture: str
    radius = 12

    def draw(self, painter: QPainter, rect: QRectF, hovered: bool) -> None:
        ground, edge = (theme.RAISED, theme.ACCENT) if hovered else (theme.PANEL, theme.LINE)
        draw_panel(painter, rect, theme.faded(ground, 0.94), self.radius, border=edge, shadow=True)
        draw_picture(painter, self.picture, QRectF(8, 8, 128, rect.height() - 16), 7)
        width = rect.width() - 162
        draw_text(painter, tr("New game"), QRectF(150, 9, width, 17), 13, theme.MUTED, weight=600)
        draw_text(painter, self.title, QRectF(150, 26, width, 28), 21, theme.ACCENT, heading=True, wrap=False)
        draw_text(painter, self.blurb, QRectF(150, 56, width, rect.height() - 62), 14, top=True)


class TitleScreen(Stage):
    def __init__(self, window: MainWindow) -> None:
        super().__init__()
        self._window = window
        self._plates: list[tuple[Face, float]] = []
        self._buttons: list[ButtonRow] = []
        self._painted = False
        self._backdrop = self.add(Backdrop())
        self._wordmark = self.add(_Wordmark())
        credit = tr(
            "Not made or endorsed by the games' designers or publishers. If you like them, buy the boxes."
        )
        self._credit = self.add(Label(credit, 13, theme.MUTED, align="centre"))
        self._page = self.add(Page())
        self.shelf = self.add(shelf.Shelf(window))
        self.setAccessibleName(tr("Title screen"))
        self.laid_out.connect(self._place)
        self.chosen.connect(call)
        self._place(self.logical_size)

    def fill(self) -> None:
        """Reads the saves, which is what the first paint does not wait for."""
        window, recent = self._window, self._window.keeper.recent()
        self._plates = []
        latest = window.keeper.library.to_continue(recent)
        if (screen := window.table_screen) and not (screen.session.over or screen.guide):
            match = screen.match
            later = window.keeper.later_line(match.id, match.played)
            heading = later.heading if later else match.heading()
            self._offer_to_continue(*listings.in_words(heading), window.resume_table)
        elif (lesson := last_left()) and (latest is None or lesson.time > latest.saved):
            step = tr("Lesson, step {n} of {count}").format(n=lesson.step, count=lesson.steps)
            self._offer_to_continue(step, lesson.title, partial(window.resume_lesson, lesson.id))
        elif latest:
            self._offer_to_continue(*listings.in_words(latest.heading), partial(window.resume, latest))
        learn, learning = tr("Learn to play"), []
        if recent or self._plates:
            learning.append(button("learn", learn, window.learn, glyph="mdi6.school"))
        else:
            about = tr("New here? Play your first turns with a coach.")
            self._plates.append(
                (
                    _Invitation(
                        "learn",
                        f"{learn}. {about}",
                        learn,
                        about,
                        "mdi6.school",
                        offer=Offer((window.learn,)),
                    ),
                    72,
                )
            )
        for id, lid in catalog.LISTINGS.items():
            name, offer = (
                tr("New game of {game}").format(game=lid.title),
                Offer((partial(window.set_up, id),)),
            )
            self._plates.append((_Game(f"new:{id}", name, *lid, offer=offer), 108))
        none = "" if recent else tr("No game has been played yet.")
        self._buttons = [
            button("saved", tr("Saved games"), self.shelf.open, glyph="mdi6.bookshelf", unless=none),
            button("open", tr("Open…"), window.browse, glyph="mdi6.folder-open"),
            button("records", tr("Records"), window.covers.show_records, glyph="mdi6.trophy"),
            button("help", tr("Rules and cards"), window.covers.show_help, glyph="mdi6.book-open-variant"),
            *learning,
        ]
        self.shelf.fill(recent)
        self._page.present(self._things())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_default_key(self, event) and self._plates and not self.shelf.isVisible():
            self.activate(self._page.spots[self._plates[0][0].key])
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._painted:
            self._painted = True
            QTimer.singleShot(0, self, self.refresh)

    def refresh(self) -> None:
        if self._painted and self.isVisible():
            self.fill()

    def _offer_to_continue(self, progress: str, players: str, act: object) -> None:
        title, summary = tr("Continue"), f"{progress} · {players}"
        row = _Invitation("continue", f"{title}: {summary}", title, summary, offer=Offer((act,)))
        self._plates.append((row, 72))

    def _place(self, size: QSizeF) -> None:
        room = QRectF(QPointF(), size)
        self._backdrop.set_place(room)
        self._wordmark.set_place(QRectF(room.center().x() - 450, room.center().y() - 322, 900, 136))
        self._credit.set_place(QRectF(0, room.bottom() - 30, room.width(), 22))
        self.shelf.hang(QPointF(room.center().x(), self._wordmark.place.bottom() + 8))
        self._page.present(self._things())

    def _things(self) -> Iterator[Placed]:
        left, top = self.root.rect.center().x() - _WIDTH / 2, self._wordmark.place.bottom() + 36
        for row, height in self._plates:
            yield row, QRectF(left, top, _WIDTH, height)
            top += height + _GAP
        strip = QRectF(left - 200, top + 4, _WIDTH + 400, 40)
        yield from zip(self._buttons, lined_up(self._buttons, strip, 0.5), strict=True)
