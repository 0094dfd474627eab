"""An X display of our own, and programs on it."""

import os
import shlex
import signal
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import IO, NamedTuple

from PIL import Image, ImageGrab

from checks import require
from checks.program import PATIENCE, Program

SIZE = (1366, 768)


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
        variables = os.environ | {"DISPLAY": self.display}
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

    def picture(self, window: Window) -> Image.Image:
        box = (window.left, window.top, window.left + window.width, window.top + window.height)
        return ImageGrab.grab(box, xdisplay=self.display)


class Running(NamedTuple):
    process: subprocess.Popen[bytes]
    output: IO[bytes]

    def printed(self) -> str:
        self.output.seek(0)
        return self.output.read().decode(errors="replace")

    def processes(self) -> list[int]:
        """It and all that it started, even those that have outlived it."""
        alive = []
        for stat in Path("/proc").glob("[0-9]*/stat"):
            with suppress(OSError):
                state, _, _, session, *_ = stat.read_bytes().rpartition(b")")[2].split()
                if int(session) == self.process.pid and state != b"Z":
                    alive.append(int(stat.parent.name))
        return alive


@contextmanager
def new_desktop() -> Iterator[Desktop]:
    with TemporaryDirectory() as folder:
        screen = ["-screen", "0", f"{SIZE[0]}x{SIZE[1]}x24", "-dpi", "96", "-fbdir", folder, "-nocursor"]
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
    with (
        TemporaryFile("a+b") as output,
        subprocess.Popen(
            [*program.command, *arguments],
            cwd=program.home,
            env=variables,
            stdout=output,
            stderr=output,
            start_new_session=True,
        ) as process,
    ):
        running = Running(process, output)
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
