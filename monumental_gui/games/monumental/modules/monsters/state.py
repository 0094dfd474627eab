"""The Monsters that have arrived. Which ones are still hidden is known only to the map's tokens."""

from typing import cast

from msgspec import Struct

from monumental_gui.engine import ModuleState
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.model.board import TileId, Tiles
from monumental_gui.games.monumental.model.ids import CardId
from monumental_gui.games.monumental.model.pieces import Pieces
from monumental_gui.games.monumental.model.resources import Resource
from monumental_gui.games.monumental.modules.monsters.cards import Monster, MonsterId, MonsterNumbers


class AwakeMonster(Struct, frozen=True):
    """A Monster on the map, and its marker's space on the track: 1 is the front, 0 while it attacks."""

    monster: MonsterId
    tile: TileId
    space: int


class Loss(Struct, frozen=True):
    """One thing that a Monster has cost a seat, or, with no seat, the map."""

    seat: int | None
    tile: TileId = ""
    # Sent back to the Capital, and whether that left the Province empty.
    pieces: Pieces = ()
    emptied: bool = False
    # Destroyed. A Wonder has its tile too.
    card: CardId = ""
    resources: tuple[tuple[Resource, int], ...] = ()


class MonsterTable(ModuleState):
    # By seat.
    defeated: tuple[tuple[MonsterId, ...], ...]
    # In order of arrival.
    prowlers: tuple[AwakeMonster, ...] = ()
    # Of the arrival or the Attack that is under way.
    losses: tuple[Loss, ...] = ()
    # The markers have moved for the active seat's turn.
    advanced: bool = False


def numbers_of(game: Monumental) -> MonsterNumbers:
    return game.rules.library.numbers("monster_rules", MonsterNumbers)


def monster_of(game: Monumental, monster: MonsterId) -> Monster:
    return cast("Monster", game.rules.sources[monster])


def awake_monsters(game: Monumental) -> tuple[AwakeMonster, ...]:
    return game.module_state(MonsterTable).prowlers


def find_awake(game: Monumental, monster: MonsterId) -> AwakeMonster | None:
    return next((awake for awake in awake_monsters(game) if awake.monster == monster), None)


def update(game: Monumental, changed: AwakeMonster) -> None:
    table = game.module_state(MonsterTable)
    table.prowlers = tuple(changed if one.monster == changed.monster else one for one in table.prowlers)


def defeated_by(game: Monumental, seat: int) -> tuple[MonsterId, ...]:
    return game.module_state(MonsterTable).defeated[seat]


def ruler_of(game: Monumental, awake: AwakeMonster) -> int | None:
    return game.state.owners.get(awake.tile)


def next_door(game: Monumental, tile: TileId) -> Tiles:
    """The Provinces around a tile."""
    board = game.rules.board
    return tuple(other for other in board.neighbours[tile] if other in board.values)


def note_loss(game: Monumental, loss: Loss) -> None:
    game.module_state(MonsterTable).losses += (loss,)


def take_losses(game: Monumental) -> tuple[Loss, ...]:
    table = game.module_state(MonsterTable)
    losses = table.losses
    table.losses = ()
    return losses
