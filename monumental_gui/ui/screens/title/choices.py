"""The title screen's plates and buttons."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from monumental_gui import catalog
from monumental_gui.ui.kit import (
    Offer,
    Text,
    centred,
    draw_glyph,
    draw_panel,
    draw_picture,
    draw_text,
    theme,
    tr,
)
from monumental_gui.ui.kit.phrases import side_by_side, spoken
from monumental_gui.ui.kit.scene.buttons import button, lined_up
from monumental_gui.ui.kit.scene.placed import PaintedRow, Placed
from monumental_gui.ui.names import short_title
from monumental_gui.ui.screens.lessons.progress import last_left
from monumental_gui.ui.screens.title.listings import SavedGames, in_words, players

if TYPE_CHECKING:
    from monumental_gui.match import Listing
    from monumental_gui.ui.screens.title.screen import TitleScreen

_WIDTH = 480
_GAP = 12


class _Invitation(PaintedRow, frozen=True):
    title: str
    summary: str
    glyph: str = "mdi6.play"
    radius = 12

    def draw(self, painter: QPainter, rect: QRectF, hovered: bool) -> None:
        ground = theme.mix(theme.ACCENT, theme.WHITE, 0.18) if hovered else theme.ACCENT
        draw_panel(painter, rect, ground, self.radius, shadow=True)
        draw_glyph(painter, self.glyph, centred(QPointF(36, rect.center().y()), 40), theme.INK)
        draw_text(painter, self.title, QRectF(68, 7, rect.width() - 80, 28), 21, theme.INK, heading=True)
        draw_text(painter, self.summary, QRectF(68, 34, rect.width() - 80, 30), 14, theme.INK, elide=True)


def _draw_plate(painter: QPainter, rect: QRectF, picture: str, hovered: bool) -> None:
    ground, edge = (theme.RAISED, theme.ACCENT) if hovered else (theme.PANEL, theme.LINE)
    draw_panel(painter, rect, theme.faded(ground, 0.94), 12, border=edge, shadow=True)
    draw_picture(painter, picture, QRectF(8, 8, 128, rect.height() - 16), 7)


class _Challenges(PaintedRow, frozen=True):
    blurb: Text
    radius = 12

    def draw(self, painter: QPainter, rect: QRectF, hovered: bool) -> None:
        _draw_plate(painter, rect, "journey/medieval", hovered)
        width = rect.width() - 162
        draw_text(painter, self.name, QRectF(150, 12, width, 28), 21, theme.ACCENT, heading=True, wrap=False)
        draw_text(painter, self.blurb, QRectF(150, 42, width, rect.height() - 46), 14, top=True)


class _Game(PaintedRow, frozen=True):
    title: Text
    blurb: Text
    picture: str
    radius = 12

    def draw(self, painter: QPainter, rect: QRectF, hovered: bool) -> None:
        _draw_plate(painter, rect, self.picture, hovered)
        width = rect.width() - 162
        draw_text(painter, tr("New game"), QRectF(150, 9, width, 17), 13, theme.MUTED, weight=600)
        draw_text(painter, self.title, QRectF(150, 26, width, 28), 21, theme.ACCENT, heading=True, wrap=False)
        draw_text(painter, self.blurb, QRectF(150, 56, width, rect.height() - 62), 14, top=True)


class Choices:
    """Each emits one of the screen's signals. The `invitation` comes first, and is what Enter chooses."""

    def __init__(self, screen: TitleScreen, saved: SavedGames) -> None:
        self._screen = screen
        invitation = self._invitation_to_continue(saved) or self._invitation_to_begin(saved)
        newcomer = invitation is None
        self.invitation = invitation or self._invitation_to_learn()
        self._plates: list[tuple[PaintedRow, float]] = [(self.invitation, 72)]
        self._plates += [(self._game(id), 108) for id in catalog.LISTINGS]
        offer = Offer((screen.challenges_wanted.emit,))
        blurb = tr("The journey, the daily game and the ladder.")
        entry = _Challenges("challenges", tr("Challenges"), blurb, offer=offer, topic="challenges")
        self._plates.append((entry, 76))
        why_none = "" if saved.recent else tr("No game has been played yet.")
        show_help = partial(screen.help_wanted.emit, "")
        self._buttons = [
            button(
                "saved", tr("Saved games"), screen.saved_games.open, glyph="mdi6.bookshelf", unless=why_none
            ),
            button("open", tr("Open…"), screen.browse_wanted.emit, glyph="mdi6.folder-open"),
            button("records", tr("Records"), screen.records_wanted.emit, glyph="mdi6.trophy"),
            button("help", tr("Rules and cards"), show_help, glyph="mdi6.book-open-variant"),
            button("workshop", tr("Workshop"), screen.workshop_wanted.emit, glyph="mdi6.hammer-wrench"),
        ]
        if not newcomer:
            self._buttons.append(
                button("learn", tr("Learn to play"), screen.lessons_wanted.emit, glyph="mdi6.school")
            )

    def placed(self, top_centre: QPointF) -> Iterator[Placed]:
        left, top = top_centre.x() - _WIDTH / 2, top_centre.y()
        for row, height in self._plates:
            yield row, QRectF(left, top, _WIDTH, height)
            top += height + _GAP
        strip = QRectF(left - 380, top + 4, _WIDTH + 760, 40)
        yield from zip(self._buttons, lined_up(self._buttons, strip, 0.5), strict=True)

    def _invitation_to_continue(self, saved: SavedGames) -> _Invitation | None:
        latest = saved.latest
        if saved.at_the_table:
            return _continue(in_words(saved.at_the_table), self._screen.table_wanted.emit)
        if (lesson := last_left()) and (latest is None or lesson.time > latest.saved):
            step = tr("Lesson, step {n} of {count}").format(n=lesson.step, count=lesson.steps)
            return _continue((step, tr(lesson.title)), partial(self._screen.lesson_wanted.emit, lesson.id))
        if latest:
            return _continue(in_words(latest.heading), partial(self._screen.continue_wanted.emit, latest))
        return None

    def _invitation_to_begin(self, saved: SavedGames) -> _Invitation | None:
        """A new game in one click, of the kind that was played last. None for a newcomer."""
        if saved.recent and _is_plain(latest := saved.recent[0]):
            seats = players(latest.setup, latest.match.controllers)
            summary = side_by_side((short_title(latest.setup.game), seats))
            return _begin(tr("Rematch"), summary, partial(self._screen.rematch_wanted.emit, latest))
        if not ((finished := saved.finished()) or saved.recent):
            return None
        from monumental_gui.progress.journey import journey_of

        journey = journey_of(finished)
        stop = journey.next_stop or journey.stops[-1]
        return _begin(tr("Next challenge"), str(stop.title), partial(self._screen.stop_wanted.emit, stop.id))

    def _invitation_to_learn(self) -> _Invitation:
        title = tr("Learn to play")
        about = tr("New here? Play your first turns with a coach.")
        offer = Offer((self._screen.lessons_wanted.emit,))
        return _Invitation("learn", spoken((title, about)), title, about, "mdi6.school", offer=offer)

    def _game(self, id: str) -> _Game:
        listing = catalog.LISTINGS[id]
        name = tr("New game of {game}").format(game=listing.title)
        offer = Offer((partial(self._screen.new_game_wanted.emit, id),))
        return _Game(f"new:{id}", name, listing.title, listing.blurb, listing.picture, offer=offer)


def _is_plain(listing: Listing) -> bool:
    """Whether it is a person's ordinary game, and a rematch would earn progress."""
    setup = listing.setup
    is_played = catalog.HUMAN.id in listing.match.controllers
    return is_played and not (setup.challenge or setup.packs or listing.match.free_rewind)


def _begin(title: str, summary: str, act: Callable[[], object]) -> _Invitation:
    return _Invitation("begin", spoken((title, summary)), title, summary, offer=Offer((act,)))


def _continue(facts: tuple[str, str], act: Callable[[], object]) -> _Invitation:
    summary = side_by_side(facts)
    name = tr("Continue: {game}").format(game=summary)
    return _Invitation("continue", name, tr("Continue"), summary, offer=Offer((act,)))
