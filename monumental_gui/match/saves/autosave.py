"""Keeps a match on disk as it is played, without making the player wait."""

import atexit
import os
import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from secrets import token_hex
from threading import Condition, Thread

from monumental_gui.engine.words import tr
from monumental_gui.match.files import FileInUse, SaveError, exists, unwritable, write_atomically
from monumental_gui.match.match import Match
from monumental_gui.match.saves.listing import EARLIER, listed, saves_in
from monumental_gui.match.saves.pictures import PictureStore, needed_by
from monumental_gui.match.saves.read import read_heading
from monumental_gui.match.saves.write import SUFFIX, Origin, Saved, encode

EARLIER_COPIES = 5
# The writer holds back for so long, so as not to take the interpreter while the move is being shown.
_PAUSE_SECONDS = 0.06
_RETRY_SECONDS = 2
# For so long, a file that another program holds is no cause for a message.
_PATIENCE_SECONDS = 30


class Autosave:
    """Writes to a file of its own in the match's folder, so two windows never overwrite each other.

    `on_error` is called on the writer's thread, once for each run of failures.
    """

    def __init__(
        self, match: Match, folder: Path, store: PictureStore, on_error: Callable[[SaveError], None]
    ) -> None:
        self.path = folder / f"{token_hex(4)}{SUFFIX}"
        # Why the latest write failed, or None if it did not.
        self.error: SaveError | None = None
        self._failing_since = 0.0
        self._told = False
        self._match = match
        self._store = store
        self._has_kept_pictures = False
        self._on_error = on_error
        self._origin = match.origin
        self._changed = Condition()
        self._latest: Saved | None = None
        self._waiting = self._writing = self._urgent = self._closed = False
        self._writer = Thread(target=self._keep_writing, name="autosave", daemon=True)
        self._writer.start()
        atexit.register(self.close)

    def save(self) -> None:
        """Call after every change. Returns at once; of changes in quick succession the last is written."""
        saved = self._match.saved()
        with self._changed:
            self._latest = saved
            self._waiting = not self._closed
            self._changed.notify_all()

    def flush(self) -> None:
        """Waits until the last `save` has been written, or has failed."""
        with self._changed:
            self._urgent = True
            self._changed.notify_all()
            self._changed.wait_for(lambda: not self._waiting and not self._writing)
            self._urgent = False

    def secure(self) -> None:
        """Writes the match again if no file holds it, and waits. `error` then tells if it is lost."""
        self.flush()
        if self.error or self._has_vanished():
            # The caller does the telling.
            self._told = True
            self.save()
            self.flush()

    def close(self) -> None:
        """Writes what is outstanding, and stops."""
        atexit.unregister(self.close)
        self.secure()
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        self._writer.join()

    def _has_vanished(self) -> bool:
        if self._latest:
            return not exists(self.path)
        if (origin := self._origin) is None:
            return False
        # A finished game from elsewhere was only looked at, and must not become one of the player's.
        is_visitor = origin.summary.over and origin.path.parent != self.path.parent
        return not (is_visitor or _is_unchanged(origin) or self._is_taken_up())

    def _is_taken_up(self) -> bool:
        """Whether another window has played on, and retired the file."""
        played = self._match.played
        return any(played is None or other.saved > played for other in listed(saves_in(self.path.parent)))

    def _keep_writing(self) -> None:
        while saved := self._next():
            try:
                self._write(saved)
                self.error = None
                self._told = False
            except Exception as error:
                # Whatever went wrong, the writer must live to try again.
                self._report(error)

    def _next(self) -> Saved | None:
        with self._changed:
            self._writing = False
            self._changed.notify_all()
            retry = _RETRY_SECONDS if self.error else None
            if not self._changed.wait_for(lambda: self._waiting or self._closed, retry):
                self._waiting = True
            self._changed.wait_for(lambda: self._urgent or self._closed, _PAUSE_SECONDS)
            self._writing = self._waiting
            self._waiting = False
            return self._latest if self._writing else None

    def _report(self, error: Exception) -> None:
        if self.error is None:
            self._failing_since = time.monotonic()
        if isinstance(error, OSError):
            error = unwritable(self.path, error)
        if not isinstance(error, SaveError):
            error = SaveError(self.path, tr("It cannot be written: {cause}.").format(cause=repr(error)))
        self.error = error
        may_pass = isinstance(error, FileInUse) and time.monotonic() - self._failing_since < _PATIENCE_SECONDS
        if not (self._told or may_pass):
            self._told = True
            with suppress(Exception):
                self._on_error(self.error)

    def _write(self, saved: Saved) -> None:
        data = encode(saved)
        earlier = self.path.parent / EARLIER
        # Whatever has removed the file may have taken the pictures too.
        self._has_kept_pictures &= exists(self.path)
        earlier.mkdir(parents=True, exist_ok=True)
        # The copies are a second line of defence, and never stand in the way of the save itself.
        with suppress(OSError):
            _copy(self.path, self._copy_name())
        write_atomically(self.path, data)
        with suppress(OSError):
            self._retire_origin()
        with suppress(OSError):
            for stale in saves_in(earlier)[:-EARLIER_COPIES]:
                stale.unlink()
        # Last, so that a disk with room for the game alone still gets that.
        if not self._has_kept_pictures:
            self._store.keep(needed_by(saved.game), self.path.parent)
            self._has_kept_pictures = True

    def _copy_name(self) -> Path:
        return self.path.parent / EARLIER / f"{time.time_ns():020}-{self.path.name}"

    def _retire_origin(self) -> None:
        """The autosave that play resumed from becomes an earlier copy, unless it has moved on since."""
        origin = self._origin
        if origin and origin.path.parent.samefile(self.path.parent) and _is_unchanged(origin):
            origin.path.replace(self._copy_name())
        # Not reached after a failure, so the next write tries again.
        self._origin = None


def _is_unchanged(origin: Origin) -> bool:
    heading = read_heading(origin.path)
    return heading is not None and heading.seal == origin.seal


def _copy(source: Path, target: Path) -> None:
    try:
        os.link(source, target)
    except OSError:
        shutil.copyfile(source, target)
