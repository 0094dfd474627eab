"""`monumental review`."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from monumental_gui.match import Match
    from monumental_gui.review import Review

_BAR_STEPS = 100


@click.command()
@click.argument("save", type=click.Path(path_type=Path))
@click.option("--quick", is_flag=True, help="Give the chances only, and judge no move.")
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each turn.")
def review(save: Path, quick: bool, as_json: bool) -> None:
    """Reviews a saved game: the chances of winning turn by turn, and the costliest decisions.

    Each move is judged only on what its seat could know then.
    """
    import msgspec

    from monumental_gui.cli.review.records import turn_records
    from monumental_gui.cli.review.report import report
    from monumental_gui.match import Match
    from monumental_gui.review import outline

    match = Match.load(save)
    found = outline(match) if quick else _with_progress(match)
    if not as_json:
        click.echo("\n".join(report(match, found)))
        return
    for record in turn_records(found):
        click.echo(msgspec.json.encode(record).decode())
    if found.withheld and not quick:
        click.echo(found.withheld, err=True)


def _with_progress(match: Match) -> Review:
    from monumental_gui.review import reviews

    hidden = not sys.stderr.isatty()
    with click.progressbar(length=_BAR_STEPS, label="Reviewing", file=sys.stderr, hidden=hidden) as bar:
        for found in reviews(match):
            bar.update(round(found.progress * _BAR_STEPS) - bar.pos)
    return found
