"""`monumental verify`."""

from pathlib import Path

import click


@click.command()
@click.argument("save", type=click.Path(path_type=Path))
def verify(save: Path) -> None:
    """Loads a save, replays its history and compares.

    The exit status is 0 if they agree, 1 if they differ, and 2 if the file cannot be opened.
    """
    from monumental_gui.catalog import game_type
    from monumental_gui.match import Match

    match = Match.load(save)
    if (decision := match.divergence()) is not None:
        today = game_type(match.game.setup.game).revision
        cause = f" It began under revision {match.revision} of the rules, and this is revision {today}."
        raise click.ClickException(
            f"{save}: Replayed, its history has gone another way by decision {decision}."
            f"{cause if match.revision != today else ''} The game can still be played on."
        )
    click.echo(
        f"{save}: OK. {match.decisions} decisions replay to the saved position, {match.game.digest()}."
    )
