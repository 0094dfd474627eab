"""A conquest turns a Monster's token over. The Culture has been gained by then, as its reward."""

from collections.abc import Sequence

from monumental_gui.engine import Automatic, Step
from monumental_gui.engine.words import Text, message
from monumental_gui.games.monumental.actions.territory import units_on
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.model.board import Board, TileId
from monumental_gui.games.monumental.model.picks import PickTile
from monumental_gui.games.monumental.model.triggers import TokenRevealed
from monumental_gui.games.monumental.modules.monsters.attacks import ChooseLostUnit, MonsterQuestion
from monumental_gui.games.monumental.modules.monsters.cards import Monster
from monumental_gui.games.monumental.modules.monsters.events import MonsterArrived
from monumental_gui.games.monumental.modules.monsters.state import (
    AwakeMonster,
    MonsterTable,
    monster_of,
    numbers_of,
    take_losses,
)


def wake(game: Monumental, revealed: TokenRevealed) -> Sequence[Step]:
    if not isinstance(game.rules.sources.get(revealed.token), Monster):
        return ()
    return (ChooseLair(revealed.seat, revealed.token, revealed.tile),)


def nearest_water(board: Board, tile: TileId) -> list[TileId]:
    steps = board.distances(tile, board.tiles)
    away = {water: steps.get(water, len(board.tiles)) for water in board.water}
    return [water for water in away if away[water] == min(away.values())]


class ChooseLair(MonsterQuestion, frozen=True):
    """Only a Monster that swims can leave a choice, between equally near Water tiles."""

    province: TileId

    def options(self, game: Monumental) -> Sequence[PickTile]:
        if monster_of(game, self.monster).swims:
            return [PickTile(tile) for tile in nearest_water(game.rules.board, self.province)]
        return [PickTile(self.province)]

    def answer(self, game: Monumental, option: PickTile) -> None:
        space = min(len(game.rules.seats) + 1, numbers_of(game).track_spaces)
        awake = AwakeMonster(self.monster, option.tile, space)
        game.module_state(MonsterTable).prowlers += (awake,)
        half = (len(units_on(game, self.province)) + 1) // 2
        game.push(
            ChooseLostUnit(self.seat, self.monster, (self.province,), half), EndArrival(self.seat, awake)
        )

    def prompt(self, game: Monumental) -> Text:
        return message("choose the Water in which {monster} appears", monster=self.title(game))


class EndArrival(Automatic, frozen=True):
    seat: int
    prowler: AwakeMonster

    def run(self, game: Monumental) -> None:
        awake = self.prowler
        game.report(MonsterArrived(awake.monster, awake.tile, self.seat, awake.space, take_losses(game)))
