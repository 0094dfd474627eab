import sys

import click

from environment import ROOT
from installers import windows
from installers.product import BUNDLE, DIST, list_installers
from wine import bundle, trial
from wine.builder import builder


@click.group(invoke_without_command=True)
@click.pass_context
def main(context: click.Context) -> None:
    """Without a command, builds the Windows installer and checks it."""
    if context.invoked_subcommand is None:
        context.invoke(build)
        context.invoke(check)


@main.command()
def build() -> None:
    """Builds the Windows installer into dist/."""
    with builder() as computer:
        if status := computer.run("build.py", "bundle"):
            sys.exit(status)
    frozen = computer.checkout / BUNDLE.relative_to(ROOT)
    bundle.check(frozen)
    print("Packing the installer")
    DIST.mkdir(exist_ok=True)
    for older in DIST.glob("*-setup.exe"):
        older.unlink()
    windows.compile_installer(frozen, windows.INSTALLER)
    list_installers()


@main.command()
def check() -> None:
    """Installs, plays, upgrades and removes the installer in dist/, where there is no Python."""
    trial.check()


@main.command(context_settings={"ignore_unknown_options": True}, add_help_option=False)
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED)
def test(arguments: tuple[str, ...]) -> None:
    """Runs the tests. ARGUMENTS go to pytest."""
    with builder() as computer:
        computer.make_test_environment()
        status = computer.run("run.py", "test", *arguments)
    sys.exit(status)


main(prog_name="python packaging/build.py wine")
