"""Keeps the window alive while a pack's photos are read, which takes seconds if they are full-size."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QProgressBar, QProgressDialog

from monumental_gui.engine import GameError
from monumental_gui.engine.words import tr
from monumental_gui.ui.kit import theme

_UNNOTICED_MS = 400


@contextmanager
def progress_shown() -> Iterator[Callable[[int, int], None]]:
    """Gives a `progress` for `read_bundle`, which raises `GameError` once the player cancels."""
    dialog = QProgressDialog(QApplication.activeWindow(), minimumDuration=_UNNOTICED_MS, autoReset=False)
    dialog.setWindowTitle(tr("Reading the pack"))
    dialog.setProperty("sheet", True)
    dialog.setMinimumWidth(theme.scaled(380))
    # The words already say how far it is.
    dialog.setBar(QProgressBar(dialog, textVisible=False))
    dialog.setWindowModality(Qt.WindowModality.ApplicationModal)

    def advance(done: int, total: int) -> None:
        dialog.setLabelText(
            tr("Scaling down picture {number} of {total}…").format(number=done + 1, total=total)
        )
        dialog.setMaximum(total)
        # In a modal dialog, this also handles the window's events.
        dialog.setValue(done)
        if dialog.wasCanceled():
            raise GameError(tr("Reading its pictures was cancelled."))

    try:
        yield advance
    finally:
        dialog.reset()
        dialog.deleteLater()
