"""Shows what the computer has done a frame at a time, at the player's pace."""

from collections import deque
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from monumental_gui.engine import AnyGame
from monumental_gui.ui.settings import Preferences

DWELL_MS = 950


class PlaybackFrame(NamedTuple):
    game: AnyGame
    # How many of the match's events have happened by then.
    event_count: int


class Playback(QObject):
    """The match has already moved on; the first of the `frames` is what the player sees meanwhile."""

    stepped = Signal()

    def __init__(self, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self.frames: deque[PlaybackFrame] = deque()
        self._preferences = preferences
        self._timer = QTimer(self, singleShot=True, interval=DWELL_MS)
        self._timer.timeout.connect(self.step)

    @property
    def wanted(self) -> bool:
        return self._preferences.now.pace != "instant"

    def run(self) -> None:
        """Dwells on the first frame for as long as the pace says."""
        if not self.wanted:
            self.frames.clear()
        if not self.frames or self._preferences.now.pace == "step":
            self.halt()
        elif not self._timer.isActive():
            self._timer.start()

    def halt(self) -> None:
        self._timer.stop()

    def step(self) -> None:
        self.halt()
        if self.frames:
            self.frames.popleft()
            self.stepped.emit()

    def drop(self) -> None:
        self.halt()
        self.frames.clear()
