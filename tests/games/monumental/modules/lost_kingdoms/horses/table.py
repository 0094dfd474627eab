"""The Amazons at the cards' table. B1 touches C1 and B2; B2 also touches C1, B3 and C3."""

from monumental_gui.games.monumental.model.picks import PickPiece
from monumental_gui.games.monumental.modules.lost_kingdoms.horses.mounting import Mount
from monumental_gui.games.monumental.modules.lost_kingdoms.horses.riders import MOUNTED
from tests.games.monumental.cards.table import CardTable

RIDER = MOUNTED["soldier"]
MOUNTED_WARLORD = MOUNTED["warlord"]


def mount(table, tile, piece="soldier", times=1):
    """With Horses that are given for it."""
    for _ in range(times):
        table.grant(horses=1)
        table.play(Mount(), PickPiece(tile, piece))


def amazons(*, warlord=False, **riders):
    """Each keyword is a Province, and the number of riders in it."""
    table = CardTable("amazons", warlord=warlord)
    for tile, number in riders.items():
        table.give(tile, number)
        mount(table, tile, times=number)
    return table
