"""`monumental screenshot`."""

import re
from pathlib import Path

import click

from monumental_gui.cli.overwriting import refuse_to_overwrite
from monumental_gui.languages import ENGLISH

SIDES = range(320, 8193)


def _size(ctx: click.Context, parameter: click.Parameter, words: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{1,5})\s*[xX×]\s*(\d{1,5})", words.strip())
    if found is None or not all(int(side) in SIDES for side in found.groups()):
        raise click.BadParameter(f"{words!r} is not WIDTHxHEIGHT, each from {SIDES[0]} to {SIDES[-1]}.")
    return int(found[1]), int(found[2])


@click.command()
@click.argument("save", type=click.Path(path_type=Path))
@click.argument("out", metavar="OUT.png", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--size", metavar="WIDTHxHEIGHT", default="1366x768", show_default=True, callback=_size)
@click.option("--at", metavar="N", type=int, help="After N decisions, instead of at the end.")
@click.pass_context
def screenshot(ctx: click.Context, save: Path, out: Path, size: tuple[int, int], at: int | None) -> None:
    """Takes the window's picture of a save. Needs no display."""
    from monumental_gui.match import Match

    match = Match.load(save)
    if at is not None and not match.first_decision <= at <= match.decisions:
        span = f"{match.first_decision} to {match.decisions}"
        raise click.BadParameter(f"This game has decisions {span}, not {at}.", param_hint="--at")
    if not out.parent.is_dir():
        raise click.BadParameter(f"There is no folder {out.parent}.", param_hint="OUT.png")
    refuse_to_overwrite(out, [save], "OUT.png")

    from monumental_gui.ui.app.system import require_qt

    require_qt()
    from monumental_gui.ui.app.screenshot import take_screenshot

    take_screenshot(match, out, size, at, ctx.find_root().params["language"] or ENGLISH)
