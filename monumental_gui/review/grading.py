"""From a judge's verdict on a move to its grade, and to its rank among the seat's mistakes."""

from collections.abc import Iterable
from typing import NamedTuple

from monumental_gui.review.model import MOST_MISTAKES, Grade, GradedMove
from monumental_gui.review.moves import PlayedMove
from monumental_gui.review.scope import is_about_winning
from monumental_gui.rivals.judging import AnyJudge, Verdict

# The drop in a seat's chance that weighs as much as the judge's `blunder` in points.
_GRAVE_DROP = 0.5
# The least severity of each.
_FAULTS: tuple[tuple[float, Grade], ...] = ((1.0, "blunder"), (0.55, "mistake"), (0.3, "inaccuracy"))
# As a share of the judge's `noise`: a smaller loss is none at all.
_NEGLIGIBLE = 0.2
_FEWEST_MISTAKES = 3


class Weighed(NamedTuple):
    played: PlayedMove
    verdict: Verdict
    move: GradedMove
    # Points count beside chances, which hardly move in a game that is as good as won or lost.
    severity: float


def weighed(played: PlayedMove, judge: AnyJudge, *, deeply: bool) -> Weighed:
    seen = played.seen
    seat = played.seat
    verdict = Verdict()
    if not played.is_forced:
        verdict = judge.weigh(seen.clone(), played.choices, played.sequel, deeply=deeply)
    loss = verdict.loss if verdict.loss > _NEGLIGIBLE * judge.noise else 0.0
    chance = judge.chances(played.outset.clone())[seat]
    drop = 0.0
    if loss and is_about_winning(seen):
        drop = max(chance - judge.chances(played.outset.clone(), {seat: -loss})[seat], 0.0)
    severity = loss / judge.blunder + drop / _GRAVE_DROP
    grade: Grade = "forced" if played.is_forced else "good" if loss else "best"
    if loss > judge.noise:
        grade = next((fault for least, fault in _FAULTS if severity >= least), grade)
    words = judge.words(seen.clone(), played.choices)
    move = GradedMove(played.decision, played.turn, seat, played.choices, words, grade, loss, drop, chance)
    return Weighed(played, verdict, move, severity)


def costliest(moves: Iterable[Weighed]) -> list[Weighed]:
    """Those of one seat's moves that are to be named, the worst first.

    Small slips only make up the number, and after them the repeats of a missed chance.
    """
    costly = [one for one in moves if one.move.loss]
    costly.sort(key=lambda one: (not one.move.is_fault, -one.severity))
    named: list[Weighed] = []
    for one in costly:
        has_room = len(named) < (MOST_MISTAKES if one.move.is_fault else _FEWEST_MISTAKES)
        if has_room and not _is_told(one, named):
            named.append(one)
    repeats = [one for one in costly if one not in named]
    named += repeats[: max(_FEWEST_MISTAKES - len(named), 0)]
    return [one for one in costly if one in named]


def _is_told(one: Weighed, named: list[Weighed]) -> bool:
    """A chance that is missed again some rounds later is worth naming once more, but no oftener."""
    rounds = [
        worse.played.seen.state.round
        for worse in named
        if not one.verdict.missed.isdisjoint(worse.verdict.missed)
    ]
    return len(rounds) > 1 or any(abs(round - one.played.seen.state.round) <= 1 for round in rounds)
