"""How a new try compares with the move that was made in the game."""

from typing import NamedTuple

from monumental_gui.engine.words import Text, paragraph, sentence
from monumental_gui.review import GradedMove, Mistake
from monumental_gui.rivals.judging import Choices
from monumental_gui.ui.kit import theme, tr
from monumental_gui.ui.screens.review.looks import is_fault, points
from monumental_gui.ui.screens.review.note import Note

# Losses that differ by less than this share of the game's are as good as equal.
_MARKED = 0.25


class Comparison(NamedTuple):
    note: Note
    # Whether the try is better than the game's move, and no fault.
    is_solved: bool = False


def at_sight(mistake: Mistake, tried: Choices) -> Comparison | None:
    """Of the choices of a first move that the review has already weighed."""
    if tried == mistake.move.choices:
        text = tr("That is what was played in the game, and it cost {points}.")
        return _same(tr("The same move"), text.format(points=points(mistake.move.loss)))
    if mistake.better and tried == mistake.better[0].choices:
        return _solved(tr("Well found"), paragraph([tr("That is the review's own choice."), mistake.reason]))
    return None


def compared(mistake: Mistake, latest: GradedMove, loss: float) -> Comparison:
    """`loss` is that of all the try's moves, up to the `latest`."""
    then = mistake.move.loss
    if loss:
        words = tr("Your try costs {now}, and the game's move cost {then}.")
    else:
        words = tr("Your try gives nothing away, and the game's move cost {then}.")
    text = paragraph([sentence(latest.words), words.format(now=points(loss), then=points(then))])
    if loss > then * (1 + _MARKED):
        return Comparison(Note(tr("Worse than before"), text, "mdi6.arrow-down-bold", theme.WARNING))
    if loss > then * (1 - _MARKED):
        return _same(tr("Much the same"), text)
    if is_fault(latest):
        return Comparison(Note(tr("Better, but not yet good"), text, "mdi6.arrow-up-bold"))
    return _solved(tr("Better") if loss else tr("Well found"), text)


def _same(title: str, text: Text) -> Comparison:
    return Comparison(Note(title, text, "mdi6.equal", theme.WARNING))


def _solved(title: str, text: Text) -> Comparison:
    return Comparison(Note(title, text, "mdi6.check-bold", theme.GOOD), is_solved=True)
