"""Plays the real window with a real pointer and keyboard, and checks each step against the twin."""

import shutil
import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import mkdtemp

from PIL import Image, ImageChops
from PySide6.QtCore import QPoint
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu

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
_MOST_TABS = 60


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
        self._answer_file_dialog(name)
        if not self._comes_true((self._program.documents / name).exists):
            self._fail(f"{name} was not written")
        self._keep_up("saving")
        return Match.load(self._program.documents / name)

    def choose_photo(self, name: str) -> None:
        """Through the system's file dialog. The twin has the file dropped on its card instead."""
        self._tab_to("picture:choose")
        self._desktop.press("space")
        self._answer_file_dialog(name)
        self.twin.drop_on_card(self._program.documents / name)
        self.sees("the photo to crop")

    def watch_a_quick_game(self) -> None:
        """The games go on until they are stopped, so the twin goes first, and the window follows it."""
        button = self.twin.point_of("quick-games")
        self.twin.click(button, self._rest)
        self.twin.await_quick_game()
        meant = self.twin.picture()
        self.twin.click(button, self._rest)
        self._click_at(button)
        if not self._comes_true(lambda: self._difference(meant) <= _MOST_DIFFERENCE):
            self._fail("The result of the first quick game was not shown")
        self._click_at(button)
        if not self._comes_true(lambda: not self._running.workers()):
            self._fail("The quick games did not stop")

    def deal_at_random(self, key: Hashable) -> None:
        """Clicks what begins a game with a seed of its own. The twin takes that game from the autosave."""
        earlier = _autosaves(self._program.data)
        self._click_at(self.twin.point_of(key))
        if not self._comes_true(lambda: _autosaves(self._program.data) - earlier):
            self._fail(f"A click on {key!r} began no game")
        dealt = max(_autosaves(self._program.data) - earlier)
        copy = self.twin.window.saves.library.home / dealt.relative_to(self._program.data)
        shutil.copytree(dealt.parent, copy.parent)
        self.twin.open(copy)
        self.sees("the game that was dealt")

    def hears(self, name: str) -> None:
        """Presses a key that makes a sound."""
        self.press(name)
        if not self._comes_true(self._running.is_sounding):
            self._fail(f"Pressing {name} made no sound")

    def open_menu(self, menu: QMenu) -> None:
        """One of the twin's menu bar, by the letter that is underlined in its language."""
        self.press(QKeySequence.mnemonic(menu.title()).toString())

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
        if not self._comes_true(lambda: self._difference(self.twin.picture()) <= _MOST_DIFFERENCE):
            self._fail(f"{self._difference(self.twin.picture()):.2%} of the pixels are wrong in {what}")

    def quit(self) -> None:
        self.press("Ctrl+Q")
        require(comes_true(lambda: self._running.process.poll() is not None), "It did not quit.")
        require(comes_true(lambda: not self._running.processes()), "It left a process behind.")
        status = self._running.process.returncode
        printed = self._running.printed()
        require(status == 0 and "Traceback" not in printed, f"It ended with status {status}:\n{printed}")

    def _tab_to(self, name: str) -> None:
        """That also scrolls it into view."""
        for _ in range(_MOST_TABS):
            self.press("Tab")
            if self.twin.window.focusWidget().objectName() == name:
                return
        self._fail(f"Tab does not reach {name!r}")

    def _answer_file_dialog(self, name: str) -> None:
        if not self._comes_true(lambda: len(self._desktop.windows()) > 1):
            self._fail("No file dialog opened")
        # A dialog is shown before it listens.
        time.sleep(1)
        self._desktop.press("Home")
        # xdotool lends one key to each letter that the keyboard lacks, so a busy program would misread it.
        delay = 20 if name.isascii() else 300
        self._desktop.xdotool("key", "shift+End", "type", "--delay", delay, name)
        self._desktop.press("Return")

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

    def _difference(self, meant: Image.Image) -> float:
        seen = self._desktop.picture(self._desktop.windows()[-1])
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


def _autosaves(data: Path) -> set[Path]:
    return set(data.glob(f"autosaves/*/*{SUFFIX}"))


def _autosaved(data: Path) -> set[str]:
    """The digests of the games. One whose file is being replaced at this moment is left out."""
    digests = set()
    for path in _autosaves(data):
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
