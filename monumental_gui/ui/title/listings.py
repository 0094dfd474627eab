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


def progress(setup: Setup, round: int, over: bool = False) -> str:
    words = tr("{game}, finished") if over else tr("{game}, round {round}")
    return words.format(game=short_title(setup.game), round=round)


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


def describe(listing: Listing) -> tuple[str, str, str]:
    """How far it got, who plays, and when it was saved."""
    setup, summary = listing.setup, listing.summary
    return (
        progress(setup, summary.round, summary.over),
        players(setup, listing.match.controllers),
        when(listing.saved),
    )
