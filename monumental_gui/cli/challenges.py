"""`monumental challenges`, and the words by which a command is given one."""

from __future__ import annotations

import json
from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from monumental_gui.challenges import Scenario


def named(words: str) -> Scenario:
    """By its id, or by its file. No id has a dot or a slash, so a file never hides one of ours."""
    from monumental_gui.challenges import find, open_file

    if not any(sign in words for sign in "./\\"):
        return find(words.strip().lower())
    return open_file(words)


@click.group(invoke_without_command=True, subcommand_metavar="[check FILE...]")
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON per challenge, not the table.")
@click.pass_context
def challenges(ctx: click.Context, as_json: bool) -> None:
    """Lists the campaign's challenges in order, or checks a file of your own."""
    if ctx.invoked_subcommand:
        return
    from monumental_gui.challenges import campaign

    widest = max(len(listing.id) for listing in campaign())
    for listing in campaign():
        line = {"id": listing.id, "title": str(listing.title), "game": listing.game, "era": listing.era}
        in_columns = f"{listing.id:{widest}}  {listing.era:11}  {listing.game:10}  {listing.title}"
        click.echo(json.dumps(line) if as_json else in_columns)


@challenges.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=click.Path(path_type=Path))
def check(files: tuple[Path, ...]) -> None:
    """Reports every error of a challenge, or else tries it and says what it asks for.

    The exit status is 2 if there is an error.
    """
    from monumental_gui import catalog
    from monumental_gui.challenges import open_file
    from monumental_gui.engine.goals import progress_of

    for file in files:
        scenario = open_file(file)
        progress = progress_of(scenario.start())
        assert progress is not None
        game = catalog.game_type(scenario.setup.game)
        click.echo(f"{file}: OK. {scenario.challenge.title}, for {game.title}.")
        for limit in progress.limits:
            click.echo(f"  {limit}")
        for number, goals in enumerate(progress.goals, 1):
            for goal in goals:
                click.echo(f"  {'*' * number:3} {goal.text} ({goal.figure})")
        for warning in scenario.warnings:
            click.echo(f"  Warning: {warning}")
