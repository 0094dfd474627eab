"""Plays games on the fullest table by mouse events, with a stopwatch."""

import sys
from collections.abc import Callable, Iterator
from functools import partial
from time import perf_counter, process_time, sleep
from typing import NamedTuple

from PySide6.QtCore import QEventLoop, QTimer

from monumental_gui import starting
from monumental_gui.match import Match
from monumental_gui.ui.app.application import Application
from monumental_gui.ui.app.window import MainWindow
from monumental_gui.ui.bench.mouse import Mouse
from monumental_gui.ui.bench.painting import PaintCounter, paint_pending
from monumental_gui.ui.bench.start import SIZE
from monumental_gui.ui.kit import motion
from monumental_gui.ui.table.screen import TableScreen

_SEATS = ["human"] * 4 + ["automa"]
_MODULES = ["heroes", "monsters:6", "renaissance"]
_MAP = "great-fens"
_CLICKS_TO_A_REPAINT = 5
# Watching takes real time, so only some clicks' animations are played out.
_CLICKS_TO_A_WATCH = 30
# An animation's frames come more often than this.
_AT_REST_S = 0.1
# Banners and rings stand for a while after the last motion.
_SETTLING_MS = 4000


class Lap(NamedTuple):
    """In milliseconds: by the clock on the wall, and the work of all the process's threads."""

    wall: float
    cpu: float


class Played(NamedTuple):
    clicks: list[Lap]
    repaints: list[Lap]
    frames: list[Lap]
    # The most that the process has had resident by the game's end. None where the system does not tell.
    megabytes: float | None


class Trial(NamedTuple):
    games: list[Played]
    # The share of a core that a table takes while it waits for a person.
    idle_load: float


def play_games(games: int, most_clicks: int, idle_seconds: float) -> Trial:
    """In one window, each with a seed of its own. Every other game has animations, at the normal pace."""
    window = Application().make_window()
    window.resize(*SIZE)
    window.show()
    played = [_play(window, seed, seed % 2 == 1, most_clicks) for seed in range(games)]
    idle_load = _idle(window, idle_seconds)
    window.shut_down()
    return Trial(played, idle_load)


def _open(window: MainWindow, seed: int, animated: bool) -> TableScreen:
    pace = "normal" if animated else "instant"
    window.preferences.change(pace=pace, animations=animated, warn_before_ending=False)
    setup = starting.parse_setup(_SEATS, seed, modules=_MODULES, map=_MAP)
    window.play(Match(starting.start(setup, starting.content_of(setup.game))))
    assert window.table_screen
    return window.table_screen


def _play(window: MainWindow, seed: int, animated: bool, most_clicks: int) -> Played:
    screen = _open(window, seed, animated)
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
    frames: list[Lap] = []
    while not screen.session.over and len(clicks) < most_clicks:
        _pause(window)
        if len(clicks) % _CLICKS_TO_A_REPAINT == 0:
            repaints.append(_timed(repaint))
        mouse.aim()
        _pause(window)
        clicks.append(_timed(click))
        if animated and len(clicks) % _CLICKS_TO_A_WATCH == 1:
            frames += _watch(paints)
    _pause(window)
    _look_things_up(window, seed)
    return Played(clicks, repaints, frames, _peak_megabytes())


def _watch(paints: PaintCounter) -> Iterator[Lap]:
    """The work for each frame until the picture rests: moving things, and painting them."""
    last_frame = perf_counter()
    while perf_counter() - last_frame < _AT_REST_S:
        before = paints.count
        lap = _timed(paint_pending)
        if paints.count > before:
            last_frame = perf_counter()
            yield lap
        sleep(0.002)


def _look_things_up(window: MainWindow, seed: int) -> None:
    """The charts, a page of the rules, and a card, which is another after each game."""
    assert window.table_screen
    cards = list(window.table_screen.match.game.rules.cards)
    overlays = window.overlays
    for show in (
        overlays.show_charts,
        partial(overlays.show_help, "monumental#Wonders"),
        partial(overlays.show_help, f"card:{cards[seed * 7 % len(cards)]}"),
    ):
        show()
        paint_pending()
        overlays.leave()


def _idle(window: MainWindow, seconds: float) -> float:
    """With the pointer on something that glows, after a first move."""
    mouse = Mouse(_open(window, 0, animated=True), 0)
    mouse.aim()
    mouse.click()
    mouse.aim()
    _run_events(min(_SETTLING_MS, seconds * 1000))
    lap = _timed(partial(_run_events, seconds * 1000))
    return lap.cpu / lap.wall


def _run_events(milliseconds: float) -> None:
    loop = QEventLoop()
    QTimer.singleShot(round(milliseconds), loop.quit)
    loop.exec()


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
