"""The monster track: markers move with every turn, and a Monster attacks when its own runs off."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from monumental_gui.engine import Automatic, Step
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.core.vocabulary import Resolve
from monumental_gui.games.monumental.effects.typed import ByHand
from monumental_gui.games.monumental.model.board import TileId
from monumental_gui.games.monumental.model.triggers import TurnBegan, TurnEnded
from monumental_gui.games.monumental.modules.monsters.cards import MonsterId
from monumental_gui.games.monumental.modules.monsters.events import MonsterAttacked
from monumental_gui.games.monumental.modules.monsters.state import (
    AwakeMonster,
    MonsterTable,
    find_awake,
    monster_of,
    numbers_of,
    ruler_of,
    take_losses,
    update,
)


class Marker(NamedTuple):
    monster: MonsterId
    tile: TileId
    # 1 is the front, 0 while it attacks: so many turns have yet to end, a current one included.
    space: int
    # At the end of whose turn that is; None if the game is known to end first.
    seat: int | None


def markers(game: Monumental) -> list[Marker]:
    """The track, in order of arrival."""
    state = game.state
    table = game.module_state(MonsterTable)
    # The seat whose turn the markers count first.
    first = state.active + 1 if table.advanced else state.active
    found = []
    for awake in table.prowlers:
        rounds, seat = divmod(first + awake.space - 1, len(state.players))
        in_time = state.last_round is None or state.round + rounds <= state.last_round
        found.append(Marker(awake.monster, awake.tile, awake.space, seat if in_time else None))
    return found


def begin_turn(game: Monumental, _: TurnBegan) -> None:
    game.module_state(MonsterTable).advanced = False


def advance(game: Monumental, _: TurnEnded) -> Sequence[Step]:
    table = game.module_state(MonsterTable)
    table.advanced = True
    table.prowlers = tuple(replace(awake, space=awake.space - 1) for awake in table.prowlers)
    return [BeginAttack(awake) for awake in table.prowlers if not awake.space]


class BeginAttack(Automatic, frozen=True):
    prowler: AwakeMonster

    def run(self, game: Monumental) -> None:
        monster = monster_of(game, self.prowler.monster)
        ruler = ruler_of(game, self.prowler)
        chooser = game.state.active if ruler is None else ruler
        seats = game.rules.seats
        # Typed text may concern anybody, and the chooser may be a computer, so each seat has its say.
        everyone = (*seats[chooser:], *seats[:chooser])
        strikes = [
            Resolve(seat, monster.id, effect)
            for effect in monster.attack
            for seat in (everyone if isinstance(effect, ByHand) else (chooser,))
        ]
        game.push(*strikes, EndAttack(monster.id, self.prowler.tile))


class EndAttack(Automatic, frozen=True):
    monster: MonsterId
    tile: TileId

    def run(self, game: Monumental) -> None:
        if awake := find_awake(game, self.monster):
            update(game, replace(awake, space=numbers_of(game).space_after_attack))
        game.report(MonsterAttacked(self.monster, self.tile, take_losses(game)))
