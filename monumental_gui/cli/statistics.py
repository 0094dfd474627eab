"""The summary of a simulation."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean

from rich import box
from rich.console import Group
from rich.table import Table

from monumental_gui.cli.trial import Outcome, SeatOutcome
from monumental_gui.engine.challenge import STARS
from monumental_gui.engine.words import trn

Z_95 = 1.96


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

    def interval(self) -> tuple[float, float]:
        """Wilson's, which stays within 0 and 1 however few the games."""
        share = self.wins / self.played
        weight = Z_95**2 / self.played
        spread = sqrt(weight * share * (1 - share) + weight**2 / 4)
        low, high = ((share + weight / 2 + side * spread) / (1 + weight) for side in (-1, 1))
        return max(low, 0), min(high, 1)

    def cells(self) -> tuple[str, ...]:
        if not self.played:
            return "-", "-", "-"
        low, high = self.interval()
        return (
            f"{self.wins / self.played:.1%}",
            f"{low:.1%} to {high:.1%}",
            f"{self.points / self.played:.1f}",
        )


class Statistics:
    def __init__(self) -> None:
        self._seeds: list[int] = []
        self._rounds: list[int] = []
        self._stars: list[int] = []
        self._winning_totals: list[int] = []
        self._rates: defaultdict[str, defaultdict[str, Rate]] = defaultdict(lambda: defaultdict(Rate))
        self._strengths: defaultdict[str, float] = defaultdict(float)
        self._dealt: Counter[str] = Counter()
        self._taken: Counter[str] = Counter()
        self._takers: defaultdict[str, Rate] = defaultdict(Rate)

    def add(self, outcome: Outcome) -> None:
        self._seeds.append(outcome.seed)
        self._rounds.append(outcome.rounds)
        if outcome.stars is not None:
            self._stars.append(outcome.stars)
        self._winning_totals.append(max(seat.total for seat in outcome.seats))
        self._dealt.update(outcome.cards_dealt)
        for index, seat in enumerate(outcome.seats):
            self._rates["Kind"][f"{seat.kind}:{seat.level}" if seat.level else seat.kind].add(seat)
            if seat.civ:
                self._rates["Civilization"][seat.civ].add(seat)
            self._rates["Seat"][str(index)].add(seat)
            if seat.win:
                self._strengths[seat.strength] += seat.win
            self._taken.update(seat.cards_taken)
            for card in set(seat.cards_taken):
                self._takers[card].add(seat)

    def overview(self) -> Group:
        games = len(self._seeds)
        first = self._seeds[0]
        last = self._seeds[-1]
        seeds = f"seed {first}" if first == last else f"seeds {first} to {last}"
        strengths = {name: [f"{wins / games:.1%}"] for name, wins in self._strengths.items()}
        return Group(
            trn(
                "{n} game, {seeds}. A shared win is split.",
                "{n} games, {seeds}. A shared win is split.",
                games,
            ).format(n=games, seeds=seeds),
            f"Rounds: {_spread(self._rounds)}",
            f"Winner's score: {_spread(self._winning_totals)}",
            *(
                table_of(
                    [heading, "Played", "Wins", "95% interval", "Mean score"],
                    {name: [str(rate.played), *rate.cells()] for name, rate in rates.items()},
                )
                for heading, rates in self._rates.items()
            ),
            table_of(["Winner's leading category", "Of wins"], strengths),
            *([self._stars_table()] if self._stars else []),
        )

    def _stars_table(self) -> Table:
        rows = {}
        for stars in range(STARS + 1):
            rate = Rate(len(self._stars), self._stars.count(stars))
            rows[str(stars)] = [str(rate.wins), *rate.cells()[:2]]
        return table_of(["Stars", "Games", "Share", "95% interval"], rows)

    def cards(self) -> Table | str:
        """A seat that took several copies of a card counts once towards its wins."""
        rows = {}
        for card in self._dealt | self._taken:
            dealt = self._dealt[card]
            taken = self._taken[card]
            share = f"{taken / dealt:.0%}" if dealt >= taken else "-"
            rows[card] = [str(dealt), str(taken), share, *self._takers[card].cells()[:2]]
        if not rows:
            return "This game has no cards on offer to count."
        return table_of(["Card", "Dealt", "Taken", "Of dealt", "Taker wins", "95% interval"], rows)


def _spread(numbers: Sequence[int]) -> str:
    return f"mean {fmean(numbers):.1f}, from {min(numbers)} to {max(numbers)}"


def table_of(headings: Sequence[str], rows: Mapping[str, Sequence[str]]) -> Table:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False)
    table.add_column(headings[0], overflow="fold")
    for heading in headings[1:]:
        table.add_column(heading, justify="right", no_wrap=True)
    for name in sorted(rows):
        table.add_row(name, *rows[name])
    return table
