"""A table at which the first seat is the Aztecs."""

from monumental_gui.games.monumental.modules.lost_kingdoms.altar import state
from tests.games.monumental.cards.table import CONTENT, CardTable

RITES = CONTENT["rites"]
ARMY = CONTENT["pieces"]["soldier"]["count"]


def gift(rite):
    return RITES[rite]["effects"][0]["resources"]


class AltarTable(CardTable):
    def __init__(self, *, warlord=False):
        super().__init__("aztecs", warlord=warlord)

    @property
    def sacrificed(self):
        return state.sacrificed(self.game, 0)

    @property
    def at_home(self):
        return state.soldiers_at_home(self.game, 0)

    def give_up(self, soldiers):
        """As if in earlier turns."""
        state.sacrifice(self.game, 0, soldiers, "rite:rain-rite")
        self.game.run_until_decision()
