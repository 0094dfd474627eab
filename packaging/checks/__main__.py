import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from checks import commands, debian, packages, pip, start, tour
from checks.program import AWKWARD_NAME, Program, at_home_in
from installers.product import COMMAND, run

OF_FILES: dict[str, Callable[[Path], None]] = {
    "deb": packages.check_deb,
    "nsis": packages.check_nsis,
    "root": lambda scratch: debian.check(packages.built("*.deb"), scratch / "root"),
    "wheel": pip.check_wheel,
    "git": pip.check_git,
}
OF_A_PROGRAM: dict[str, Callable[[Program], None]] = {
    "commands": commands.check,
    "bench": commands.check_bench,
    "turn": lambda program: tour.check_on_a_new_desktop(program, tour.FIRST_TURN),
    "features": lambda program: tour.check_on_a_new_desktop(program, tour.FEATURES),
    "tour": tour.check_on_a_new_desktop,
    "start": start.check,
}
USUAL = ("deb", "nsis", "commands", "bench", "turn", "start", "root")


@click.command()
@click.argument("names", nargs=-1, type=click.Choice([*OF_FILES, *OF_A_PROGRAM]))
@click.option(
    "--program",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="The full path of a program to try, instead of the one in dist's .tar.gz.",
)
def main(names: tuple[str, ...], program: Path | None) -> None:
    """Checks what was built. Only `commands` and `bench` run on systems other than Linux."""
    for name in names or (USUAL if sys.platform == "linux" else ["commands", "bench"]):
        click.secho(f"Check: {name}", bold=True)
        with TemporaryDirectory() as folder:
            scratch = Path(folder).resolve()
            if name in OF_FILES:
                OF_FILES[name](scratch)
            else:
                OF_A_PROGRAM[name](at_home_in(scratch / "home", str(program or _unpacked(scratch))))


def _unpacked(scratch: Path) -> Path:
    (folder := scratch / AWKWARD_NAME).mkdir()
    run("tar", "--extract", "--strip-components=1", "--file", packages.built("*.tar.gz"), cwd=folder)
    return folder / COMMAND


main(prog_name="python packaging/build.py check")
