"""How soon the title screen is painted, beside an empty window.

Both are timed from outside, from the start of the process to pixels on the screen, in turns.
The empty QMainWindow is as large, and runs unfrozen on the Python and Qt that were bundled.
"""

import mmap
import sys
import time
from dataclasses import replace
from statistics import median
from typing import NamedTuple

from checks import require
from checks.desktop import SIZE, Desktop, new_desktop, started
from checks.program import PATIENCE, Program

TARGET = 2
# A busy machine must not fail a build, so only this does.
_FAR_OFF = 3 * TARGET
_RUNS = 9
_STILL_SECONDS = 1.5
# Some 2,000 bytes, spread over the screen.
_STRIDE = 2053
_EMPTY_WINDOW = f"""
from PySide6.QtWidgets import QApplication, QMainWindow
application, window = QApplication(), QMainWindow()
window.resize{SIZE}
window.show()
application.exec()
"""


class Times(NamedTuple):
    painted: float
    # When it had stopped changing: for the title, once its buttons are there.
    complete: float


def check(program: Program) -> None:
    empty = replace(program, command=(sys.executable, "-c", _EMPTY_WINDOW))
    with new_desktop() as desktop:
        # The first pair only warms the caches.
        pairs = [(_time(empty, desktop), _time(program, desktop)) for _ in range(_RUNS + 1)][1:]
    base = median(pair[0].painted for pair in pairs)
    painted, complete = map(median, zip(*(pair[1] for pair in pairs), strict=True))
    print(f"Medians of {_RUNS} starts; the target is {TARGET} times the empty window's")
    print(f"  Empty QMainWindow     {base * 1000:5.0f} ms")
    print(f"  Title painted         {painted * 1000:5.0f} ms, {painted / base:.2f} times")
    print(f"  Title with buttons    {complete * 1000:5.0f} ms, {complete / base:.2f} times")
    require(painted / base <= _FAR_OFF, "The title screen is far too slow.")


def _time(program: Program, desktop: Desktop) -> Times:
    with desktop.frame_buffer.open("rb") as file, mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ) as screen:
        # The last window takes a moment to go.
        time.sleep(0.2)
        blank = screen[::_STRIDE]
        began = time.perf_counter()
        frames = [(float(PATIENCE), blank)]
        with started(program, desktop) as running:
            while (now := time.perf_counter() - began) < frames[-1][0] + _STILL_SECONDS:
                if (frame := screen[::_STRIDE]) != frames[-1][1]:
                    frames.append((now, frame))
                require(running.process.poll() is None, "It stopped before it had painted.")
                time.sleep(0.002)
    final = frames[-1][1]
    require(whole := _unlike(blank, final), "It painted nothing.")
    return Times(
        next(when for when, frame in frames if _unlike(frame, final) < whole / 2),
        next(when for when, frame in frames if _unlike(frame, final) < whole / 100),
    )


def _unlike(one: bytes, other: bytes) -> int:
    return sum(left != right for left, right in zip(one, other, strict=True))
