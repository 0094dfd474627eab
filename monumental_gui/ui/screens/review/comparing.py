"""How a new try compares with the move that was made in the game."""

from enum import Enum, auto
from typing import NamedTuple

from monumental_gui.engine.words import Text, paragraph
from monumental_gui.review import GradedMove, Mistake
from monumental_gui.ui.kit import theme, tr
from monumental_gui.ui.screens.review.looks import points
from monumental_gui.ui.screens.review.note import Note

# Losses that differ by less than this share of the game's are as good as equal.
_MARKED = 0.25


class Outcome(Enum):
    OPEN = auto()
    SOLVED = auto()
    FAILED = auto()


class Comparison(NamedTuple):
    note: Note
    outcome: Outcome


def compared(mistake: Mistake, costliest: GradedMove | None, *, is_averted: bool) -> Comparison:
    """By the try's costliest move, if any has lost something.

    Until the game's move `is_averted`, it can still be made, and a good try has only put it off.
    """
    then = mistake.move.loss
    loss = costliest.loss if costliest else 0
    if costliest:
        words = tr("Your try: {move}. It costs {now}, and the game's move cost {then}.")
        text = words.format(move=costliest.words, now=points(loss), then=points(then))
    else:
        text = tr("Your try gives nothing away, and the game's move cost {then}.").format(then=points(then))
    if loss > then * (1 + _MARKED):
        return failed(tr("Worse than before"), text, "mdi6.arrow-down-bold")
    if loss > then * (1 - _MARKED):
        return failed(tr("Much the same"), text, "mdi6.equal")
    if costliest and costliest.is_fault:
        return failed(tr("Better, but not good"), text, "mdi6.arrow-up-bold")
    if not is_averted:
        go_on = paragraph([text, tr("Go on with the turn.")])
        return Comparison(Note(tr("Good so far"), go_on, "mdi6.thumb-up"), Outcome.OPEN)
    title = tr("Better") if loss else tr("Well found")
    return Comparison(Note(title, text, "mdi6.check-bold", theme.GOOD), Outcome.SOLVED)


def repeated(mistake: Mistake) -> Comparison:
    text = tr("That is what was played in the game, and it cost {points}.")
    return failed(tr("The same move"), text.format(points=points(mistake.move.loss)), "mdi6.equal")


def failed(title: Text, text: Text, glyph: str) -> Comparison:
    return Comparison(Note(title, text, glyph, theme.WARNING), Outcome.FAILED)
