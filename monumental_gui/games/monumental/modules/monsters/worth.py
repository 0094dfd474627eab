"""What the awake Monsters mean to a seat, in points, for rivals to plan with."""

from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.model.resources import BASIC
from monumental_gui.games.monumental.modules.monsters.defeating import hunting_grounds
from monumental_gui.games.monumental.modules.monsters.state import (
    AwakeMonster,
    awake_monsters,
    monster_of,
    numbers_of,
)
from monumental_gui.games.monumental.modules.monsters.track import markers

# What a seat expects to lose by each Monster on its land.
_POINTS_PER_THREAT = 1.0
# The chance that an Explorer who has reached a Monster defeats it in a later turn.
_CHANCE = 0.8
# What is left of that chance for each tile still to walk.
_FADING = 0.6
# Of each basic resource, what a turn may be expected to spare.
_SPARE = 3


def threats_and_quarry(game: Monumental, seat: int) -> float:
    if not awake_monsters(game):
        return 0.0
    due = (marker for marker in markers(game) if marker.seat is not None)
    threats = sum(game.state.owners.get(marker.tile) == seat for marker in due)
    return _quarry(game, seat) - _POINTS_PER_THREAT * threats


def _quarry(game: Monumental, seat: int) -> float:
    """Only the points are counted, so that defeating a Monster now always beats standing beside it."""
    state = game.state
    plays_again = state.round != state.last_round or seat > state.active
    if not (plays_again and game.has_city(seat)) or seat in game.setup.forbidden.get("monsters", ()):
        return 0.0
    payable = (awake for awake in awake_monsters(game) if _could_pay(game, seat, awake))
    return numbers_of(game).points * sum(_chance(game, seat, awake) for awake in payable)


def _could_pay(game: Monumental, seat: int, awake: AwakeMonster) -> bool:
    """In a later turn, with its Gold to make up what the city does not give."""
    stock = game.state.players[seat].stock
    price = monster_of(game, awake.monster).defeat
    short = sum(max(amount - _SPARE, 0) for kind, amount in price.items() if kind in BASIC)
    has_the_rest = all(stock.get(kind, 0) >= amount for kind, amount in price.items() if kind not in BASIC)
    return has_the_rest and short <= stock["gold"]


def _chance(game: Monumental, seat: int, awake: AwakeMonster) -> float:
    grounds = hunting_grounds(game, awake)
    chance = 0.0
    for explorer in game.state.players[seat].explorers:
        if explorer in grounds:
            return _CHANCE
        walks = game.rules.board.walks(seat, explorer)
        for tile in grounds:
            if tile in walks:
                chance = max(chance, _CHANCE * _FADING ** walks[tile])
    return chance
