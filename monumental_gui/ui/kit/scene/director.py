"""Turns what has happened into a sequence, one beat after another."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from weakref import WeakSet

import shiboken6
from PySide6.QtCore import (
    QAbstractAnimation,
    QObject,
    QParallelAnimationGroup,
    QPauseAnimation,
    QSequentialAnimationGroup,
    QTimer,
    Signal,
)

from monumental_gui.ui.kit import sound as sounds
from monumental_gui.ui.kit.scene.tween import Tween

# Of the sounds that would begin at once, only the weightiest is heard. Those not named here weigh least.
_WEIGHTY: tuple[sounds.Name, ...] = (
    *("build", "turn", "policy", "hero", "conquest"),
    *("lead", "wonder", "monster", "era", "strike", "victory"),
)


class Beat:
    """What happens together."""

    def __init__(self, sound: sounds.Name | None = None) -> None:
        self.sound = sound
        self.cues: list[Callable[[], object]] = []
        self.tweens: list[Tween] = []
        self.least_ms = 0

    @property
    def takes_time(self) -> bool:
        return bool(self.tweens or self.least_ms)


class Director(QObject):
    """A stage's `director`. Nothing waits for it but the playback of the others' turns::

        with stage.director.beat(sound="wonder"):
            motion.pulse(spot)
            stage.announce(tr("A Wonder rises"))

    The animations begun in a beat take their first pose at once, and play together when the beats before
    them are done. A beat opened within another is a beat of its own, after what the outer has so far.
    """

    rested = Signal()  # The last beat is over, or has been skipped.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.gathering: Beat | None = None
        self._beats: list[Beat] = []
        self._begun = 0
        self._sequence: QSequentialAnimationGroup | None = None
        self._sounds_due: list[sounds.Name] = []
        self._sound_timer = QTimer(self, singleShot=True, interval=0)
        self._sound_timer.timeout.connect(self._play_sound)

    @property
    def busy(self) -> bool:
        return self._sequence is not None

    @property
    def remaining_ms(self) -> int:
        return self._sequence.duration() - self._sequence.currentTime() if self._sequence else 0

    @contextmanager
    def beat(self, sound: sounds.Name | None = None) -> Iterator[None]:
        nested = self.gathering is not None
        self._close_beat()
        self.gathering = Beat(sound)
        try:
            yield
        finally:
            self._close_beat()
            self.gathering = Beat() if nested else None

    def cue(self, action: Callable[[], object]) -> None:
        """Do this as the open beat begins, even if it is skipped; outside a beat, at once."""
        if self.gathering:
            self.gathering.cues.append(action)
        else:
            action()

    def hold(self, milliseconds: int) -> None:
        """Make the open beat last at least so long. `motion.duration` gives a time at the player's pace."""
        if self.gathering:
            self.gathering.least_ms = max(self.gathering.least_ms, milliseconds)

    def skip(self) -> None:
        """Jump to the end. The cues of the beats passed over are still given, but not their sounds."""
        if self._sequence is None:
            return
        sequence, beats = self._sequence, self._beats
        self._sequence = None
        self._beats = []
        self._begun = 0
        sequence.stop()
        sequence.deleteLater()
        for beat in beats:
            _give_cues(beat)
            for tween in beat.tweens:
                tween.finish()
        self.rested.emit()

    def _close_beat(self) -> None:
        beat, self.gathering = self.gathering, None
        if beat is None:
            return
        if beat.takes_time or (self.busy and (beat.sound or beat.cues)):
            self._queue(beat)
        else:
            self._begin(beat)

    def _queue(self, beat: Beat) -> None:
        together = QParallelAnimationGroup()
        together.addAnimation(QPauseAnimation(beat.least_ms))
        for tween in beat.tweens:
            if not tween.over:
                together.addAnimation(tween)
        self._beats.append(beat)
        if self._sequence is None:
            _directors.add(self)
            self._sequence = QSequentialAnimationGroup(self)
            self._sequence.currentAnimationChanged.connect(self._catch_up)
            self._sequence.finished.connect(self.skip)
        self._sequence.addAnimation(together)
        if self._sequence.state() == QAbstractAnimation.State.Stopped:
            self._sequence.start()

    def _catch_up(self, current: QAbstractAnimation) -> None:
        while self._sequence and self._begun <= self._sequence.indexOfAnimation(current):
            self._begun += 1
            self._begin(self._beats[self._begun - 1])

    def _begin(self, beat: Beat) -> None:
        if beat.sound:
            self._sounds_due.append(beat.sound)
            self._sound_timer.start()
        _give_cues(beat)

    def _play_sound(self) -> None:
        sounds.play(max(self._sounds_due, key=_weight))
        self._sounds_due.clear()


_directors: WeakSet[Director] = WeakSet()


def skip_all() -> None:
    for director in filter(shiboken6.isValid, list(_directors)):
        director.skip()


def _weight(sound: sounds.Name) -> int:
    return _WEIGHTY.index(sound) if sound in _WEIGHTY else -1


def _give_cues(beat: Beat) -> None:
    while beat.cues:
        beat.cues.pop(0)()
