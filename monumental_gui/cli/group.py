"""The `monumental` command, which opens the window unless another command is named."""

import sys
from pathlib import Path
from typing import Any

import click

from monumental_gui import languages
from monumental_gui.cli.bench import bench
from monumental_gui.cli.challenges import challenges
from monumental_gui.cli.ladder import ladder
from monumental_gui.cli.pack import pack
from monumental_gui.cli.review import review
from monumental_gui.cli.screenshot import screenshot
from monumental_gui.cli.simulate import simulate
from monumental_gui.cli.variety import variety
from monumental_gui.cli.verify import verify
from monumental_gui.engine import GameError
from monumental_gui.engine.errors import suggestion
from monumental_gui.engine.words import paragraph


class BadInput(click.ClickException):
    exit_code = 2


class Commands(click.Group):
    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] in self.commands:
            return super().resolve_command(ctx, args)
        if not _exists(args[0]):
            why = paragraph(["There is no such file or command.", suggestion(args[0], self.commands)])
            raise BadInput(f"{args[0]}: {why}")
        return super().resolve_command(ctx, ["play", "--", *args])

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except GameError as error:
            raise BadInput(str(error)) from error
        except BrokenPipeError:
            # Whoever was reading has had enough, and click ends quietly.
            raise
        except OSError as error:
            raise BadInput(
                f"{error.filename}: {error.strerror}." if error.filename else str(error)
            ) from error


def _exists(name: str) -> bool:
    try:
        return Path(name).exists()
    except OSError:
        return False


@click.command(hidden=True)
@click.argument("save", required=False, type=click.Path(dir_okay=False, path_type=Path))
@click.pass_context
def play(ctx: click.Context, save: Path | None) -> None:
    """Opens the window."""
    # An installed program is started by a double click, so its window must do the telling.
    if save and not getattr(sys, "frozen", False):
        _require_sound(save)
    from monumental_gui.ui.app import run

    ctx.exit(run(save, ctx.find_root().params["language"] or ""))


def _require_sound(save: Path) -> None:
    """The window lists the errors of a pack or a challenge itself."""
    from monumental_gui.challenges import SUFFIX
    from monumental_gui.content.packs.recognizing import is_pack
    from monumental_gui.match import Library, Match, SaveError

    if is_pack(save) or save.suffix.lower() == SUFFIX:
        return
    try:
        Match.load(save)
    except SaveError as error:
        copy = Library().last_good(save)
        offer = f"\nThe last good autosave of this game is {copy.path}" if copy else ""
        raise BadInput(f"{error}{offer}") from error


@click.group(
    cls=Commands,
    invoke_without_command=True,
    subcommand_metavar="[SAVE | COMMAND [ARGS]...]",
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="monumental-gui", message="%(prog)s %(version)s")
@click.option(
    "--language",
    type=click.Choice(languages.available(), case_sensitive=False),
    help="Of the window or a screenshot, for this run.",
)
@click.pass_context
def monumental(ctx: click.Context, language: str | None) -> None:
    """An unofficial edition of Monumental and Monuments: Wonders of Antiquity.

    Without a command it opens the window, on SAVE if one is given: a saved game, a pack or a challenge.
    """
    if ctx.invoked_subcommand is None:
        ctx.invoke(play, save=None)


monumental.add_command(play)
monumental.add_command(simulate)
monumental.add_command(challenges)
monumental.add_command(variety)
monumental.add_command(ladder)
monumental.add_command(verify)
monumental.add_command(review)
monumental.add_command(screenshot)
monumental.add_command(bench)
monumental.add_command(pack)
