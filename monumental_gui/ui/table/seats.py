"""Who sits at the table, and what each is called."""

from collections import Counter

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from monumental_gui.catalog import HUMAN
from monumental_gui.match import Match
from monumental_gui.ui.kit import (
    draw_text,
    theme,
    tr,
)
from monumental_gui.ui.kit.paint.text import Align
from monumental_gui.ui.names import kind_title, tidy
from monumental_gui.ui.table.contract import GameWindow, SeatLook


def people(match: Match) -> list[int]:
    """The seats that are played at this computer by a person."""
    return [seat for seat, kind in enumerate(match.controllers) if kind == HUMAN.id]


def seat_looks(match: Match, entry: GameWindow) -> list[SeatLook]:
    setup = match.game.setup
    emblems = [entry.emblem(match.game, seat) for seat in range(len(setup.seats))]
    names = [tidy(seat.name) or str(called) for seat, (_, called) in zip(setup.seats, emblems, strict=True)]
    looks = []
    persons = people(match)
    for seat, (name, (glyph, called)) in enumerate(zip(_told_apart(names), emblems, strict=True)):
        role = kind_title(setup.game, match.controllers[seat], setup.seats[seat].level)
        if seat in persons and name != str(called):
            role = str(called)
        elif persons == [seat]:
            role = tr("You")
        looks.append(SeatLook(name, role, glyph, theme.SEATS[seat]))
    return looks


def _told_apart(names: list[str]) -> list[str]:
    """Equal names get their seats' numbers, which may in turn equal what somebody else has typed."""
    while max((uses := Counter(name.casefold() for name in names)).values()) > 1:
        numbered = tr("{name} ({seat})")
        names = [
            numbered.format(name=name, seat=at) if uses[name.casefold()] > 1 else name
            for at, name in enumerate(names, 1)
        ]
    return names


def draw_name(painter: QPainter, name: str, rect: QRectF, size: int, align: Align = "left") -> None:
    """A seat's name, in capitals unless it has digits: their 1 would look like I."""
    heading = not any(map(str.isdigit, name))
    draw_text(painter, name, rect, size, weight=700, heading=heading, align=align, elide=True)
