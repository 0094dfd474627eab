"""`monumental pack`."""

from pathlib import Path

import click

from monumental_gui import catalog, starting
from monumental_gui.content import PackError, Problem
from monumental_gui.content.packs.errors import Finding
from monumental_gui.engine import GameError
from monumental_gui.engine.errors import why_unknown
from monumental_gui.engine.words import message


@click.group()
def pack() -> None:
    """Checks packs, and writes packs to start from."""


@pack.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=click.Path(path_type=Path))
def check(files: tuple[Path, ...]) -> None:
    """Reports every error of a pack, or else tries it in a few games and says what it changes.

    Several packs are checked together, in the order given. The exit status is 2 if there is one.
    """
    for game, paths in _by_game(files).items():
        _, changes, warnings = starting.with_packs(game, paths)
        click.echo(f"{', '.join(map(str, paths))}: OK, for {catalog.game_type(game).title}.")
        for line in changes:
            click.echo(f"  {line}")
        for warning in warnings:
            click.echo(f"  Warning: {warning}")


def _by_game(files: tuple[Path, ...]) -> dict[str, list[Path]]:
    from monumental_gui.content.packs.file import read_pack

    games = {game: catalog.parts_of(game) for game in catalog.GAMES}
    paths: dict[str, list[Path]] = {}
    for file in files:
        if (game := read_pack(file).likeliest_game(games)) not in games:
            why = why_unknown(message("Unknown game {name}."), game, games)
            raise PackError([Finding(str(file), Problem("pack", "", "game", why))])
        paths.setdefault(game, []).append(file)
    return paths


@pack.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--force", is_flag=True, help="Overwrite files that differ.")
def export(folder: Path, force: bool) -> None:
    """Writes the built-in content as packs to start from, each valid alone."""
    from monumental_gui.content.packs.export import exported
    from monumental_gui.match.files import write_atomically

    packs = {
        folder / name: text.encode()
        for game in catalog.GAMES
        for name, text in exported(catalog.parts_of(game)).items()
    }
    in_the_way = [path.name for path, data in packs.items() if _holds_other_than(path, data)]
    if in_the_way and not force:
        raise GameError(
            f"{folder}: Nothing was written, because it would overwrite {', '.join(in_the_way)}. "
            "Choose another folder, or add --force."
        )
    folder.mkdir(parents=True, exist_ok=True)
    for path, data in packs.items():
        write_atomically(path, data)
    click.echo(f"{folder}: Wrote {len(packs)} packs.")


def _holds_other_than(path: Path, data: bytes) -> bool:
    return path.exists() and not (path.is_file() and path.read_bytes() == data)
