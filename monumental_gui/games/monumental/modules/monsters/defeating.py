"""An Explorer defeats a Monster."""

from collections.abc import Sequence

from monumental_gui.engine.words import Text, message
from monumental_gui.games.monumental.core.actions import Action, available
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.core.vocabulary import resolving
from monumental_gui.games.monumental.model.board import Tiles
from monumental_gui.games.monumental.model.resources import Bundle
from monumental_gui.games.monumental.model.state import put
from monumental_gui.games.monumental.modules.monsters.cards import MonsterId
from monumental_gui.games.monumental.modules.monsters.events import MonsterDefeated
from monumental_gui.games.monumental.modules.monsters.state import (
    MonsterTable,
    Prowler,
    monster_of,
    next_door,
    prowler_of,
    prowlers,
)


def hunting_grounds(game: Monumental, prowler: Prowler) -> Tiles:
    """Where an Explorer must stand to defeat it."""
    return (prowler.tile,) if prowler.tile in game.rules.board.values else next_door(game, prowler.tile)


def _in_reach(game: Monumental, seat: int, prowler: Prowler) -> bool:
    return not set(game.state.players[seat].explorers).isdisjoint(hunting_grounds(game, prowler))


class DefeatMonster(Action, frozen=True):
    monster: MonsterId

    def price(self, game: Monumental, seat: int) -> Bundle:
        return monster_of(game, self.monster).defeat

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        if (prowler := prowler_of(game, self.monster)) is None:
            return message("It is not on the map.")
        if _in_reach(game, seat, prowler):
            return ""
        tile = game.rules.board.tiles[prowler.tile]
        if tile.kind == "water":
            return message("You need an Explorer in a Province next to {tile}.", tile=tile.title)
        return message("You need an Explorer in {tile}.", tile=tile.title)

    def instruction(self, game: Monumental, seat: int) -> Text:
        return message("Defeat {monster}", monster=monster_of(game, self.monster).title)

    def take(self, game: Monumental, seat: int) -> None:
        table = game.module_state(MonsterTable)
        (tile,) = (prowler.tile for prowler in table.prowlers if prowler.monster == self.monster)
        game.pay(seat, self.price(game, seat))
        table.prowlers = tuple(prowler for prowler in table.prowlers if prowler.monster != self.monster)
        table.defeated = put(table.defeated, seat, (*table.defeated[seat], self.monster))
        game.report(MonsterDefeated(self.monster, tile, seat))
        game.push(*resolving(seat, self.monster, monster_of(game, self.monster).reward))


def offer_defeats(game: Monumental, seat: int) -> Sequence[Action]:
    offers: list[Action] = []
    for prowler in prowlers(game):
        if _in_reach(game, seat, prowler):
            offers += available(game, seat, [DefeatMonster(prowler.monster)])
    return offers
