"""A move against the best one, in one imagined world and by the same prices."""

from collections.abc import Sequence
from heapq import nlargest
from math import isfinite
from operator import attrgetter

from msgspec.structs import replace

from monumental_gui.games.monumental.actions.city import Activate
from monumental_gui.games.monumental.actions.explorers import CashToken
from monumental_gui.games.monumental.core.actions import Action
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.rivals.appraisal import Appraiser
from monumental_gui.games.monumental.rivals.comparing import Comparison, Ending
from monumental_gui.games.monumental.rivals.line import Move, SearchLine
from monumental_gui.games.monumental.rivals.moves import is_free
from monumental_gui.games.monumental.rivals.reacting import answer_values, answered
from monumental_gui.games.monumental.rivals.study import Study, best_of
from monumental_gui.games.monumental.rivals.styles import STYLES, Style
from monumental_gui.games.monumental.turn import END_TURN
from monumental_gui.rivals.judging import Verdict

QUICK = replace(STYLES["expert"], positions=300, width=4, worlds=3)
DEEP = replace(STYLES["expert"], positions=900, width=8, worlds=8)
# How many first moves get a deep search of their own. Together, the most promising would crowd out the rest.
_RIVAL_MOVES = 3
# In points: lines that are so close are as good as each other.
_LEVEL = 0.05
# The least by which a move must beat the alternatives to be praised.
_CLEAR_MARGIN = 0.75


def weigh_in_turn(game: Monumental, move: Move, sequel: Sequence[Move], *, deeply: bool) -> Verdict:
    """For a decision within the seat's own actions, or on the way to them."""
    assert game.decision is not None
    study = Study(game.clone(), game.decision.seat, DEEP if deeply else QUICK)
    begun = study.beginning_with(move)
    openings = study.openings()
    if not (begun and openings):
        return Verdict()
    best = _best_end(study, openings, deeply=deeply)
    own = _own_end(study, begun, sequel, best, deeply=deeply)
    if (loss := best.standing - own.standing) > _LEVEL:
        comparison = Comparison(game, study.frontier, _ending(best), _ending(own))
        return Verdict(loss=loss, better=best.moves, reason=comparison.reason(), missed=comparison.missed())
    if _is_routine(game, move) or not (others := study.openings(without=move[0])):
        return Verdict()
    other = _best_end(study, others, deeply=deeply)
    margin = own.standing - other.standing
    # Without anything else to do, even the most rewarding move was no choice.
    if margin < _CLEAR_MARGIN or _first_choices(other) <= {*_first_choices(own), END_TURN}:
        return Verdict()
    return Verdict(
        margin=margin, merit=Comparison(game, study.frontier, _ending(own), _ending(other)).merit()
    )


def _best_end(study: Study, openings: list[SearchLine], *, deeply: bool) -> SearchLine:
    alone = nlargest(_RIVAL_MOVES, openings, attrgetter("promise")) if deeply else []
    return best_of([study.finished(openings), *(study.finished([line]) for line in alone)])


def _own_end(
    study: Study, begun: list[SearchLine], sequel: Sequence[Move], best: SearchLine, *, deeply: bool
) -> SearchLine:
    """The search may miss a way on, so the move also gets the best line's other moves, and the seat's own."""
    start = best_of(begun)
    move = start.moves[0]
    others = list(best.moves)
    if same := next((one for one in others if one[:1] == move[:1]), None):
        others.remove(same)
    lines = [study.followed_by(start, moves) for moves in (others, sequel)]
    if best.moves[0] == move:
        lines.append(best)
    if deeply or best_of(lines).standing < best.standing - _LEVEL:
        lines = [study.finished(begun), *(study.finished([line]) for line in lines if line is not start)]
    return best_of(lines)


def _is_routine(game: Monumental, move: Move) -> bool:
    first = move[0]
    return not isinstance(first, Action | Activate) or (
        first == END_TURN or isinstance(first, CashToken) or is_free(game, first)
    )


def _first_choices(line: SearchLine) -> set[object]:
    return {move[0] for move in line.moves if move}


def _ending(line: SearchLine) -> Ending:
    return Ending(line.game, line.moves)


def weigh_answer(game: Monumental, move: Move, *, deeply: bool) -> Verdict:
    """For a question outside the seat's own actions."""
    assert game.decision is not None
    seat = game.decision.seat
    style: Style = DEEP if deeply else QUICK
    values = answer_values(game, seat, style)
    best = max(values, key=values.__getitem__)
    loss = values[best] - values[move[0]]
    if not isfinite(loss) or loss <= _LEVEL:
        return Verdict()
    better, own = (Ending(answered(game, option), ((option,),)) for option in (best, move[0]))
    comparison = Comparison(game, Appraiser(game, seat, style).frontier, better, own)
    return Verdict(loss=loss, better=better.moves, reason=comparison.reason(), missed=comparison.missed())
