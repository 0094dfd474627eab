"""An X display of our own, and programs on it."""

import os
import shlex
import signal
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from PIL import Image, ImageGrab

from checks import require
from checks.program import PATIENCE, Program
from monumental_gui import audio

SIZE = (1366, 768)
# The sound process has two of its own, and the null device adds two.
_THREADS_WHILE_SOUNDING = 4


class Window(NamedTuple):
    id: str
    left: int
    top: int
    width: int
    height: int


class Desktop(NamedTuple):
    display: str
    # The screen's pixels, which Xvfb keeps in a file.
    frame_buffer: Path

    def xdotool(self, *words: object) -> str:
        command = ["xdotool", *map(str, words)]
        variables = os.environ | {"DISPLAY": self.display, "LC_ALL": "C.UTF-8"}
        return subprocess.run(command, env=variables, capture_output=True, text=True, timeout=PATIENCE).stdout

    def windows(self) -> list[Window]:
        """The game's visible ones, the oldest first."""
        found = self.xdotool(
            "search", "--onlyvisible", "--class", "monumental", "getwindowgeometry", "--shell", "%@"
        )
        values = [word.partition("=")[2] for word in shlex.split(found)]
        rows = (values[at : at + 5] for at in range(0, len(values), 6))
        return sorted(
            (Window(id, *map(int, place)) for id, *place in rows), key=lambda window: int(window.id)
        )

    def press(self, name: str) -> None:
        """A key, in the foremost window. There is no window manager to hand out the focus."""
        # To X, a capital means Shift too.
        key = name[:-1] + name[-1].lower()
        self.xdotool("windowfocus", "--sync", self.windows()[-1].id, "key", key)

    def picture(self, window: Window) -> Image.Image:
        box = (window.left, window.top, window.left + window.width, window.top + window.height)
        return ImageGrab.grab(box, xdisplay=self.display)


class Running:
    def __init__(self, process: subprocess.Popen[bytes], home: Path) -> None:
        assert process.stdout
        self.process = process
        self._home = home
        self._output = process.stdout
        self._printed = b""
        os.set_blocking(self._output.fileno(), False)

    def printed(self) -> str:
        self._printed += self._output.read() or b""
        return self._printed.decode(errors="replace")

    def processes(self) -> list[int]:
        """It and all that it started, even those that have outlived it."""
        alive = []
        for stat in Path("/proc").glob("[0-9]*/stat"):
            with suppress(OSError):
                state, _, _, session, *_ = stat.read_bytes().rpartition(b")")[2].split()
                if state != b"Z" and (int(session) == self.process.pid or self._works_at_home(stat.parent)):
                    alive.append(int(stat.parent.name))
        return alive

    def workers(self) -> list[int]:
        """Those of its processes that `multiprocessing` has started to do work."""
        return self._started_with("--multiprocessing-fork")

    def is_sounding(self) -> bool:
        """Whether its sound process has the audio device open."""
        for id in self._started_with(audio.PROCESS_FLAG, audio.__name__):
            with suppress(OSError):
                return len(list(Path(f"/proc/{id}/task").iterdir())) >= _THREADS_WHILE_SOUNDING
        return False

    def _started_with(self, *arguments: str) -> list[int]:
        found = []
        for id in self.processes():
            with suppress(OSError):
                command = os.fsdecode(Path(f"/proc/{id}/cmdline").read_bytes())
                if any(argument in command for argument in arguments):
                    found.append(id)
        return found

    def _works_at_home(self, process: Path) -> bool:
        """Wine gives each child of a windowed program a session of its own, but the folder is inherited."""
        return (process / "cwd").samefile(self._home)


@contextmanager
def new_desktop(size: tuple[int, int] = SIZE) -> Iterator[Desktop]:
    with TemporaryDirectory() as folder:
        screen = ["-screen", "0", f"{size[0]}x{size[1]}x24", "-dpi", "96", "-fbdir", folder, "-nocursor"]
        command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", *screen]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
            try:
                number = xvfb.stdout.readline().strip() if xvfb.stdout else ""
                require(number, f"This did not start: {shlex.join(command)}")
                yield Desktop(f":{number}", Path(folder, "Xvfb_screen0"))
            finally:
                xvfb.terminate()


@contextmanager
def started(program: Program, desktop: Desktop, *arguments: str) -> Iterator[Running]:
    """Whatever is left of it afterwards is ended."""
    variables = program.environment() | {"DISPLAY": desktop.display, "QT_QPA_PLATFORM": "xcb"}
    # Pipes, because Python under Wine rejects a plain file as one of its streams.
    with subprocess.Popen(
        [*program.command, *arguments],
        cwd=program.home,
        env=variables,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        start_new_session=True,
    ) as process:
        running = Running(process, program.home)
        try:
            yield running
        finally:
            for id in running.processes():
                with suppress(ProcessLookupError):
                    os.kill(id, signal.SIGKILL)


def comes_true(condition: Callable[[], object]) -> bool:
    deadline = time.monotonic() + PATIENCE
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.05)
    return True
