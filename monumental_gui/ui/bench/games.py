"""Plays games on the fullest table by mouse events, with a stopwatch."""

import sys
from collections.abc import Callable
from time import perf_counter, process_time
from typing import NamedTuple

from monumental_gui import starting
from monumental_gui.match import Match
from monumental_gui.ui.app.application import Application
from monumental_gui.ui.app.window import MainWindow
from monumental_gui.ui.bench.mouse import Mouse
from monumental_gui.ui.bench.painting import PaintCounter, paint_pending
from monumental_gui.ui.bench.start import SIZE
from monumental_gui.ui.kit import motion

_SEATS = ["human"] * 4 + ["automa"]
_MODULES = ["heroes", "monsters:6", "renaissance"]
_MAP = "great-fens"
_CLICKS_TO_A_REPAINT = 5


class Lap(NamedTuple):
    """In milliseconds: by the clock on the wall, and the work of all the process's threads."""

    wall: float
    cpu: float


class Played(NamedTuple):
    clicks: list[Lap]
    repaints: list[Lap]
    # The most that the process has had resident by the game's end. None where the system does not tell.
    megabytes: float | None


def play_games(games: int, most_clicks: int) -> list[Played]:
    """In one window, each with a seed of its own. Every other game has animations, at the normal pace."""
    window = Application().make_window()
    window.resize(*SIZE)
    window.show()
    played = [_play(window, seed, seed % 2 == 1, most_clicks) for seed in range(games)]
    window.shut_down()
    return played


def _play(window: MainWindow, seed: int, animated: bool, most_clicks: int) -> Played:
    pace = "normal" if animated else "instant"
    window.preferences.change(pace=pace, animations=animated, warn_before_ending=False)
    setup = starting.parse_setup(_SEATS, seed, modules=_MODULES, map=_MAP)
    window.play(Match(starting.start(setup, starting.content_of(setup.game))))
    screen = window.table_screen
    assert screen
    mouse = Mouse(screen, seed)
    paints = PaintCounter(screen.viewport())

    def click() -> None:
        mouse.click()
        paints.wait_for_next()
        # With animations there is always one more frame. Without, the picture must come to rest.
        if not animated:
            paint_pending()

    def repaint() -> None:
        screen.viewport().update()
        paints.wait_for_next()

    clicks: list[Lap] = []
    repaints: list[Lap] = []
    while not screen.session.over and len(clicks) < most_clicks:
        _pause(window)
        if len(clicks) % _CLICKS_TO_A_REPAINT == 0:
            repaints.append(_timed(repaint))
        mouse.aim()
        _pause(window)
        clicks.append(_timed(click))
    _pause(window)
    return Played(clicks, repaints, _peak_megabytes())


def _pause(window: MainWindow) -> None:
    """What happens while a person thinks: animations end, and the autosave is written."""
    motion.finish_all()
    paint_pending()
    window.saves.flush()


def _timed(act: Callable[[], object]) -> Lap:
    wall = perf_counter()
    cpu = process_time()
    act()
    return Lap((perf_counter() - wall) * 1000, (process_time() - cpu) * 1000)


def _peak_megabytes() -> float | None:
    if sys.platform == "win32":
        return None
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6
