"""What a terrain does beyond its value."""

from typing import cast

from monumental_gui.engine import Automatic, Step
from monumental_gui.engine.words import Text, listed, message, plural
from monumental_gui.games.monumental.actions.territory import garrison, send_home
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.core.vocabulary import Effect, clause, resolving
from monumental_gui.games.monumental.model.board import SIDES, Side, Terrain, TileId, Tiles, source_of
from monumental_gui.games.monumental.model.pieces import Pieces
from monumental_gui.games.monumental.model.resources import Bundle, added, words

_SIDES: dict[Side, Text] = {
    "north_west": message("north-west"),
    "north_east": message("north-east"),
    "west": message("west"),
    "east": message("east"),
    "south_west": message("south-west"),
    "south_east": message("south-east"),
}


def suffers_hardship(game: Monumental, seat: int) -> bool:
    """Whether it pays tolls and loses Soldiers."""
    return game.has_city(seat) and game.modified("hardship", seat, 1) > 0


def with_tolls(game: Monumental, seat: int, price: Bundle, tolled: Tiles) -> Bundle:
    if tolled and suffers_hardship(game, seat):
        for tile in tolled:
            price = added(price, game.rules.board.tolls[tile])
    return price


def soldiers_lost(game: Monumental, seat: int, tile: TileId, army: Pieces) -> Pieces:
    """Those of an army that the Province's terrain sends home."""
    most = game.rules.board.terrains[tile].soldiers_lost
    if not (most and suffers_hardship(game, seat)):
        return ()
    units = sum(game.rules.pieces[piece].is_unit for piece in army)
    return garrison(game, tile, army).soldiers[: min(most, units - 1)]


class LoseSoldiers(Automatic, frozen=True):
    seat: int
    tile: TileId

    def run(self, game: Monumental) -> None:
        # What the conquest turned over may have driven the army out already.
        army = game.state.pieces.get(self.tile)
        if army and (lost := soldiers_lost(game, self.seat, self.tile, army)):
            send_home(game, self.tile, lost)


def after_conquest(game: Monumental, seat: int, tile: TileId) -> list[Step]:
    """A seat without a city is spared the terrain's effects, as it is every other."""
    terrain = game.rules.board.terrains[tile]
    steps: list[Step] = [LoseSoldiers(seat, tile)] if terrain.soldiers_lost else []
    if terrain.effects and game.has_city(seat):
        steps += resolving(seat, source_of(tile), _effects(terrain))
    return steps


def terrain_rules(terrain: Terrain) -> list[Text]:
    """A sentence for each."""
    rules: list[Text] = []
    if set(terrain.sides) != set(SIDES):
        sides = listed(_SIDES[side] for side in SIDES if side in terrain.sides)
        rules.append(message("It is entered and left only on these sides: {sides}.", sides=sides))
    if terrain.toll:
        toll = words(terrain.toll)
        rules.append(message("Conquering it, or an Explorer's step onto it, costs {toll} more.", toll=toll))
    if terrain.soldiers_lost:
        rules.append(
            plural(
                "After its conquest {n} of the Soldiers sent goes home, unless it is the last unit there.",
                "After its conquest {n} of the Soldiers sent go home, but never the last unit there.",
                terrain.soldiers_lost,
            )
        )
    if terrain.effects:
        rules.append(message("When you conquer it, {effects}.", effects=clause(_effects(terrain))))
    return rules


def _effects(terrain: Terrain) -> tuple[Effect, ...]:
    return cast("tuple[Effect, ...]", terrain.effects)
