"""The commands. Each imports what it needs when it runs, so that none waits for the others."""

import io
import sys
from typing import NoReturn


def main() -> None:
    if getattr(sys, "frozen", False) and sys.argv[1:]:
        # Worker processes start here too, and always have arguments.
        import multiprocessing

        multiprocessing.freeze_support()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")

    if sys.platform == "win32":
        from monumental_gui.cli import windows

        windows.notice_closed_pipes()
        with windows.failure_shown():
            _run(windows.expanded(sys.argv[1:]))
    else:
        _run(sys.argv[1:])


def _run(arguments: list[str]) -> None:
    if not arguments:
        _open_window()

    from monumental_gui.cli.group import monumental

    monumental(arguments, prog_name="monumental")


def _open_window() -> NoReturn:
    """With nothing to parse, the title screen need not wait for click and the commands."""
    from monumental_gui.engine import GameError
    from monumental_gui.ui.app import run

    try:
        sys.exit(run())
    except GameError as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(2)
