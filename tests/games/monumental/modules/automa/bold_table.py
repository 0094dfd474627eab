"""Tables for a bold automa."""

from monumental_gui.games.monumental.modules.heroes.state import (
    HeroInRow,
    HeroTable,
    claimed_heroes,
)
from tests.games.monumental.modules.automa.table import AutomaTable
from tests.games.monumental.modules.monsters.table import MonstersTable

# Its Capital is F1, with the Markets C1 three steps to the west and I1 three to the east.
ROAD = "C1 mb2 mt3+ mb1 mb1 C2 mb1 mb1 mt3+"


class BoldTable(AutomaTable):
    def __init__(self, modules=("heroes", "bold-automa"), **more):
        super().__init__(modules=modules, **more)

    def hero(self, era, nth=0):
        return [id for id, hero in self.game.rules.content["heroes"].items() if hero["era"] == era][nth]

    def line_up(self, spaces):
        """Those Heroes are the whole row, in order of arrival."""
        state, heroes = self.state, self.game.module_state(HeroTable)
        state.boxed += tuple(waiting.hero for waiting in heroes.row)
        state.boxed = tuple(entry for entry in state.boxed if entry not in spaces)
        state.development = tuple(entry for entry in state.development if entry not in spaces)
        heroes.row = tuple(HeroInRow(hero, space) for hero, space in spaces.items())

    def it_takes_a_hero(self):
        self.it_plays("patronage", "gold-cultural")
        return claimed_heroes(self.game)[self.its_seat]


class Hunt(BoldTable, MonstersTable):
    def __init__(self, layout=ROAD, modules=("bold-automa",), **more):
        super().__init__(layout=layout, modules=modules, **more)

    def visit_every_market(self):
        for tile, tokens in self.state.markets.items():
            self.state.markets[tile] = tokens[1:]
            self.automa.market_tokens += tokens[:1]
