"""`monumental ladder`: how hard each level and civilization of the automa is."""

from contextlib import closing
from pathlib import Path

import click


@click.command(context_settings={"show_default": True})
@click.option("--rival", type=click.Choice(["random", "easy", "normal", "hard", "expert"]), default="hard")
@click.option(
    "--seeds", metavar="N", type=click.IntRange(min=2), default=60, help="Each is played at every level."
)
@click.option("--seed", metavar="S", default=100_000, help="The first of them.")
@click.option("--jobs", metavar="J", type=click.IntRange(min=1), default=1, help="Processes to play in.")
@click.option(
    "--ledger",
    "path",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Keep the games in this file, play none twice, and report on all that it holds.",
)
@click.option(
    "--write",
    "folder",
    metavar="DIR",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Write the data that set-up reads to automa.toml in this folder.",
)
def ladder(rival: str, seeds: int, seed: int, jobs: int, path: Path | None, folder: Path | None) -> None:
    """Measures how hard the automa's levels and civilizations are."""
    from rich.console import Console
    from rich.progress import track

    from monumental_gui import catalog, starting
    from monumental_gui.cli.batch import play_all, require_playable
    from monumental_gui.cli.ladder.bouts import Bout, bout_of, fixtures
    from monumental_gui.cli.ladder.fitting import fit
    from monumental_gui.cli.ladder.report import as_toml, report
    from monumental_gui.cli.ledger import Ledger
    from monumental_gui.cli.trial import Trial
    from monumental_gui.content.difficulty import fingerprint

    run = starting.parse_setup([rival, "automa"], seed)
    content = starting.content_of(run.game)
    require_playable(run, content, seeds)
    kind = catalog.seat_kinds(run.game)["automa"]
    ledger = Ledger(path, run, content, Bout)
    played = {bout.fixture for bout in ledger.notes}
    civs = sorted(content.in_play([kind.id]).data["civilizations"])
    unplayed = [one for one in fixtures(range(seed, seed + seeds), kind, civs) if one not in played]

    trial = Trial(content, check=False, save=None, events=False)
    setups = ((fixture.setup(run), None) for fixture in unplayed)
    errors = Console(stderr=True)
    with closing(play_all(trial, setups, min(jobs, len(unplayed)))) as outcomes:
        shown = track(unplayed, "Playing", console=errors, transient=True, disable=not errors.is_terminal)
        for fixture, outcome in zip(shown, outcomes, strict=True):
            ledger.add(bout_of(fixture, outcome))

    difficulty = fit(ledger.notes, kind, rival, fingerprint(catalog.modules_of(run.game)[kind.id], content))
    Console(markup=False, highlight=False, emoji=False).print(report(ledger.notes, difficulty))
    if folder:
        (folder / f"{kind.id}.toml").write_text(as_toml(difficulty), encoding="utf-8")
