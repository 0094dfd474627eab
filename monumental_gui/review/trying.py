"""Grades a move that is tried in place of one of the game's."""

from monumental_gui.match import Match
from monumental_gui.review.grading import weighed
from monumental_gui.review.model import GradedMove
from monumental_gui.review.moves import PlayedMove, played_moves
from monumental_gui.review.scope import judge_of


def has_tried(branch: Match, decision: int) -> bool:
    """Whether a whole move has been made in the branch since that decision."""
    return bool(_tries(branch, decision))


def grade_try(branch: Match, decision: int) -> GradedMove:
    """Of that move, on the scale of the mistakes. It takes a deep look, and so some seconds."""
    return weighed(_tries(branch, decision)[0], judge_of(branch), deeply=True).move


def _tries(branch: Match, decision: int) -> list[PlayedMove]:
    first = branch.chosen(decision)
    return played_moves(branch, judge_of(branch), (first[0],), decision) if first else []
