"""Plays the real window with a real pointer and keyboard, and checks each step against the twin."""

import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import mkdtemp

from PIL import ImageChops
from PySide6.QtCore import QPoint

from checks import require
from checks.desktop import Desktop, Running, comes_true, started
from checks.program import Program
from checks.twin import Twin
from monumental_gui.match import SUFFIX, Match, SaveError

# The share of pixels that may differ plainly, for the sake of a clock or a blinking caret.
_MOST_DIFFERENCE = 0.002
_PLAINLY = 40
# A click this near the last one, within a second, would be part of a double click.
_NEAR = 12
_MOST_MOVES = 80


class Player:
    def __init__(self, program: Program, desktop: Desktop, running: Running, twin: Twin) -> None:
        self._program = program
        self._desktop = desktop
        self._running = running
        self.twin = twin
        self._window = desktop.windows()[0]
        self._last_click = QPoint()
        self._rest = QPoint(self._window.width - 2, 2)
        self.clicks = 0

    def click(self, *keys: Hashable) -> None:
        """Clicks spots or controls by their keys, and takes the pointer away again so that no tip opens."""
        for key in keys:
            point = self.twin.point_of(key)
            self._click_at(point)
            self.twin.click(point, self._rest)
            self._keep_up(f"a click on {key!r}")

    def interrupt(self, key: Hashable) -> None:
        """Clicks a spot that starts a process, and at once presses Escape. The twin does neither."""
        self._click_at(self.twin.point_of(key))
        if not self._comes_true(self._running.workers):
            self._fail(f"A click on {key!r} started no process")
        self._desktop.press("Escape")
        if not self._comes_true(lambda: not self._running.workers()):
            self._fail(f"Escape did not end what {key!r} had started")
        self.sees(f"the table after {key!r} was cancelled")

    def save_as(self, name: str) -> Match:
        """Through the system's file dialog, which the twin does not open. Returns what the file holds."""
        self._desktop.press("Ctrl+S")
        if not self._comes_true(lambda: len(self._desktop.windows()) > 1):
            self._fail("No file dialog opened")
        # A dialog is shown before it listens.
        time.sleep(1)
        self._desktop.press("Home")
        self._desktop.xdotool("key", "shift+End", "type", "--delay", 100, self._program.known_home / name)
        self._desktop.press("Return")
        if not self._comes_true((self._program.home / name).exists):
            self._fail(f"{name} was not written")
        self._keep_up("saving")
        return Match.load(self._program.home / name)

    def press(self, *names: str) -> None:
        """Presses keys by names that Qt and X share, such as "Ctrl+N", "F1", "Escape" or "7"."""
        for name in names:
            self._desktop.press(name)
            self.twin.press(name)
            if self.twin.window.isVisible():
                self._keep_up(f"pressing {name}")

    def start_game(self, seed: int) -> None:
        """On the set-up screen."""
        self.click("seed")
        self.press(*str(seed), "Return")
        self.sees("the set-up")
        self.click("start")
        self.sees("the new game")

    def play_round(self) -> None:
        """Plays a turn, and waits until the computer has played too."""
        match = self.twin.table.match
        round = match.game.state.round
        for _ in range(_MOST_MOVES):
            before = match.decisions
            for key in self.twin.next_move():
                if match.decisions == before:
                    self.click(key)
            if match.game.decision is None or match.game.state.round > max(round, 1):
                self.sees(f"the table after round {round}")
                return
        self._fail(f"Round {round} did not end")

    def sees(self, what: str) -> None:
        """The foremost window comes to look like the twin's."""
        if not self._comes_true(lambda: self._difference() <= _MOST_DIFFERENCE):
            self._fail(f"{self._difference():.2%} of the pixels are wrong in {what}")

    def quit(self) -> None:
        self.press("Ctrl+Q")
        require(comes_true(lambda: self._running.process.poll() is not None), "It did not quit.")
        require(comes_true(lambda: not self._running.processes()), "It left a process behind.")
        status = self._running.process.returncode
        printed = self._running.printed()
        require(status == 0 and "Traceback" not in printed, f"It ended with status {status}:\n{printed}")

    def _click_at(self, point: QPoint) -> None:
        if (point - self._last_click).manhattanLength() < _NEAR:
            time.sleep(1)
        self._last_click = point
        move = ("mousemove", "--window", self._window.id)
        self._desktop.xdotool(*move, point.x(), point.y(), "click", 1, *move, self._rest.x(), self._rest.y())
        self.clicks += 1

    def _keep_up(self, gesture: str) -> None:
        if not self._comes_true(self._has_saved_the_same):
            self._fail(f"After {gesture}, its autosaves are not the games that they should be")
        if not self._comes_true(self._has_the_same_windows):
            self._fail(f"After {gesture}, its windows are {self._desktop.windows()}")

    def _has_the_same_windows(self) -> bool:
        windows = self._desktop.windows()
        return len(windows) == len(self.twin.windows()) and windows[0] == self._window

    def _has_saved_the_same(self) -> bool:
        saves = self.twin.window.saves
        saves.flush()
        return _autosaved(self._program.data) == _autosaved(saves.library.home)

    def _difference(self) -> float:
        seen = self._desktop.picture(self._desktop.windows()[-1])
        meant = self.twin.picture()
        counts = ImageChops.difference(seen.convert("L"), meant.convert("L")).histogram()
        return sum(counts[_PLAINLY:]) / sum(counts)

    def _comes_true(self, condition: Callable[[], object]) -> bool:
        def is_settled() -> object:
            printed = self._running.printed()
            require(self._running.process.poll() is None, f"It has stopped:\n{printed}")
            require("Traceback" not in printed, f"It has met a fault:\n{printed}")
            return condition()

        return comes_true(is_settled)

    def _fail(self, complaint: str) -> None:
        folder = Path(mkdtemp(prefix="monumental-check-"))
        self._desktop.picture(self._window).save(folder / "seen.png")
        self.twin.picture().save(folder / "meant.png")
        require(False, f"{complaint}. See the pictures in {folder}.\n{self._running.printed()}")


def _autosaved(data: Path) -> set[str]:
    """The digests of the games. One whose file is being replaced at this moment is left out."""
    digests = set()
    for path in data.glob(f"autosaves/*/*{SUFFIX}"):
        with suppress(SaveError):
            digests.add(Match.load(path).game.digest())
    return digests


@contextmanager
def sitting(program: Program, desktop: Desktop, twins_data: Path, save: str = "") -> Iterator[Player]:
    """Starts the program, on a save in its home if one is named, and quits it afterwards."""
    with started(program, desktop, *filter(None, [save])) as running:
        comes_true(lambda: desktop.windows() or running.process.poll() is not None)
        require(windows := desktop.windows(), f"No window opened:\n{running.printed()}")
        twin = Twin(twins_data, (windows[0].width, windows[0].height), program.home / save if save else None)
        player = Player(program, desktop, running, twin)
        player.sees("the first screen")
        yield player
        player.quit()
