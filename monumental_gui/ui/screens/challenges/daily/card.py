"""The chosen day's game: who plays, on which map, for which stars, and what there is to beat."""

from collections.abc import Iterator
from datetime import date

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QLinearGradient, QPainter

from monumental_gui import catalog
from monumental_gui.content import Content
from monumental_gui.engine import AnyGame, Setup
from monumental_gui.engine.goals import progress_of
from monumental_gui.engine.words import Text, listed, message
from monumental_gui.ui.kit import (
    centred,
    draw_glyph,
    draw_panel,
    draw_picture,
    draw_text,
    grid,
    rounded,
    theme,
)
from monumental_gui.ui.kit.phrases import side_by_side, spoken
from monumental_gui.ui.kit.scene.placed import PaintedRow, Placed
from monumental_gui.ui.names import extras_in, kind_title
from monumental_gui.ui.screens.challenges.daily.wording import date_in_words
from monumental_gui.ui.table.goals.stars import draw_star

_BANNER_SHARE = 0.42
_LINE = 52
_GAP = 8


class _Banner(PaintedRow, frozen=True):
    picture: str
    date: str
    civ: Text

    def draw(self, painter: QPainter, rect: QRectF, hovered: bool) -> None:
        draw_picture(painter, self.picture, rect, self.radius)
        dusk = QLinearGradient(QPointF(0, rect.height() - 110), QPointF(0, rect.height() - 20))
        dusk.setColorAt(0, theme.faded(theme.TABLE, 0))
        dusk.setColorAt(1, theme.faded(theme.TABLE, 0.92))
        painter.fillPath(rounded(rect, self.radius), dusk)
        line = QRectF(14, rect.height() - 42, rect.width() - 28, 36)
        taken = draw_text(painter, self.civ, line, 28, theme.ACCENT, heading=True, wrap=False)
        line.setLeft(taken.right() + 12)
        draw_text(painter, self.date, line, 18, theme.WHITE, weight=600, align="right", wrap=False)


class _Words(PaintedRow, frozen=True):
    first: Text
    second: Text

    def draw(self, painter: QPainter, rect: QRectF, hovered: bool) -> None:
        upper, lower = grid(rect, 2, 1, 0)
        draw_text(painter, self.first, upper, 17, weight=600, wrap=False)
        draw_text(painter, self.second, lower, 15, theme.MUTED, wrap=False)


class _Map(PaintedRow, frozen=True):
    setup: Setup
    content: Content

    def draw(self, painter: QPainter, rect: QRectF, hovered: bool) -> None:
        draw_panel(painter, rect, theme.WELL, self.radius)
        catalog.GAMES[self.setup.game].load_window().draw_preview(painter, rect, self.setup, self.content)


class _Star(PaintedRow, frozen=True):
    is_earned: bool

    def draw(self, painter: QPainter, rect: QRectF, hovered: bool) -> None:
        draw_panel(painter, rect, theme.WELL, self.radius)
        draw_star(painter, centred(QPointF(26, rect.center().y()), 30), is_won=self.is_earned)
        draw_text(painter, self.name, rect.adjusted(50, 2, -6, -2), 16)


class ExpertRow(PaintedRow, frozen=True):
    # None while it is not known.
    total: int | None
    words: Text

    def draw(self, painter: QPainter, rect: QRectF, hovered: bool) -> None:
        draw_panel(painter, rect, theme.WELL, self.radius)
        colour = theme.MUTED if self.total is None else theme.ACCENT
        draw_glyph(painter, "mdi6.crown", centred(QPointF(28, rect.center().y()), 32), colour)
        figure = "–" if self.total is None else str(self.total)
        draw_text(painter, figure, QRectF(48, 0, 56, rect.height()), 28, colour, weight=700, align="centre")
        draw_text(painter, self.words, rect.adjusted(110, 2, -8, -2), 16)


def briefing(day: date, game: AnyGame, content: Content, stars: int, room: QRectF) -> Iterator[Placed]:
    """`content` is what the game was dealt from, and `stars` are those that the player has earned."""
    setup = game.setup
    window = catalog.GAMES[setup.game].load_window()
    progress = progress_of(game)
    assert setup.challenge and progress
    banner = QRectF(room.left(), room.top(), room.width(), room.height() * _BANNER_SHARE)
    civ = window.emblem(game, setup.challenge.seat)[1]
    when = date_in_words(day)
    yield _Banner("daily:banner", spoken([when, civ]), setup.challenge.picture, when, civ), banner
    line = QRectF(room.left() + 4, banner.bottom() + 4, room.width() - 8, _LINE)
    map = next(one.name for one in window.maps(content, len(setup.seats)) if one.id == setup.map)
    words = (_opposition(game), side_by_side([map, *extras_in(setup)]))
    yield _Words("daily:set-up", spoken(words), *words), line
    left, right = grid(QRectF(QPointF(room.left(), line.bottom() + _GAP), room.bottomRight()), 2, 2, _GAP)
    yield _Map("daily:map", map, setup, content), left
    for star, (goals, place) in enumerate(zip(progress.goals, grid(right, 3, 1), strict=True)):
        yield _Star(f"daily:star:{star}", listed(goal.text for goal in goals), star < stars), place


def _opposition(game: AnyGame) -> Text:
    setup = game.setup
    window = catalog.GAMES[setup.game].load_window()
    opponents = (
        message(
            "{name} ({kind})",
            name=window.emblem(game, at)[1],
            kind=kind_title(setup.game, seat.kind, seat.level),
        )
        for at, seat in enumerate(setup.seats)
        if seat.kind != catalog.HUMAN.id
    )
    return message("Against {opponents}", opponents=listed(opponents))
