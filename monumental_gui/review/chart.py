"""Each seat's chance of winning turn by turn, and where it swung. Quick enough not to wait for."""

from collections.abc import Iterator
from heapq import nlargest
from itertools import pairwise
from operator import itemgetter
from typing import NamedTuple

from monumental_gui.engine import ONLOOKER, AnyGame, Event, TurnStarted
from monumental_gui.engine.words import message, paragraph
from monumental_gui.match import Match
from monumental_gui.review.model import MOST_TURNING_POINTS, Chances, Chart, Turn, TurningPoint
from monumental_gui.rivals.judging import AnyJudge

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
    points = [*(turn.chances for turn in turns), last]
    turning_points = []
    for turn, gainer, swing in sorted(nlargest(MOST_TURNING_POINTS, _swings(points), itemgetter(2))):
        story = judge.story(positions[turn], positions[turn + 1], played[turn].events)
        seat = turns[turn].seat
        if points[turn + 1][seat] < points[turn][seat]:
            story = paragraph([story, message("That was less than could be expected.")])
        turning_points.append(TurningPoint(turn, gainer, swing, story))
    return Chart(turns, last, is_over, tuple(turning_points))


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
