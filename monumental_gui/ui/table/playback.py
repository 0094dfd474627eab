"""Shows the others' turns a frame at a time, at the player's pace."""

from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from monumental_gui.engine import AnyGame
from monumental_gui.ui.kit.scene.director import Director
from monumental_gui.ui.settings import Preferences
from monumental_gui.ui.table.chronicle import Chronicle

GLANCE_MS = 450
LETTER_MS = 14
# The stillness after a frame's motion.
BREATH_MS = 150


class PlaybackFrame(NamedTuple):
    game: AnyGame
    # How many of the match's events have happened by then.
    event_count: int
    # It has nothing to tell, and passes as soon as its motion is over, at any pace.
    fleeting: bool = False


class Playback(QObject):
    """The match has already moved on; the first of the `frames` is what the player sees meanwhile."""

    stepped = Signal()

    def __init__(self, preferences: Preferences, director: Director, chronicle: Chronicle) -> None:
        super().__init__(director)
        self.frames: deque[PlaybackFrame] = deque()
        # Whether the player has asked to see these frames again.
        self.is_rerun = False
        self._preferences = preferences
        self._director = director
        self._chronicle = chronicle
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.step)

    @property
    def wanted(self) -> bool:
        return self.is_rerun or self._preferences.now.pace != "instant"

    @property
    def waits_for_player(self) -> bool:
        """Whether the frame on show stays until the player steps on."""
        return bool(self.frames) and self._preferences.now.pace == "step" and not self.frames[0].fleeting

    def rerun(self, frames: Iterable[PlaybackFrame]) -> None:
        self.halt()
        self.frames = deque(frames)
        self.is_rerun = bool(self.frames)

    def let_finish(self, game: AnyGame, event_count: int) -> None:
        """Keeps the game on show as it is now, if it is still in motion, though it is about to change."""
        if self.wanted and not self.frames and self._director.busy:
            self.frames.append(PlaybackFrame(game.clone(), event_count, fleeting=True))

    def run(self) -> None:
        """Dwells on the first frame, which is on show, for as long as it needs."""
        if not self.frames or self.waits_for_player:
            self.halt()
        elif not self._timer.isActive():
            self._timer.start(self._dwell_ms(self.frames[0]))

    def halt(self) -> None:
        self._timer.stop()

    def step(self) -> None:
        self.halt()
        if self.frames:
            self.frames.popleft()
            self.is_rerun = self.is_rerun and bool(self.frames)
            self.stepped.emit()

    def drop(self) -> None:
        self.rerun(())

    def _dwell_ms(self, frame: PlaybackFrame) -> int:
        """Until its beats are over, and its line in the bar has been read."""
        if frame.fleeting:
            return self._director.remaining_ms
        line = self._chronicle.latest
        letters = len(str(line.name)) if line and line.entry == frame.event_count - 1 else 0
        return max(GLANCE_MS + LETTER_MS * letters, self._director.remaining_ms + BREATH_MS)
