"""`monumental pack`."""

from collections.abc import Iterator
from pathlib import Path

import click

from monumental_gui import catalog
from monumental_gui.content import Content, PackError
from monumental_gui.content.refusal import Finding
from monumental_gui.engine import GameError, unknown


@click.group()
def pack() -> None:
    """Checks packs, and writes packs to start from."""


@pack.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=click.Path(path_type=Path))
def check(files: tuple[Path, ...]) -> None:
    """Reports every fault of a pack, or else tries it in a few games and says what it changes.

    Several packs are checked together, in the order given. The exit status is 2 if there is a fault.
    """
    from monumental_gui.content.trials import try_out

    for game, paths in _by_game(files).items():
        content, named = catalog.content_of(game, paths), ", ".join(map(str, paths))
        game_type = catalog.game_type(game)
        try:
            notes = try_out(content, game_type, list(catalog.modules_of(game).values()))
        except GameError as error:
            raise PackError.of_file(named, str(error)) from error
        click.echo(f"{named}: OK, for {game_type.title}.")
        changes = list(_differences(catalog.content_of(game), content)) or ["Nothing is changed."]
        for line in changes + notes:
            click.echo(f"  {line}")
        for doubt in (doubt for part in catalog.parts_of(game) for doubt in part.doubts(content)):
            click.echo(f"  Warning: {Finding('', doubt)}")


def _by_game(files: tuple[Path, ...]) -> dict[str, list[Path]]:
    from monumental_gui.content.pack import read_pack

    games = {game: catalog.parts_of(game) for game in catalog.GAMES}
    paths: dict[str, list[Path]] = {}
    for file in files:
        if (game := read_pack(file).likeliest_game(games)) not in games:
            raise PackError.of_file(file, f"[pack] game: {unknown('game', game, games)}")
        paths.setdefault(game, []).append(file)
    return paths


def _differences(before: Content, after: Content) -> Iterator[str]:
    for section, new in after.data.items():
        old = before.data.get(section, {})
        for how, ids in (
            ("added", [id for id in new if id not in old]),
            ("changed", [id for id in new if id in old and new[id] != old[id]]),
            ("removed", [id for id in old if id not in new]),
        ):
            if ids:
                yield f"[{section}] {how}: {', '.join(ids)}"


@pack.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--force", is_flag=True, help="Overwrite files that differ.")
def export(folder: Path, force: bool) -> None:
    """Writes the built-in content as packs to start from, each valid alone."""
    from monumental_gui.content.exporting import exported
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
