"""Saved games in words."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QDate, QLocale, Qt, QTime

from monumental_gui.catalog import HUMAN
from monumental_gui.engine import Setup
from monumental_gui.engine.challenge import DAILY
from monumental_gui.engine.words import content_text
from monumental_gui.ui.kit import tr
from monumental_gui.ui.kit.phrases import in_a_row
from monumental_gui.ui.names import kind_title, short_title, tidy

if TYPE_CHECKING:
    from monumental_gui.match import Listing
    from monumental_gui.match.records.results import Finished
    from monumental_gui.match.saves.write import Heading


class SavedGames(NamedTuple):
    """What the title screen needs to know of them."""

    recent: Sequence[Listing] = ()
    autosaves: Collection[Path] = ()
    # The one that Continue would open, and the unfinished game at the window's table, which comes first.
    latest: Listing | None = None
    at_the_table: Heading | None = None
    # Reads the records, the latest game first.
    finished: Callable[[], Sequence[Finished]] = tuple


def progress(heading: Heading) -> str:
    info = heading.match
    summary = heading.summary
    words = tr("{game}, finished") if summary.over else tr("{game}, round {round}")
    reached = words.format(game=_title(heading.setup), round=summary.round)
    if info.is_copy:
        return tr("{game} (a copy with free rewind)").format(game=reached)
    if info.free_rewind:
        return tr("{game} (free rewind)").format(game=reached)
    if summary.has_hand_moves:
        return tr("{game} (changed by hand)").format(game=reached)
    return tr("{game} (aided)").format(game=reached) if info.aided else reached


def _title(setup: Setup) -> str:
    if setup.challenge and setup.challenge.is_daily:
        return daily_title(setup.challenge.id.removeprefix(DAILY))
    return tidy(str(content_text(setup.challenge.title))) if setup.challenge else short_title(setup.game)


def players(setup: Setup, controllers: Sequence[str]) -> str:
    names = []
    for seat, kind in zip(setup.seats, controllers, strict=False):
        # Ours are named as their ids are, and reading the content would keep the title screen waiting.
        name = tidy(seat.name) or content_text(tidy(seat.civ or "").title())
        role = tidy(kind_title(setup.game, kind, seat.level))
        if name and kind != HUMAN.id:
            name = tr("{name} ({role})").format(name=name, role=role)
        names.append(name or role)
    return in_a_row(names)


def when(saved: datetime) -> str:
    day = QDate(saved.year, saved.month, saved.day)
    time = QTime(saved.hour, saved.minute).toString("HH:mm")
    if day == QDate.currentDate():
        return tr("today at {time}").format(time=time)
    # Translators: a date as Qt formats it: 5 Jan 2027.
    return tr("{date} at {time}").format(date=QLocale().toString(day, tr("d MMM yyyy")), time=time)


def daily_title(day: str) -> str:
    """`day` is as in the daily game's id, which a damaged file may have made anything."""
    date = QDate.fromString(day, Qt.DateFormat.ISODate)
    # Translators: a short date as Qt formats it: 2027-01-05.
    shown = QLocale().toString(date, tr("yyyy-MM-dd")) or tidy(day)
    return tr("Daily game of {date}").format(date=shown)


def in_words(heading: Heading) -> tuple[str, str]:
    """How far it got, and who plays."""
    return progress(heading), players(heading.setup, heading.match.controllers)


def describe(listing: Listing) -> tuple[str, str, str]:
    """The same, and when it was last played."""
    return *in_words(listing.heading), when(listing.saved)
