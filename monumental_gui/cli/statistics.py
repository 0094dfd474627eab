"""The summary of a simulation."""

from collections.abc import Mapping, Sequence
from statistics import fmean

from rich import box
from rich.console import Group
from rich.table import Table

from monumental_gui.engine.challenge import STARS
from monumental_gui.engine.words import trn
from monumental_gui.simulation.census import Census, Rate


def overview(census: Census) -> Group:
    games = len(census.seeds)
    first = census.seeds[0]
    last = census.seeds[-1]
    seeds = f"seed {first}" if first == last else f"seeds {first} to {last}"
    strengths = {name: [f"{wins / games:.1%}"] for name, wins in census.strengths.items()}
    return Group(
        trn(
            "{n} game, {seeds}. A shared win is split.",
            "{n} games, {seeds}. A shared win is split.",
            games,
        ).format(n=games, seeds=seeds),
        f"Rounds: {_spread(census.rounds)}",
        f"Winner's score: {_spread(census.winning_totals)}",
        _rates_table("Kind", census.kinds),
        *([_rates_table("Civilization", census.civs)] if census.civs else []),
        _rates_table("Seat", {str(seat): rate for seat, rate in census.seats.items()}),
        table_of(["Winner's leading category", "Of wins"], strengths),
        *([_stars_table(census.stars)] if census.stars else []),
    )


def cards(census: Census) -> Table | str:
    rows = {}
    for card, uptake in census.cards.items():
        share = f"{uptake.copies / uptake.dealt:.0%}" if uptake.dealt >= uptake.copies else "-"
        rows[card] = [str(uptake.dealt), str(uptake.copies), share, *_wins(uptake.takers)]
    if not rows:
        return "This game has no cards on offer to count."
    return table_of(["Card", "Dealt", "Taken", "Of dealt", "Taker wins", "95% interval"], rows)


def _rates_table(heading: str, rates: Mapping[str, Rate]) -> Table:
    rows = {
        name: [str(rate.played), *_wins(rate), f"{rate.points / rate.played:.1f}"]
        for name, rate in rates.items()
    }
    return table_of([heading, "Played", "Wins", "95% interval", "Mean score"], rows)


def _stars_table(earned: list[int]) -> Table:
    rows = {}
    for stars in range(STARS + 1):
        rate = Rate(len(earned), earned.count(stars))
        rows[str(stars)] = [str(rate.wins), *_wins(rate)]
    return table_of(["Stars", "Games", "Share", "95% interval"], rows)


def _wins(rate: Rate) -> tuple[str, str]:
    if not rate.played:
        return "-", "-"
    share, low, high = rate.estimate()
    return f"{share:.1%}", f"{low:.1%} to {high:.1%}"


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
