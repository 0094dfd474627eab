"""A long run: `python -m tests.ui.monkey --help`."""

import faulthandler
import os
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from monumental_gui import languages
from monumental_gui.audio import NULL_DEVICE
from monumental_gui.ui.app.application import Application
from tests.ui.monkey import screens
from tests.ui.monkey.monkey import let_loose

_HANG_SECONDS = 60
# The actions of one visit, where there is more to do than elsewhere.
_STAYS = {"RecordsPage": 150, "SheetPage": 100, "MapsPage": 100}


@click.command()
@click.option("--seed", default=0, show_default=True)
@click.option("--actions", default=2000, show_default=True, help="At least so many.")
@click.option("--language", type=click.Choice(languages.available()), default="en", help="To begin in.")
@click.option(
    "--screen", "only", type=click.Choice(list(screens.WAYS)), multiple=True, help="Visit no others."
)
@click.option("--verbose", is_flag=True, help="Print each action, to see what leads to a crash.")
def main(seed, actions, language, only, verbose):
    """Uses the window at random, offscreen and in a temporary folder. Fails if it meets a fault."""
    os.environ |= {"QT_QPA_PLATFORM": "offscreen", **NULL_DEVICE}
    faulthandler.enable()
    _application = Application()
    settings = {"language": language, "text_scale": 1.0, "animations": seed % 2 == 1}
    with TemporaryDirectory() as root, let_loose(Path(root), seed, **settings) as monkey:
        for screen, stay in _rounds(monkey.dice, only):
            for _ in monkey.visit(screen, stay):
                faulthandler.dump_traceback_later(_HANG_SECONDS, exit=True)
                if monkey.dice.random() < 0.01:
                    monkey.interrupt()
                if verbose:
                    print(monkey.trail[-1], flush=True)
                # Timers and other processes get their turn.
                time.sleep(0.01)
            if monkey.actions.total() >= actions:
                break
    _report(monkey)
    sys.exit(bool(monkey.faults))


def _rounds(dice, only):
    """Every screen once, in any order, and so on without end."""
    names = list(only or screens.WAYS)
    while True:
        for screen in dice.sample(names, len(names)):
            yield screen, _STAYS.get(screen, 40)


def _report(monkey):
    for heading, counts in (("Messages", monkey.messages), ("Actions", monkey.actions)):
        print(heading)
        for name, count in counts.most_common():
            print(f"{count:7} {' '.join(name.split())[:200]}")
    for fault, trail in monkey.faults.items():
        print("\nAfter:", *trail, sep="\n  ")
        print(fault)
    print(f"{monkey.actions.total()} actions, {len(monkey.faults)} faults")


if __name__ == "__main__":
    main()
