"""Stars, and the rows that say what each of a challenge's three asks for."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from monumental_gui.engine import AnyGame, Challenge
from monumental_gui.engine.challenge import STARS
from monumental_gui.engine.goals import GoalProgress, Progress, progress_of
from monumental_gui.engine.words import Text, message, plural
from monumental_gui.ui.kit import Tip, centred, draw_glyph, draw_panel, draw_text, grid, inset, theme
from monumental_gui.ui.kit.phrases import spoken
from monumental_gui.ui.kit.scene.placed import PaintedRow, Placed

TOPIC = "challenges#Goals and stars"
_ORDINALS = (message("First star"), message("Second star"), message("Third star"))


def played_for_stars(game: AnyGame) -> Challenge | None:
    """The game's challenge, unless points decide it. They do in the daily game, for all its stars."""
    challenge = game.setup.challenge
    return None if challenge is None or challenge.is_daily else challenge


def standing_in(game: AnyGame) -> Progress:
    """Of a game that has a challenge."""
    progress = progress_of(game)
    assert progress
    return progress


def draw_star(painter: QPainter, rect: QRectF, *, is_won: bool) -> None:
    """Full or hollow, so that colour is not the only difference."""
    if is_won:
        draw_glyph(painter, "mdi6.star", rect, theme.ACCENT)
    else:
        draw_glyph(painter, "mdi6.star-outline", rect, theme.mix(theme.MUTED, theme.PANEL, 0.3))


def draw_stars(painter: QPainter, rect: QRectF, won: int) -> None:
    for at, place in enumerate(grid(rect, STARS, STARS, 0)):
        draw_star(painter, place, is_won=at < won)


def stars_in_words(won: int) -> Text:
    return (
        plural("{n} star of {all}", "{n} stars of {all}", won, all=STARS) if won else message("No star yet")
    )


class StarRow(PaintedRow, frozen=True):
    """A star and its goals, a line each. Without room for words, it has only a bar beneath it."""

    goals: tuple[GoalProgress, ...]
    is_won: bool
    is_lost: bool
    size: int
    # Before a game begins there is none to show.
    shows_progress: bool
    radius = 5

    def draw(self, painter: QPainter, rect: QRectF, hovered: bool) -> None:
        draw_panel(painter, rect, theme.WELL, self.radius)
        side = self.size + 6
        star = centred(QPointF(side / 2 + 1, rect.center().y()), side)
        if self.is_lost:
            draw_glyph(painter, "mdi6.star-off-outline", star, theme.WARNING)
        else:
            draw_star(painter, star, is_won=self.is_won)
        if rect.width() < 2 * side:
            _draw_bar(painter, QRectF(2, 0, (side - 2) * self.goals[0].share, rect.height()))
            return
        for goal, line in zip(self.goals, grid(rect, len(self.goals), 1, 1), strict=True):
            self._draw_goal(painter, goal, line.adjusted(side + 3, 0, 0, 0))

    def _draw_goal(self, painter: QPainter, goal: GoalProgress, line: QRectF) -> None:
        words = inset(line, 6, 0)
        if self.shows_progress:
            done = QRectF(line.left(), line.top(), line.width() * goal.share, line.height())
            draw_panel(painter, done, theme.RAISED, self.radius)
            _draw_bar(painter, done)
            ink = theme.GOOD if goal.is_met else theme.WARNING if goal.is_lost else theme.PARCHMENT
            figure = draw_text(
                painter, goal.figure, words, self.size, ink, weight=600, align="right", wrap=False
            )
            words.setRight(figure.left() - 6)
        draw_text(painter, goal.text, words, self.size, wrap=False, elide=True)


def _draw_bar(painter: QPainter, done: QRectF) -> None:
    draw_panel(painter, done.adjusted(0, done.height() * 0.9, 0, 0), theme.ACCENT)


def line_count(progress: Progress, per_star: int | None = None) -> int:
    return sum(len(goals[:per_star]) for goals in progress.goals)


def star_rows(
    key: str, progress: Progress, size: int, *, per_star: int | None = None, best: int | None = None
) -> list[StarRow]:
    """Given the `best` so far, they show that instead of how the game stands."""
    in_play = best is None and not progress.verdict
    rows = []
    for at, (title, goals) in enumerate(zip(_ORDINALS, progress.goals, strict=True)):
        is_won = at < (progress.stars if best is None else best)
        is_lost = in_play and at >= progress.within_reach
        told = [_in_words(goal) if best is None else goal.text for goal in goals]
        standing = _standing(is_won=is_won, is_lost=is_lost, in_play=in_play)
        needs = message("It needs the stars before it too.") if at and not is_won else ""
        tip = Tip(title, tuple(filter(None, (*told, standing, needs))))
        looks = (_most_pressing(goals, per_star), is_won, is_lost, size, best is None)
        rows.append(
            StarRow(f"{key}:star:{at + 1}", spoken((title, *told, standing)), *looks, tip=tip, topic=TOPIC)
        )
    return rows


def stacked(rows: Sequence[StarRow], room: QRectF) -> Iterator[Placed]:
    """They fill the room, and every goal's line is as high as the others."""
    gap = rows[0].size / 4
    line = (room.height() - gap * (len(rows) - 1)) / sum(len(row.goals) for row in rows)
    top = room.top()
    for row in rows:
        yield row, QRectF(room.left(), top, room.width(), line * len(row.goals))
        top += line * len(row.goals) + gap


def _most_pressing(goals: Sequence[GoalProgress], most: int | None) -> tuple[GoalProgress, ...]:
    """In their own order."""
    kept = sorted(goals, key=lambda goal: goal.is_met)[:most]
    return tuple(goal for goal in goals if goal in kept)


def _in_words(goal: GoalProgress) -> Text:
    return message("{goal}: {figure}", goal=goal.text, figure=goal.figure)


def _standing(*, is_won: bool, is_lost: bool, in_play: bool) -> Text:
    if is_won:
        return message("It is yours if the game ends like this.") if in_play else message("You have won it.")
    return message("It can no longer be won in this try.") if is_lost else ""
