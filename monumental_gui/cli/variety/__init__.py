"""`monumental variety`: how much games of Monumental differ, and what each part of the game is worth."""

from contextlib import closing
from pathlib import Path

import click

from monumental_gui.cli.simulate import split_words


@click.command(context_settings={"show_default": True})
@click.option("--seats", metavar="A,B,...", default=["normal,normal"], multiple=True, callback=split_words)
@click.option("--civs", metavar="A,B,...", multiple=True, callback=split_words, help="Else drawn.")
@click.option("--map", metavar="ID", help="Else drawn.")
@click.option(
    "--modules", metavar="A,B,...", default=["heroes,monsters"], multiple=True, callback=split_words
)
@click.option("--games", metavar="N", type=click.IntRange(min=1), default=100, help="How many seeds to play.")
@click.option("--seed", metavar="S", default=0, help="Game i has seed S + i.")
@click.option("--jobs", metavar="J", type=click.IntRange(min=1), default=1, help="Processes to play in.")
@click.option("--pack", "packs", metavar="FILE", multiple=True, help="Apply a pack; may be repeated.")
@click.option(
    "--without",
    metavar="A,B,...",
    multiple=True,
    callback=split_words,
    help="Play each seed again for each of attacks, heroes and monsters, with it forbidden to one seat.",
)
@click.option(
    "--ledger",
    "path",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Keep the games in this file, play none twice, and report on all that it holds.",
)
def variety(
    seats: list[str],
    civs: list[str],
    map: str | None,
    modules: list[str],
    games: int,
    seed: int,
    jobs: int,
    packs: tuple[str, ...],
    without: list[str],
    path: Path | None,
) -> None:
    """Measures how much games differ, and what each part is worth."""
    from rich.console import Console
    from rich.progress import track

    from monumental_gui import starting
    from monumental_gui.cli.batch import play_all, require_playable
    from monumental_gui.cli.ledger import Ledger
    from monumental_gui.cli.trial import Trial
    from monumental_gui.cli.variety.notes import Fixture, Note, note_of
    from monumental_gui.cli.variety.report import report

    setup = starting.parse_setup(seats, seed, modules=modules, civs=civs, map=map)
    content = starting.content_of(setup.game, packs)
    bans = ["", *dict.fromkeys(what.lower() for what in without if what)]
    for what in bans:
        require_playable(Fixture(seed, what).setup(setup), content, games)
    ledger = Ledger(path, setup, content, Note)
    played = {note.fixture for note in ledger.notes}
    fixtures = (Fixture(each, what) for each in range(seed, seed + games) for what in bans)
    unplayed = [fixture for fixture in fixtures if fixture not in played]

    trial = Trial(content, check=False, save=None, events=True)
    setups = ((fixture.setup(setup), None) for fixture in unplayed)
    errors = Console(stderr=True)
    with closing(play_all(trial, setups, min(jobs, len(unplayed)))) as outcomes:
        shown = track(unplayed, "Playing", console=errors, transient=True, disable=not errors.is_terminal)
        for fixture, outcome in zip(shown, outcomes, strict=True):
            ledger.add(note_of(fixture, outcome))
    console = Console(markup=False, highlight=False, emoji=False)
    if not console.is_terminal:
        console.width = 120
    console.print(report({note.fixture: note for note in ledger.notes}, setup, content))
