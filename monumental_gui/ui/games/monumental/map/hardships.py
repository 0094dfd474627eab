"""What terrain adds to a price, by name."""

from collections.abc import Iterator

from monumental_gui.engine.words import Text, message, plural
from monumental_gui.games.monumental.actions.conquest import Proposal
from monumental_gui.games.monumental.actions.explorers import Walk
from monumental_gui.games.monumental.actions.terrain import soldiers_lost, with_tolls
from monumental_gui.games.monumental.model.board import TileId, Tiles
from monumental_gui.games.monumental.model.picks import PickTile
from monumental_gui.games.monumental.model.resources import words
from monumental_gui.ui.games.monumental.situation import Situation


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
            # Translators: part of a price, such as "1 Military for the Tollgate".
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
