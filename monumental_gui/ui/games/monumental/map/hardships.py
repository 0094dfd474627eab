"""A terrain's rules where they bite: as badges on its tile, and by name in a price."""

from collections.abc import Iterator

from monumental_gui.engine.words import Text, message, plural
from monumental_gui.games.monumental.actions.conquest import Proposal
from monumental_gui.games.monumental.actions.explorers import Walk
from monumental_gui.games.monumental.actions.terrain import soldiers_lost, with_tolls
from monumental_gui.games.monumental.model.board import SIDES, Side, Terrain, TileId, Tiles
from monumental_gui.games.monumental.model.picks import PickTile
from monumental_gui.games.monumental.model.resources import words
from monumental_gui.ui.games.monumental.looks import icon_of
from monumental_gui.ui.games.monumental.situation import Situation
from monumental_gui.ui.kit import Icon, theme

_LOSS = Icon("mdi6.account-minus", "#b3322a")
_STRAIGHT_WAYS: dict[frozenset[Side], str] = {
    frozenset(("west", "east")): "mdi6.arrow-left-right-bold",
    frozenset(("south_west", "north_east")): "mdi6.arrow-top-right-bottom-left-bold",
    frozenset(("north_west", "south_east")): "mdi6.arrow-top-left-bottom-right-bold",
}


def badges(terrain: Terrain) -> tuple[Icon, ...]:
    found = [icon_of(resource) for resource in terrain.toll]
    if terrain.soldiers_lost:
        found.append(_LOSS)
    if set(terrain.sides) != set(SIDES):
        found.append(Icon(_STRAIGHT_WAYS.get(frozenset(terrain.sides), "mdi6.wall"), theme.PARCHMENT))
    if terrain.effects:
        found.append(Icon("mdi6.flash", theme.PARCHMENT))
    return tuple(found)


def hardships(situation: Situation, goal: TileId, proposal: Proposal | None) -> list[Text]:
    """What terrain adds to the conquest or the walk that a click on the tile would begin."""
    question = situation.question
    if proposal:
        is_tolled = goal in situation.rules.board.tolls and any(proposal.price.values())
        return [*_tolls(situation, (goal,) if is_tolled else ()), *_losses(situation, goal, proposal)]
    if isinstance(question, Walk) and PickTile(goal) in situation.options(PickTile):
        return list(_tolls(situation, question.tolled_steps(situation.game, goal)))
    return []


def _tolls(situation: Situation, tolled: Tiles) -> Iterator[Text]:
    terrains = situation.rules.board.terrains
    for terrain in {terrains[tile].id: terrains[tile] for tile in tolled}.values():
        steps = tuple(tile for tile in tolled if terrains[tile].id == terrain.id)
        if toll := with_tolls(situation.game, situation.actor, {}, steps):
            yield message("{toll} for the {terrain}", terrain=terrain.title, toll=words(toll))


def _losses(situation: Situation, goal: TileId, proposal: Proposal) -> Iterator[Text]:
    army = tuple(sorted(piece for _, piece in proposal.army))
    if lost := soldiers_lost(situation.game, situation.actor, goal, army):
        terrain = situation.rules.board.terrains[goal].title
        yield plural(
            "{n} Soldier lost to the {terrain}",
            "{n} Soldiers lost to the {terrain}",
            len(lost),
            terrain=terrain,
        )
