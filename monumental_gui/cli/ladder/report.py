"""The ladder as a table, and as the file that set-up reads."""

from collections.abc import Sequence
from statistics import fmean

from rich import box
from rich.table import Table

from monumental_gui.cli.ladder.bouts import Bout
from monumental_gui.content.difficulty import Difficulty


def report(bouts: Sequence[Bout], difficulty: Difficulty) -> Table:
    table = Table(
        *("Level", "Games", "Rounds", "Lead", "Won", "Fitted", *difficulty.civs),
        title=f"The {difficulty.rival} rival against the automa: as played, then its fitted chances",
        box=box.SIMPLE_HEAD,
        padding=0,
    )
    for level in range(len(difficulty.levels)):
        played = [bout for bout in bouts if bout.fixture.level == level]
        chances = [difficulty.chance(level, civ) for civ in difficulty.civs]
        table.add_row(
            str(level),
            str(len(played)),
            f"{fmean(bout.rounds for bout in played):.1f}",
            f"{fmean(bout.margin for bout in played):+.1f}",
            *(f"{share:.0%}" for share in (fmean(bout.win for bout in played), fmean(chances), *chances)),
        )
    return table


def as_toml(difficulty: Difficulty) -> str:
    lines = [
        "# Written by `monumental ladder`: the rival's lead in points. docs/performance.md tells the method.",
        "",
        f'rival = "{difficulty.rival}"',
        f"games = {difficulty.games}",
        f'fingerprint = "{difficulty.fingerprint}"',
        f"spread = {difficulty.spread}",
        f"levels = {list(difficulty.levels)}",
        "",
        "[civs]",
        *(f"{civ} = {share}" for civ, share in difficulty.civs.items()),
    ]
    return "\n".join(lines) + "\n"
