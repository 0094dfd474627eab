"""What is counted over many games."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import TypeVar

from monumental_gui.simulation.estimates import Z_95, Estimate, share_of
from monumental_gui.simulation.outcome import Outcome, SeatOutcome

CardT = TypeVar("CardT")


@dataclass
class Rate:
    """How the seats of some description have fared."""

    played: int = 0
    wins: float = 0
    points: int = 0

    def add(self, seat: SeatOutcome) -> None:
        self.played += 1
        self.wins += seat.win
        self.points += seat.total

    def estimate(self, z: float = Z_95) -> Estimate:
        """Of their share of wins."""
        return share_of(self.wins, self.played, z)


@dataclass
class Uptake:
    """Of one card."""

    dealt: int = 0
    # The games in which anybody took it.
    taken: int = 0
    copies: int = 0
    # A seat that took several copies counts once.
    takers: Rate = field(default_factory=Rate)


def count_uptake(
    uptakes: defaultdict[CardT, Uptake],
    seats: Sequence[SeatOutcome],
    dealt: Iterable[CardT],
    taken: Sequence[Collection[CardT]],
) -> None:
    """Adds one game. `taken` is by seat."""
    for card in dealt:
        uptakes[card].dealt += 1
    for card in {card for cards in taken for card in cards}:
        uptakes[card].taken += 1
    for seat, cards in zip(seats, taken, strict=True):
        for card in cards:
            uptakes[card].copies += 1
        for card in set(cards):
            uptakes[card].takers.add(seat)


class Census:
    def __init__(self) -> None:
        self.seeds: list[int] = []
        self.rounds: list[int] = []
        self.stars: list[int] = []
        self.winning_totals: list[int] = []
        self.kinds: defaultdict[str, Rate] = defaultdict(Rate)
        self.civs: defaultdict[str, Rate] = defaultdict(Rate)
        self.seats: defaultdict[int, Rate] = defaultdict(Rate)
        # By category: the wins of those who scored most in it, and each game's mean over its seats.
        self.strengths: defaultdict[str, float] = defaultdict(float)
        self.points: defaultdict[str, list[float]] = defaultdict(list)
        self.cards: defaultdict[str, Uptake] = defaultdict(Uptake)

    def add(self, outcome: Outcome) -> None:
        seats = outcome.seats
        self.seeds.append(outcome.seed)
        self.rounds.append(outcome.rounds)
        if outcome.stars is not None:
            self.stars.append(outcome.stars)
        self.winning_totals.append(max(seat.total for seat in seats))
        for index, seat in enumerate(seats):
            self.kinds[f"{seat.kind}:{seat.level}" if seat.level else seat.kind].add(seat)
            if seat.civ:
                self.civs[seat.civ].add(seat)
            self.seats[index].add(seat)
            if seat.win:
                self.strengths[seat.strength] += seat.win
        for category in dict.fromkeys(category for seat in seats for category in seat.points):
            self.points[category].append(fmean(seat.points.get(category, 0) for seat in seats))
        count_uptake(self.cards, seats, outcome.cards_dealt, [seat.cards_taken for seat in seats])
