"""Saved games in words."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import datetime
from typing import TYPE_CHECKING

from PySide6.QtCore import QDate, QLocale, QTime

from monumental_gui.catalog import HUMAN
from monumental_gui.engine import Setup
from monumental_gui.ui.kit import tr
from monumental_gui.ui.names import kind_title, short_title, tidy

if TYPE_CHECKING:
    from monumental_gui.match import Listing
    from monumental_gui.match.saves.write import Heading


def progress(heading: Heading) -> str:
    info, summary = heading.match, heading.summary
    words = tr("{game}, finished") if summary.over else tr("{game}, round {round}")
    reached = words.format(game=short_title(heading.setup.game), round=summary.round)
    if info.is_copy:
        return tr("{game} (a copy with free rewind)").format(game=reached)
    if info.free_rewind:
        return tr("{game} (free rewind)").format(game=reached)
    return tr("{game} (aided)").format(game=reached) if info.aided else reached


def players(setup: Setup, controllers: Sequence[str]) -> str:
    names = []
    for seat, kind in zip(setup.seats, controllers, strict=False):
        name, role = (
            tidy(seat.name) or tidy(seat.civ or "").title(),
            tidy(kind_title(setup.game, kind, seat.level)),
        )
        names.append(f"{name} ({role})" if name and kind != HUMAN.id else name or role)
    return ", ".join(names)


def when(saved: datetime) -> str:
    locale, day = QLocale(), QDate(saved.year, saved.month, saved.day)
    time = QTime(saved.hour, saved.minute).toString("HH:mm")
    if day == QDate.currentDate():
        return tr("today at {time}").format(time=time)
    return tr("{date} at {time}").format(date=locale.toString(day, "d MMM yyyy"), time=time)


def in_words(heading: Heading) -> tuple[str, str]:
    """How far it got, and who plays."""
    return progress(heading), players(heading.setup, heading.match.controllers)


def describe(listing: Listing) -> tuple[str, str, str]:
    """The same, and when it was last played."""
    return *in_words(listing.heading), when(listing.saved)
