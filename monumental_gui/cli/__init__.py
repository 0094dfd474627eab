"""The commands. Each imports what it needs when it runs, so that none waits for the others."""

import io
import multiprocessing
import sys


def main() -> None:
    # In a frozen build, worker processes start here too.
    multiprocessing.freeze_support()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")

    from monumental_gui.cli.group import monumental

    monumental(prog_name="monumental")
