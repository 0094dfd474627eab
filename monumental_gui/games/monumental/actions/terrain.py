"""What a terrain does beyond its value."""

from typing import cast

from monumental_gui.engine import Step
from monumental_gui.engine.words import Text, listed, message
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.core.vocabulary import Effect, clause, resolving
from monumental_gui.games.monumental.model.board import SIDES, Side, Terrain, TileId, source_of
from monumental_gui.games.monumental.model.resources import words

_SIDES: dict[Side, Text] = {
    "north_west": message("north-west"),
    "north_east": message("north-east"),
    "west": message("west"),
    "east": message("east"),
    "south_west": message("south-west"),
    "south_east": message("south-east"),
}


def after_conquest(game: Monumental, seat: int, tile: TileId) -> list[Step]:
    """A seat without a city is spared them, as it is every effect."""
    effects = _effects(game.rules.board.terrains[tile])
    return resolving(seat, source_of(tile), effects) if effects and game.has_city(seat) else []


def terrain_rules(terrain: Terrain) -> list[Text]:
    """A sentence for each."""
    rules: list[Text] = []
    if set(terrain.sides) != set(SIDES):
        sides = listed(_SIDES[side] for side in SIDES if side in terrain.sides)
        rules.append(message("It is entered and left only on these sides: {sides}.", sides=sides))
    if terrain.toll:
        toll = words(terrain.toll)
        rules.append(message("Conquering it, or an Explorer's step onto it, costs {toll} more.", toll=toll))
    if terrain.effects:
        rules.append(message("When you conquer it, {effects}.", effects=clause(_effects(terrain))))
    return rules


def _effects(terrain: Terrain) -> tuple[Effect, ...]:
    return cast("tuple[Effect, ...]", terrain.effects)
