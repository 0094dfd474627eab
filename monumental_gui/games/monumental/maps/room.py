"""How much room a map leaves its seats, which decides how soon they fight."""

from enum import Enum
from statistics import fmean

from monumental_gui.engine.words import message_in
from monumental_gui.games.monumental.model.board import Board

# In a seat's share of the Provinces plus the steps that it marches to its nearest rival.
_TIGHT_UP_TO = 10.5
_MEDIUM_UP_TO = 12.5


class Room(Enum):
    TIGHT = message_in("room on a map", "Tight")
    MEDIUM = message_in("room on a map", "Medium")
    ROOMY = message_in("room on a map", "Roomy")


def room_of(board: Board) -> Room:
    land = {*board.provinces, *board.capitals}
    marches = []
    for capital in board.capitals:
        steps = board.distances(capital, land)
        marches.append(min(steps[rival] for rival in board.capitals if rival != capital))
    room = len(board.provinces) / len(board.capitals) + fmean(marches)
    if room <= _TIGHT_UP_TO:
        return Room.TIGHT
    return Room.MEDIUM if room <= _MEDIUM_UP_TO else Room.ROOMY
