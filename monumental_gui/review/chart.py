"""Each seat's chance of winning turn by turn, and where it swung. Quick enough not to wait for."""

from collections.abc import Iterator
from heapq import nlargest
from itertools import pairwise
from operator import itemgetter
from typing import NamedTuple

from monumental_gui.engine import ONLOOKER, AnyGame, Event, TurnStarted
from monumental_gui.match import Match
from monumental_gui.review.model import Chances, Chart, Turn, TurningPoint
from monumental_gui.rivals.judging import AnyJudge

_MOST_TURNING_POINTS = 3
_LEAST_SWING = 0.1


class _PlayedTurn(NamedTuple):
    decision: int
    start: TurnStarted
    # As an onlooker saw it then.
    game: AnyGame
    events: list[Event]


def chart(match: Match, judge: AnyJudge) -> Chart:
    played = _played_turns(match)
    turns = tuple(
        Turn(turn.decision, turn.start.round, turn.start.seat, judge.chances(turn.game.clone()))
        for turn in played
    )
    is_over = match.game.decision is None
    now = match.game.imagined(ONLOOKER, seed=0)
    last = _result(match.game) if is_over else judge.chances(now.clone())
    positions = [*(turn.game for turn in played), now]
    swings = nlargest(_MOST_TURNING_POINTS, _swings([*(turn.chances for turn in turns), last]), itemgetter(2))
    turning_points = tuple(
        TurningPoint(
            turn, gainer, swing, judge.story(positions[turn], positions[turn + 1], played[turn].events)
        )
        for turn, gainer, swing in sorted(swings)
    )
    return Chart(turns, last, is_over, turning_points)


def _played_turns(match: Match) -> list[_PlayedTurn]:
    turns: list[_PlayedTurn] = []
    # One decision may be followed by several turns.
    starts: Iterator[AnyGame] = iter(())
    for decision, event in match.log():
        if isinstance(event, TurnStarted):
            if not turns or turns[-1].decision != decision:
                starts = (
                    frame.game for frame in match.frames(decision) if isinstance(frame.event, TurnStarted)
                )
            game = next(starts, None) or match.at(decision)
            turns.append(_PlayedTurn(decision, event, game.imagined(ONLOOKER, seed=0), []))
        elif turns:
            turns[-1].events.append(event)
    return turns


def _result(game: AnyGame) -> Chances:
    winners = game.winners()
    return tuple((seat in winners) / len(winners) for seat in range(len(game.setup.seats)))


def _swings(points: list[Chances]) -> Iterator[tuple[int, int, float]]:
    """Each turn in which a seat's chance rose markedly, with that seat and the rise."""
    for turn, (before, after) in enumerate(pairwise(points)):
        rises = [new - old for old, new in zip(before, after, strict=True)]
        if (swing := max(rises)) >= _LEAST_SWING:
            yield turn, rises.index(swing), swing
