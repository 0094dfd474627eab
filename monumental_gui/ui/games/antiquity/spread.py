"""How a hand is laid out: as a fan while there is room, and else as a pile for each monument."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from PySide6.QtCore import QRectF

from monumental_gui.ui.games.antiquity.faces import SHAPE

RISE = 12
# In a fan, as shares of a card's width: what shows of a card under one of its own monument, and of another.
_INDEX = 0.32
_GLIMPSE = 0.8
_GAP = 8
_HEADER = 23
_LEAST_PICTURE = 14


class CardPlace(NamedTuple):
    rect: QRectF
    # In a pile, the height of the strip that shows; 0 in a fan.
    header: float = 0
    # In a fan, the width that the next card hides.
    covered: float = 0


def spread(groups: Sequence[int], room: QRectF) -> list[CardPlace]:
    """A place for each card, given how many there are of each monument."""
    return _fan(groups, room) or _piles(groups, room)


def _fan(groups: Sequence[int], room: QRectF) -> list[CardPlace]:
    height = room.height() - RISE
    width = height * SHAPE
    covered = sum(groups) - len(groups)
    gaps = len(groups) - 1
    spare = room.width() - width - covered * width * _INDEX
    if spare < gaps * width * _GLIMPSE:
        return []
    between = min(width + _GAP, spare / max(1, gaps))
    within = width * _INDEX + min(width * 0.2, (spare - gaps * between) / max(1, covered))
    steps: list[float] = []
    for count in groups:
        steps += [within] * (count - 1)
        steps.append(between)
    steps.pop()
    lefts = accumulate(steps, initial=room.center().x() - (width + sum(steps)) / 2)
    return [
        CardPlace(QRectF(left, room.top() + RISE, width, height), covered=max(0, width - step))
        for left, step in zip(lefts, [*steps, width], strict=True)
    ]


def _piles(groups: Sequence[int], room: QRectF) -> list[CardPlace]:
    pitch = min(room.width() / max(1, len(groups)), 76)
    left = room.center().x() - (pitch * len(groups) - 5) / 2
    places = []
    for column, count in enumerate(groups):
        header = min(_HEADER, (room.height() - _LEAST_PICTURE) / count)
        height = min(pitch * 1.3, room.height() - (count - 1) * header)
        places += [
            CardPlace(QRectF(left + column * pitch, room.top() + at * header, pitch - 5, height), header)
            for at in range(count)
        ]
    return places
