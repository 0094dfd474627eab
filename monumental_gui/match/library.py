"""The player's own folder: autosaves, recent files and the records."""

import re
import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct

from monumental_gui.engine import Setup
from monumental_gui.home import user_home
from monumental_gui.match.autosave import EARLIER, Autosave
from monumental_gui.match.files import SaveError, read_at_most, unwritable, write_atomically
from monumental_gui.match.match import Match
from monumental_gui.match.parsing import read_heading
from monumental_gui.match.records import Records
from monumental_gui.match.saving import SUFFIX, Facts, Summary

MOST_REMEMBERED = 20


class Listing(NamedTuple):
    """A saved game as a list shows it."""

    path: Path
    saved: datetime
    match: Facts
    setup: Setup
    summary: Summary


class Remembered(Struct):
    version: int
    # The id of the match in each file, the latest first.
    files: dict[str, str]


class Library:
    """Its folder is `home`, else the variable MONUMENTAL_HOME, else the system's place for user data."""

    def __init__(self, home: Path | None = None) -> None:
        self.home = (home or user_home()).absolute()
        self.records = Records(self.home / "records.sqlite")
        self._autosaves = self.home / "autosaves"
        self._recent = self.home / "recent.json"

    def autosave(self, match: Match, on_error: Callable[[SaveError], None]) -> Autosave:
        return Autosave(match, self._autosaves / match.id, on_error)

    def recent(self) -> list[Listing]:
        """Autosaved games, finished or not, and remembered files, the latest first."""
        return _listed({*self._current(), *map(Path, self._remembered())})

    def remember(self, path: Path, match: Match) -> None:
        """Adds a file that was opened or saved to the recent ones. Failing to is not worth a message."""
        name = str(path.absolute())
        others = [entry for entry in self._remembered().items() if entry[0] != name]
        files = dict([(name, match.id), *others][:MOST_REMEMBERED])
        with suppress(OSError, SaveError, UnicodeError):
            self.home.mkdir(parents=True, exist_ok=True)
            write_atomically(self._recent, msgspec.json.encode(Remembered(1, files)))

    def is_autosave(self, path: Path) -> bool:
        return path.absolute().parent.parent == self._autosaves

    def discard(self, path: Path) -> None:
        """Deletes an autosave. Any other file is only taken off the list. Raises `SaveError`."""
        path = path.absolute()
        files = self._remembered()
        if files.pop(str(path), None):
            write_atomically(self._recent, msgspec.json.encode(Remembered(1, files)))
        if self.is_autosave(path):
            try:
                path.unlink(missing_ok=True)
                if not any(path.parent.glob(f"*{SUFFIX}")):
                    shutil.rmtree(path.parent, ignore_errors=True)
            except OSError as error:
                raise unwritable(path, error) from error

    def last_good(self, damaged: Path) -> Listing | None:
        """The latest autosave that opens, of the game that a damaged file held."""
        damaged = damaged.absolute()
        if (id := self._match_in(damaged)) is None:
            return None
        for listing in _listed(set((self._autosaves / id).rglob(f"*{SUFFIX}")) - {damaged}):
            with suppress(SaveError):
                Match.load(listing.path)
                return listing
        return None

    def _match_in(self, path: Path) -> str | None:
        if path.is_relative_to(self._autosaves) and path != self._autosaves:
            return path.relative_to(self._autosaves).parts[0]
        with suppress(SaveError):
            if found := re.search(rb'"id": ?"([0-9a-f]{32})"', read_at_most(path, 20)):
                return found[1].decode()
        return self._remembered().get(str(path))

    def _current(self) -> Iterator[Path]:
        with suppress(OSError):
            yield from self._autosaves.glob(f"*/*{SUFFIX}")

    def _remembered(self) -> dict[str, str]:
        try:
            return msgspec.json.decode(read_at_most(self._recent, 1), type=Remembered).files
        except (ValueError, msgspec.DecodeError):
            return {}


def _listed(paths: Iterable[Path]) -> list[Listing]:
    listings = []
    for path in paths:
        heading = read_heading(path)
        if heading is None:
            # A damaged autosave stays on the list, so that opening it offers an earlier copy.
            copies = sorted((path.parent / EARLIER).glob(f"*-{path.name}"), reverse=True)
            heading = next(filter(None, map(read_heading, copies)), None)
        with suppress(OSError):
            if heading:
                saved = datetime.fromtimestamp(path.stat().st_mtime).astimezone()
                listings.append(Listing(path, saved, heading.match, heading.setup, heading.summary))
    # Clocks are coarse, so of two files written together the one that got further counts as later.
    return sorted(listings, key=lambda listing: (listing.saved, listing.summary.decisions), reverse=True)
