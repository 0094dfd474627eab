"""A game turn by turn, for charts."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from monumental_gui.engine import Score, TurnStarted
from monumental_gui.match.history import History


class TurnSummary(NamedTuple):
    # The number of decisions made when the turn ended, or so far.
    decision: int
    seat: int
    round: int
    # Of every seat, at that moment.
    scores: tuple[Score, ...]
    # What the turn yielded to its own seat, by resource.
    gains: dict[str, int]


def turns(history: History, first_decision: int) -> Iterator[TurnSummary]:
    """Every turn in order, the one in progress too. Needs no replay."""
    started: TurnStarted | None = None
    gains: Counter[str] = Counter()
    titles = {line.category: line.title for score in history.game.scores() for line in score.lines}
    for number, link in enumerate(history.links, first_decision):
        standings = iter(link.move.standings)
        for event in link.move.events:
            if isinstance(event, TurnStarted):
                scores = tuple(standing.score(titles) for standing in next(standings, ()))
                if started and scores:
                    yield TurnSummary(number, started.seat, started.round, scores, dict(gains))
                started = event
                gains = Counter()
            elif started and getattr(event, "seat", None) == started.seat:
                gains.update(getattr(event, "gains", {}))
    if started:
        scores = tuple(history.game.running_scores())
        yield TurnSummary(first_decision + history.last, started.seat, started.round, scores, dict(gains))
