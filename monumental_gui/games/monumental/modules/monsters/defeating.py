"""An Explorer defeats a Monster."""

from collections.abc import Sequence
from functools import partial

from monumental_gui.engine.words import Text, message
from monumental_gui.games.monumental.core.actions import Action, available
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.core.hooks import Quarry
from monumental_gui.games.monumental.core.vocabulary import resolving
from monumental_gui.games.monumental.model.board import Tiles
from monumental_gui.games.monumental.model.resources import Bundle
from monumental_gui.games.monumental.model.state import put
from monumental_gui.games.monumental.modules.monsters.cards import MonsterId
from monumental_gui.games.monumental.modules.monsters.events import MonsterDefeated
from monumental_gui.games.monumental.modules.monsters.state import (
    AwakeMonster,
    MonsterTable,
    awake_monsters,
    find_awake,
    monster_of,
    next_door,
)


def hunting_grounds(game: Monumental, awake: AwakeMonster) -> Tiles:
    """Where an Explorer must stand to defeat it."""
    return (awake.tile,) if awake.tile in game.rules.board.values else next_door(game, awake.tile)


def _in_reach(game: Monumental, seat: int, awake: AwakeMonster) -> bool:
    return not set(game.state.players[seat].explorers).isdisjoint(hunting_grounds(game, awake))


def _slay(game: Monumental, seat: int, monster: MonsterId) -> None:
    table = game.module_state(MonsterTable)
    (tile,) = (awake.tile for awake in table.prowlers if awake.monster == monster)
    table.prowlers = tuple(awake for awake in table.prowlers if awake.monster != monster)
    table.defeated = put(table.defeated, seat, (*table.defeated[seat], monster))
    game.report(MonsterDefeated(monster, tile, seat))


def quarries(game: Monumental) -> list[Quarry]:
    return [
        Quarry(awake.monster, hunting_grounds(game, awake), partial(_slay, monster=awake.monster))
        for awake in awake_monsters(game)
    ]


class DefeatMonster(Action, frozen=True):
    monster: MonsterId

    def price(self, game: Monumental, seat: int) -> Bundle:
        return monster_of(game, self.monster).defeat

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        if (awake := find_awake(game, self.monster)) is None:
            return message("It is not on the map.")
        if _in_reach(game, seat, awake):
            return ""
        tile = game.rules.board.tiles[awake.tile]
        if tile.kind == "water":
            return message("You need an Explorer in a Province next to {tile}.", tile=tile.title)
        return message("You need an Explorer in {tile}.", tile=tile.title)

    def instruction(self, game: Monumental, seat: int) -> Text:
        return message("Defeat {monster}", monster=monster_of(game, self.monster).title)

    def take(self, game: Monumental, seat: int) -> None:
        game.pay(seat, self.price(game, seat))
        _slay(game, seat, self.monster)
        game.push(*resolving(seat, self.monster, monster_of(game, self.monster).reward))


def offer_defeats(game: Monumental, seat: int) -> Sequence[Action]:
    offers: list[Action] = []
    for awake in awake_monsters(game):
        if _in_reach(game, seat, awake):
            offers += available(game, seat, [DefeatMonster(awake.monster)])
    return offers
