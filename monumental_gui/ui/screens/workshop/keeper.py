"""Keeps what is not saved in the data folder, and offers what an earlier run has left there."""

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from secrets import token_hex
from threading import Thread

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from monumental_gui.engine.disk import why_unwritable
from monumental_gui.engine.words import tr
from monumental_gui.ui.kit.widgets.dialogs import tell
from monumental_gui.ui.screens.workshop.filing import Filing
from monumental_gui.workshop import recovery
from monumental_gui.workshop.recovery import Unsaved

# Counted from the first edit, so that steady typing is kept too.
_DELAY_MS = 700


class DraftKeeper(QObject):
    """A window holds a lock on its draft's folder, so no other offers it or writes there."""

    trouble_changed = Signal()

    def __init__(self, filing: Filing, screen: Callable[[], QWidget]) -> None:
        super().__init__(filing)
        self._screen = screen
        self._filing = filing
        # Why the draft could not be kept, the last time that it was tried.
        self.trouble = ""
        self._folder = recovery.drafts_folder() / f"{time.time_ns()}-{token_hex(4)}"
        self._lock = _lock_of(self._folder)
        self._writer: Thread | None = None
        self._delay = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._delay.timeout.connect(self._hand_over)

    def keep_soon(self) -> None:
        if not self._delay.isActive():
            self._delay.start()

    def keep_now(self) -> None:
        self._delay.stop()
        self._await_writer()
        self._write(self._unsaved())

    def is_at_risk(self) -> bool:
        self.keep_now()
        return bool(self.trouble)

    def close(self) -> None:
        self.keep_now()
        self._lock.unlock()

    def offer_abandoned(self, then: Callable[[], object]) -> None:
        """The latest that no running window holds. `then` follows if it is taken up."""
        for folder in recovery.draft_folders():
            lock = _lock_of(folder)
            if folder != self._folder and lock.tryLock(0):
                unsaved = recovery.recover(folder)
                lock.unlock()
                if unsaved:
                    self._offer(folder, unsaved, then)
                    return

    def _offer(self, folder: Path, unsaved: Unsaved, then: Callable[[], object]) -> None:
        def take_up() -> None:
            self._filing.restore(unsaved)
            self.keep_now()
            if not self.trouble:
                recovery.forget(folder)
            then()

        if unsaved.path:
            words = tr("Your last changes to “{pack}” were not saved.").format(pack=unsaved.path.stem)
        else:
            words = tr("The pack that you last worked on was not saved.")
        answers = {tr("Go on with it"): take_up, tr("Discard the changes"): lambda: recovery.forget(folder)}
        tell(self._screen(), tr("Workshop"), words, answers)

    def _unsaved(self) -> Unsaved | None:
        return None if self._filing.is_saved else self._filing.unsaved()

    def _hand_over(self) -> None:
        if self._writer and self._writer.is_alive():
            self._delay.start()
        else:
            self._writer = Thread(target=self._write, args=(self._unsaved(),), name="draft")
            self._writer.start()

    def _await_writer(self) -> None:
        if self._writer:
            self._writer.join()

    def _write(self, unsaved: Unsaved | None) -> None:
        """Mostly on the writer's thread, so that no key waits for the disk."""
        trouble = ""
        if unsaved is None:
            recovery.forget(self._folder)
            self._lock.unlock()
        else:
            with suppress(OSError):
                self._folder.parent.mkdir(parents=True, exist_ok=True)
            if not self._lock.isLocked():
                self._lock.tryLock(0)
            try:
                recovery.keep(self._folder, unsaved)
            except OSError as error:
                trouble = why_unwritable(error)
        if trouble != self.trouble:
            self.trouble = trouble
            self.trouble_changed.emit()


def _lock_of(folder: Path) -> QLockFile:
    lock = QLockFile(f"{folder}.lock")
    # It is stale only once its process is gone, however long that takes.
    lock.setStaleLockTime(0)
    return lock
