"""One animation of one item."""

from collections.abc import Callable

import shiboken6
from PySide6.QtCore import QEasingCurve, QObject, QVariantAnimation


class Tween(QVariantAnimation):
    """Calls `step` with 0 up to 1, then `done`. In a group it may outlive its item, and then does nothing."""

    def __init__(
        self,
        item: QObject,
        milliseconds: int,
        step: Callable[[float], object],
        done: Callable[[], object] | None,
        curve: QEasingCurve.Type,
    ) -> None:
        super().__init__(item)
        self._item = item
        self._step = step
        self._done = done
        self._finished = False
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.setDuration(milliseconds)
        self.setEasingCurve(curve)
        self.valueChanged.connect(self._advance)
        self.finished.connect(self.finish)

    @property
    def over(self) -> bool:
        return self._finished or not (shiboken6.isValid(self) and shiboken6.isValid(self._item))

    def finish(self) -> None:
        """Jump to the end."""
        if self.over:
            return
        self._finished = True
        if self.group() is None:
            self.stop()
            self.deleteLater()
        self._step(1.0)
        if self._done:
            self._done()

    def _advance(self, share: float) -> None:
        if not self.over:
            self._step(share)
