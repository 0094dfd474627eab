"""A saved game as a list shows it."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from monumental_gui.engine import Setup
from monumental_gui.engine.disk import entries
from monumental_gui.match.saves.read import read_heading
from monumental_gui.match.saves.write import SUFFIX, Heading, MatchInfo, Summary

# The folder beside an autosave that holds its earlier copies. Their names begin with the time in nanoseconds.
EARLIER = "earlier"


class Listing(NamedTuple):
    path: Path
    heading: Heading
    # When it was last played.
    saved: datetime
    # False where only the file's time tells, which copying renews.
    time_is_sure: bool

    @property
    def match(self) -> MatchInfo:
        return self.heading.match

    @property
    def setup(self) -> Setup:
        return self.heading.setup

    @property
    def summary(self) -> Summary:
        return self.heading.summary

    @property
    def recency(self) -> tuple[bool, datetime, int]:
        # Clocks are coarse, so of two files written together the one that got further counts as later.
        return self.time_is_sure, self.saved, self.summary.decisions


def saves_in(folder: Path) -> list[Path]:
    return [path for path in entries(folder) if path.suffix == SUFFIX]


def listed(paths: Iterable[Path]) -> list[Listing]:
    """The latest first, and equally late ones in the order given. What cannot be read is left out."""
    listings = filter(None, map(_listing, paths))
    return sorted(listings, key=lambda listing: listing.recency, reverse=True)


def _listing(path: Path) -> Listing | None:
    # A damaged autosave stays on the list, so that opening it offers an earlier copy.
    heading = read_heading(path) or next(filter(None, map(read_heading, _earlier_copies(path))), None)
    with suppress(OSError, OverflowError, ValueError):
        if heading:
            file_time = datetime.fromtimestamp(path.stat().st_mtime, UTC)
            played = heading.played or _last_copied(path)
            return Listing(path, heading, (played or file_time).astimezone(), played is not None)
    return None


def _earlier_copies(path: Path) -> list[Path]:
    """The latest first."""
    return saves_in(path.parent / EARLIER)[::-1]


def _last_copied(path: Path) -> datetime | None:
    """Format 1 stores no time, but an autosave was last written as its latest copy was made."""
    for copy in _earlier_copies(path):
        nanoseconds, _, name = copy.name.partition("-")
        if name == path.name and nanoseconds.isdecimal():
            return datetime.fromtimestamp(int(nanoseconds) / 1e9, UTC)
    return None
