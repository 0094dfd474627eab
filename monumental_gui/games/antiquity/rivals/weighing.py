"""The verdict on a move. A fault needs two witnesses, since `prospects` alone can be misled.

Until late in the game the second is `hard`, whose move is then the only one that may be called better.
Late, any move may be, if it holds up when both are played to the end of the game.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from monumental_gui.games.antiquity import AntiquityGame, is_closing, plan_move
from monumental_gui.games.antiquity.actions.drawing import draws_to_spare
from monumental_gui.games.antiquity.rivals import advise
from monumental_gui.games.antiquity.rivals.reasons import is_late, why_better, why_good
from monumental_gui.games.antiquity.rivals.study import Line, Study
from monumental_gui.games.antiquity.rivals.telling import Move, read_move
from monumental_gui.rivals.judging import Choices, Verdict

NOISE = 1.0
# With fewer cards than this to spare, who ends the game matters most, and every line is played to the end.
_LAST_CARDS = 4
# How clear it must be that the move which Hint gives is a fault: in points, and in standard errors.
_NOISE_FOR_HINT = 3.0
_DOUBT_FOR_HINT = 3.0


class Effort(NamedTuple):
    """Lines are picked in some worlds and measured in others, or the luckiest would seem the best."""

    pick: range
    measure: range
    confirm: range
    tries_plain_moves: bool


QUICK = Effort(range(2), range(10, 14), range(10, 18), tries_plain_moves=False)
DEEP = Effort(range(4), range(10, 26), range(10, 26), tries_plain_moves=True)


def verdict(game: AntiquityGame, move: Choices, sequel: Sequence[Choices], effort: Effort) -> Verdict:
    hint, *lesser = (advise(game, level).choices for level in ("hard", "normal", "easy"))
    study = Study(game, to_the_end=is_closing(game) or draws_to_spare(game) < _LAST_CARDS)
    moves = dict.fromkeys((hint, *lesser, *(_plain_moves(game) if effort.tries_plain_moves else ())))
    others = [study.line(other) for other in moves if other != move]
    if not others:
        return Verdict()
    own = study.best([study.line(move), study.line(move, *sequel)], effort.pick)
    played = read_move(game, move)
    if witnessed := [line for line in others if is_late(game) or line[0] == hint]:
        line = study.best(witnessed, effort.pick)
        if loss := _loss(study, line, own, effort, is_hint=move == hint):
            better = read_move(game, line[0])
            reason = why_better(game, better, played)
            return Verdict(loss=loss, better=line, reason=reason, missed=_subjects(better, played))
    margin = study.advantage(own, study.best(others, effort.pick), effort.measure)
    return Verdict(margin=margin, merit=why_good(game, played))


def _loss(study: Study, better: Line, own: Line, effort: Effort, *, is_hint: bool) -> float:
    loss = study.advantage(better, own, effort.measure)
    if loss <= (_NOISE_FOR_HINT if is_hint else NOISE):
        return 0.0 if is_hint else loss
    if is_late(study.game) and not study.to_the_end:
        study = Study(study.game, to_the_end=True)
    return min(loss, study.advantage(better, own, effort.confirm, _DOUBT_FOR_HINT if is_hint else 1.0))


def _plain_moves(game: AntiquityGame) -> Iterator[Choices]:
    """Those that need no card from the hand."""
    moves = [plan_move(game, action) for action in ("history", "draw_from_deck", "end_turn")]
    moves += [plan_move(game, "draw_face_up", [card]) for card in game.state.face_up]
    return (move.choices for move in moves if move.choices)


def _subjects(*moves: Move) -> frozenset[str]:
    """What is passed up again and again, or done too often, is one mistake."""
    subjects: set[str] = set()
    for action, cards in moves:
        if action == "history":
            subjects.add("history")
        elif action == "score":
            subjects.add(cards[0].symbol)
        elif action in ("build", "extend", "draw_face_up"):
            subjects.add(cards[0].monument)
    return frozenset(subjects)
