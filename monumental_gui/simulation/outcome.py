"""What came of one game."""

import json
from typing import Any, NamedTuple

from monumental_gui import catalog
from monumental_gui.engine import AnyGame
from monumental_gui.engine.goals import stars_of


class SeatOutcome(NamedTuple):
    kind: str
    level: int
    civ: str | None
    total: int
    # Its share of the win, which is split in a tie.
    win: float
    counts: dict[str, Any]
    # By the title of each category.
    points: dict[str, int]
    cards_taken: list[str]

    @property
    def strength(self) -> str:
        """The category in which it scored most."""
        return max(self.points, key=self.points.__getitem__)


class Outcome(NamedTuple):
    seed: int
    map: str | None
    rounds: int
    decisions: int
    digest: str
    seats: list[SeatOutcome]
    cards_dealt: list[str]
    # Its lines of the event stream, if they were asked for.
    events: bytes
    # None without a challenge.
    stars: int | None = None

    def json(self) -> str:
        seats = [
            {"kind": seat.kind}
            | ({"civ": seat.civ} if seat.civ else {})
            | {"total": seat.total, "won": seat.win > 0, "counts": seat.counts}
            for seat in self.seats
        ]
        line = {"seed": self.seed, "rounds": self.rounds, "decisions": self.decisions, "digest": self.digest}
        stars = {} if self.stars is None else {"stars": self.stars}
        return json.dumps(line | stars | {"seats": seats})


def outcome_of(game: AnyGame, seed: int, events: list[Any], stream: bytes = b"") -> Outcome:
    winners = game.winners()
    taken = [event for event in events if event.type == "card_taken"]
    seats = [
        SeatOutcome(
            seat.kind,
            seat.level,
            seat.civ,
            score.total,
            (index in winners) / len(winners),
            catalog.counts(game, index),
            {str(line.title): line.points + line.bonus for line in score.lines},
            [str(event.card) for event in taken if event.seat == index],
        )
        for index, (seat, score) in enumerate(zip(game.setup.seats, game.scores(), strict=True))
    ]
    dealt = [str(event.card) for event in events if event.type == "card_dealt"]
    setup = game.setup
    state = game.state
    stars = stars_of(game) if setup.challenge else None
    return Outcome(seed, setup.map, state.round, state.decisions, game.digest(), seats, dealt, stream, stars)
