"""What rivals are told of Horses: their worth in points, whom to mount, and Hint's reason for it."""

from collections.abc import Sequence
from heapq import nlargest

from monumental_gui.engine import Option
from monumental_gui.engine.words import Text, message
from monumental_gui.games.monumental.actions.territory import is_on_border
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.model.board import TileId
from monumental_gui.games.monumental.model.picks import PickPiece
from monumental_gui.games.monumental.modules.lost_kingdoms.horses.mounting import Mount, on_foot
from monumental_gui.games.monumental.modules.lost_kingdoms.horses.riders import HORSES, riders_on
from monumental_gui.games.monumental.pace import turns_left

MOUNTS_IN_A_TURN = 1.3
# The first Horse that is kept for a later turn, and what is left of that for each further one.
_HORSE = 0.5
_GLUT = 0.75
# A rider wherever it stands, and what it adds with land to conquer beside it.
_RIDER = 0.25
_AT_THE_FRONT = 0.3
# More riders than this in one Province add little.
_TROOP = 2
# The Provinces in which a rival tries mounting.
_TRIED = 3


def herd_and_riders(game: Monumental, seat: int) -> float:
    player = game.state.players[seat]
    if not turns_left(game, seat):
        return 0.0
    total = _HORSE * (1 - _GLUT ** player.stock[HORSES]) / (1 - _GLUT)
    for tile in player.provinces:
        if riders := riders_on(game, tile):
            total += _RIDER * riders
            if _targets_beside(game, seat, tile):
                total += _AT_THE_FRONT * min(riders, _TROOP)
    return total


def best_to_mount(game: Monumental, seat: int) -> Sequence[Option]:
    """One unit in each of the few Provinces that face an opponent, or else the most land to conquer."""
    units: dict[TileId, PickPiece] = {}
    for unit in on_foot(game, seat):
        units.setdefault(unit.tile, unit)

    def appeal(tile: TileId) -> tuple[bool, int]:
        return is_on_border(game, tile), len(_targets_beside(game, seat, tile))

    return [units[tile] for tile in nlargest(_TRIED, units, appeal)]


def _targets_beside(game: Monumental, seat: int, tile: TileId) -> list[TileId]:
    board = game.rules.board
    owners = game.state.owners
    return [near for near in board.neighbours[tile] if near in board.values and owners.get(near) != seat]


def purpose(game: Monumental, seat: int, move: Sequence[Option]) -> Text:
    match move:
        case (Mount(), PickPiece(tile), *_) if is_on_border(game, tile):
            return message("riders guard your land, and press your neighbours")
        case (Mount(), *_):
            return message("a rider there is ready for your next conquests")
    return ""
