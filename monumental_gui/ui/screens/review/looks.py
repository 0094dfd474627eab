"""How the review shows grades, chances and losses."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from monumental_gui.engine.words import Text, message, trn
from monumental_gui.review import GRADES, Grade, GradedMove
from monumental_gui.ui.kit import draw_glyph, draw_panel, draw_text, inset, theme, tr

TURNING = theme.MUTED
_FAULTS: dict[Grade, str] = {"inaccuracy": "#ecd27a", "mistake": "#f29a58", "blunder": "#f47470"}


class Mark(NamedTuple):
    """What stands for a decision, on its card and in the chart: its rank, or a star if it has none."""

    title: Text
    colour: str
    rank: int = 0


BEST = Mark(message("Best move"), theme.GOOD)


def mark_of(move: GradedMove, rank: int) -> Mark:
    """Of a costly decision. One that is no fault is named only because there was nothing worse."""
    if move.is_fault:
        return Mark(GRADES[move.grade], _FAULTS[move.grade], rank)
    return Mark(message("Small slip"), theme.MUTED, rank)


def draw_mark(painter: QPainter, mark: Mark, rect: QRectF) -> None:
    draw_panel(painter, rect, mark.colour, rect.width(), border=theme.TABLE)
    if mark.rank:
        draw_text(painter, str(mark.rank), rect, 14, theme.INK, weight=800, align="centre")
    else:
        draw_glyph(painter, "mdi6.star", inset(rect, 3), theme.INK)


def draw_turning_mark(painter: QPainter, nth: int, rect: QRectF) -> None:
    """Square and lettered, where decisions are round and numbered."""
    # Translators: the letters that name the three turning points, in order.
    letter = tr("ABC")[nth]
    draw_panel(painter, rect, TURNING, 4)
    draw_text(painter, letter, rect, 14, theme.INK, weight=800, align="centre")


def percent(chance: float, *, may_be_certain: bool = True) -> str:
    """What is not certain is never rounded to certainty."""
    whole = round(100 * chance)
    is_certain = may_be_certain and chance in (0, 1)
    return tr("{n}%").format(n=whole if is_certain else min(99, max(1, whole)))


def points(loss: float) -> str:
    """A judge's figure, which is an estimate."""
    if loss < 1:
        return tr("less than a point")
    whole = round(loss)
    return trn("about {n} point", "about {n} points", whole).format(n=whole)


def cost(move: GradedMove) -> str:
    """As a sentence."""
    before, after = (
        percent(chance, may_be_certain=False) for chance in (move.chance, move.chance - move.drop)
    )
    if before == after:
        # Translators: "about 3 points", or "less than a point".
        return tr("It cost {points}.").format(points=points(move.loss))
    words = tr("It cost {points}, enough to turn a chance of {before} into {after}.")
    return words.format(points=points(move.loss), before=before, after=after)
