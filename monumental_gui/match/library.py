"""The player's own folder: autosaves, recent files and the records."""

import re
import shutil
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from monumental_gui.engine.disk import clear_partials, entries, patiently
from monumental_gui.home import user_home
from monumental_gui.match.files import (
    SaveError,
    exists,
    read_at_most,
    read_json_text,
    unwritable,
    write_atomically,
)
from monumental_gui.match.match import Match
from monumental_gui.match.records.database import Records
from monumental_gui.match.records.progress import Progress
from monumental_gui.match.saves.autosave import Autosave
from monumental_gui.match.saves.listing import EARLIER, Listing, listed, saves_in
from monumental_gui.match.saves.pictures import PictureStore
from monumental_gui.match.saves.read import has_packs

MOST_REMEMBERED = 20


class Remembered(Struct):
    version: int
    # The id of the match in each file, the latest first.
    files: dict[str, str]


class Library:
    """Its folder is `home`, else the variable MONUMENTAL_HOME, else the system's place for user data."""

    def __init__(self, home: Path | None = None) -> None:
        self.home = (home or user_home()).absolute()
        self.records = Records(self.home / "records.sqlite", cache(self._finished_with_packs))
        self.progress = Progress(self.records)
        self._autosaves = self.home / "autosaves"
        self._pictures = PictureStore(self.home)
        self._recent = self.home / "recent.json"

    def autosave(self, match: Match, on_error: Callable[[SaveError], None]) -> Autosave:
        return Autosave(match, self._autosaves / match.id, self._pictures, on_error)

    # Listing

    def recent(self) -> list[Listing]:
        """Autosaved games, finished or not, and remembered files, the latest first."""
        clear_partials(self.home)
        autosaves = [path for folder in entries(self._autosaves) for path in _autosaves_in(folder)]
        return listed(dict.fromkeys([*autosaves, *map(Path, self._remembered())]))

    def autosaves_of(self, match_id: str) -> list[Listing]:
        """One for each line of play, the latest first."""
        return listed(_autosaves_in(self._autosaves / match_id))

    def to_continue(self, recent: Sequence[Listing]) -> Listing | None:
        """Of the recent games, the one played last that has not been played to its end since."""
        finished = set()
        for listing in recent:
            # A try at a challenge that was given up for another is over when that one is.
            what = listing.heading.challenge_id or listing.match.id
            if listing.summary.over:
                finished.add(what)
            elif what not in finished and not self._is_outlived(listing):
                return listing
        return None

    def _is_outlived(self, listing: Listing) -> bool:
        """A file of the player's own stays as it was, also when its match is over and its autosave gone."""
        with suppress(SaveError):
            return not self.is_autosave(listing.path) and self.records.has(listing.match.id)
        return False

    def moved_to(self, path: Path) -> Path:
        """Where an autosave went when another window played on from it. Any other path stays."""
        if self.is_autosave(path) and not exists(path):
            for listing in self.autosaves_of(self._folder_of(path).name):
                return listing.path
        return path

    def remember(self, path: Path, match: Match) -> None:
        """Adds a file that was opened or saved to the recent ones. Failing to is not worth a message."""
        name = str(path.absolute())
        others = [entry for entry in self._remembered().items() if entry[0] != name]
        files = dict([(name, match.id), *others][:MOST_REMEMBERED])
        with suppress(OSError, SaveError, UnicodeError):
            self.home.mkdir(parents=True, exist_ok=True)
            write_atomically(self._recent, msgspec.json.encode(Remembered(1, files)))

    def is_autosave(self, path: Path) -> bool:
        """Or an earlier copy of one."""
        return self._folder_of(path).parent == self._autosaves

    def discard(self, path: Path) -> None:
        """Deletes an autosave. Any other file is only taken off the list. Raises `SaveError`."""
        path = path.absolute()
        files = self._remembered()
        if files.pop(str(path), None):
            write_atomically(self._recent, msgspec.json.encode(Remembered(1, files)))
        if self.is_autosave(path):
            # It may be all that is left of a result.
            self.note_results(listed([path]))
            self.enter_results()
            try:
                patiently(lambda: path.unlink(missing_ok=True))
            except OSError as error:
                raise unwritable(path, error) from error
            if not saves_in(folder := self._folder_of(path)):
                shutil.rmtree(folder, ignore_errors=True)
                self._pictures.clear_spare()

    def last_good(self, damaged: Path) -> Listing | None:
        """The latest autosave that opens, of the game that a damaged file held."""
        damaged = damaged.absolute()
        if (id := self._match_in(damaged)) is None:
            return None
        folder = self._autosaves / id
        for listing in listed([*saves_in(folder), *saves_in(folder / EARLIER)[::-1]]):
            with suppress(SaveError):
                if listing.path != damaged:
                    Match.load(listing.path)
                    return listing
        return None

    # Results

    def share_marks(self, match: Match) -> None:
        """What has been seen in one file or window of a match, even a deleted one, marks them all."""
        path = self.home / "aided" / f"{match.id}.json"
        known: tuple[int, ...] = ()
        with suppress(ValueError, msgspec.DecodeError):
            known = msgspec.json.decode(read_at_most(path, 1), type=tuple[int, ...])
        match.mark_aided(known)
        if match.aided != known:
            with suppress(OSError, SaveError):
                path.parent.mkdir(parents=True, exist_ok=True)
                write_atomically(path, msgspec.json.encode(match.aided))

    def note_result(self, match: Match) -> None:
        """Keeps a finished match's result until `enter_results` succeeds."""
        if match.game.decision is None:
            self.progress.note(match.heading())

    def note_results(self, listings: Sequence[Listing]) -> None:
        """Of matches that were played here, in case the records could not take one at the time."""
        for listing in reversed(listings):
            # With the disk full, the end of a game may have been saved elsewhere only.
            if exists(self._autosaves / listing.match.id):
                self.progress.note(listing.heading.played_at(listing.saved))

    def enter_results(self) -> None:
        """Raises `SaveError`, and the results then wait for the next try."""
        self.progress.enter()

    def _finished_with_packs(self) -> list[str]:
        return [
            one.match.id for one in self.recent() if one.summary.over and has_packs(one.path, one.heading)
        ]

    def _match_in(self, path: Path) -> str | None:
        if self.is_autosave(path):
            return self._folder_of(path).name
        with suppress(SaveError):
            if found := re.search(rb'"id": ?"([0-9a-f]{32})"', read_at_most(path, 20)):
                return found[1].decode()
        return self._remembered().get(str(path))

    @staticmethod
    def _folder_of(path: Path) -> Path:
        """Its match's, if the file is an autosave."""
        folder = path.absolute().parent
        return folder.parent if folder.name == EARLIER else folder

    def _remembered(self) -> dict[str, str]:
        try:
            return msgspec.json.decode(read_json_text(self._recent, 1), type=Remembered).files
        except (ValueError, msgspec.DecodeError):
            return {}


def _autosaves_in(folder: Path) -> list[Path]:
    """If something has removed them all, the latest copy stands in."""
    clear_partials(folder)
    return saves_in(folder) or saves_in(folder / EARLIER)[-1:]
