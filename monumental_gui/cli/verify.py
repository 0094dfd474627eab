"""`monumental verify`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from monumental_gui.match.saves.write import Summary


@click.command()
@click.argument("save", type=click.Path(path_type=Path))
def verify(save: Path) -> None:
    """Loads a save, replays its history, and compares the positions, the scores and the result.

    The exit status is 0 if they agree, 1 if they differ, and 2 if the file cannot be opened.
    """
    from monumental_gui.match import Match
    from monumental_gui.match.saves.write import summary_of

    match = Match.load(save)
    stored = match.origin.summary if match.origin else None
    if stored and stored != (today := summary_of(match.game)):
        raise click.ClickException(f"{save}: It was saved {_in_words(stored)}, and opens {_in_words(today)}.")
    if (decision := match.divergence()) is not None:
        raise click.ClickException(
            f"{save}: Replayed, its history has gone or scored another way by decision {decision}. "
            "The game can still be opened."
        )
    click.echo(
        f"{save}: OK. {match.decisions} decisions replay to the saved position, {match.game.digest()}."
    )


def _in_words(summary: Summary) -> str:
    if not summary.over:
        return f"as unfinished, in round {summary.round} after {summary.decisions} decisions"
    totals = "–".join(map(str, summary.totals))
    winners = " and ".join(map(str, summary.winners))
    return f"with the result {totals} in round {summary.round}, won by seat {winners}"
