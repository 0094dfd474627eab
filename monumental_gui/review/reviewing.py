"""The course of a review: the chart, a quick look at every move, and a deep one at those to be named."""

from collections.abc import Iterator

from msgspec.structs import replace

from monumental_gui.engine.words import Text
from monumental_gui.match import Match
from monumental_gui.review.chart import chart
from monumental_gui.review.grading import Weighed, costliest, weighed
from monumental_gui.review.lines import played_out
from monumental_gui.review.model import BestMove, GradedMove, Mistake, Review
from monumental_gui.review.scope import basis_of, judge_of, judged_seats, moves_to_judge
from monumental_gui.rivals.judging import AnyJudge

# The deep looks for each seat: at what seem its mistakes, and at what may be its best move.
_SUSPECTS = 10
_CONTENDERS = 3
# The quick look's part of the time.
_QUICK_SHARE = 0.5


def outline(match: Match) -> Review:
    """The chart and its turning points, with no move judged yet. It takes a moment only."""
    judge = judge_of(match)
    return _unjudged(match, judge, moves_to_judge(match, judge)[1])


def reviews(match: Match) -> Iterator[Review]:
    """The review as it grows, with a step for each search. The last is complete."""
    judge = judge_of(match)
    played, withheld = moves_to_judge(match, judge)
    yield (review := _unjudged(match, judge, withheld))
    moves: dict[int, Weighed] = {}

    def so_far(progress: float) -> Review:
        return replace(review, progress=progress, moves=tuple(one.move for one in moves.values()))

    for move in played:
        moves[move.decision] = weighed(move, judge, deeply=False)
        yield so_far(_QUICK_SHARE * len(moves) / len(played))
    mistakes: list[Mistake] = []
    best_moves: list[BestMove] = []
    for nth, seat in enumerate(review.seats):
        deep: list[Weighed] = []
        for one in _deep_looks([one for one in moves.values() if one.move.seat == seat], judge):
            deep.append(one)
            moves[one.move.decision] = one
            done = (nth + len(deep) / (_SUSPECTS + _CONTENDERS + 1)) / len(review.seats)
            yield so_far(_QUICK_SHARE + (1 - _QUICK_SHARE) * done)
        mistakes += [_mistake(one, match, judge) for one in costliest(deep)]
        praised = _to_praise(deep, list(moves.values()))
        best_moves += [_best_move(one, judge) for one in praised[:1]]
    yield replace(so_far(1.0), mistakes=tuple(mistakes), best_moves=tuple(best_moves))


def _unjudged(match: Match, judge: AnyJudge, withheld: Text) -> Review:
    return Review(chart(match, judge), judged_seats(match), withheld, basis_of(match.game, judge))


def _deep_looks(quick: list[Weighed], judge: AnyJudge) -> Iterator[Weighed]:
    """At one seat's moves. A suspect that is cleared makes room for the next."""
    moves = {one.move.decision: one for one in quick}
    looked_at: set[int] = set()
    for _ in range(_SUSPECTS):
        suspects = (one for one in costliest(list(moves.values())) if one.move.decision not in looked_at)
        if (suspect := next(suspects, None)) is None:
            break
        looked_at.add(suspect.move.decision)
        moves[suspect.move.decision] = weighed(suspect.played, judge, deeply=True)
        yield moves[suspect.move.decision]
    unseen = [one for one in quick if one.move.decision not in looked_at]
    for contender in _to_praise(unseen, list(moves.values()))[:_CONTENDERS]:
        yield weighed(contender.played, judge, deeply=True)


def _to_praise(candidates: list[Weighed], moves: list[Weighed]) -> list[Weighed]:
    """The best first. One whose promise was thrown away later in the same turn comes last."""

    def was_spoilt(move: GradedMove) -> bool:
        later = (one for one in moves if one.move.decision > move.decision)
        return any(
            one.move.is_fault and (one.move.turn, one.move.seat) == (move.turn, move.seat) for one in later
        )

    fine = (one for one in candidates if one.verdict.margin and not one.move.loss)
    return sorted(fine, key=lambda one: (was_spoilt(one.move), -one.verdict.margin))


def _mistake(one: Weighed, match: Match, judge: AnyJudge) -> Mistake:
    plan = one.verdict.better
    line = played_out(match.at(one.move.decision), plan, judge, may_reveal=match.game.decision is None)
    seen = one.played.seen
    instead = judge.words(seen.clone(), plan[0])
    pictures = (judge.picture(seen.clone(), move) for move in (plan[0], one.move.choices))
    return Mistake(one.move, instead, one.verdict.reason, line, *pictures)


def _best_move(one: Weighed, judge: AnyJudge) -> BestMove:
    picture = judge.picture(one.played.seen.clone(), one.move.choices)
    return BestMove(one.move, one.verdict.margin, one.verdict.merit, picture)
