"""Atlantis in the first seat, with Atlas at work."""

from monumental_gui.games.monumental.model.picks import PickActivated
from monumental_gui.games.monumental.model.state import put
from monumental_gui.games.monumental.modules.lost_kingdoms.nexus.state import Nexuses, in_nexus
from monumental_gui.games.monumental.modules.lost_kingdoms.nexus.tending import SET_ASIDE
from tests.games.monumental.cards.table import CONTENT, CardTable

CAPACITY = CONTENT["nexus_rules"]["capacity"]


def fill_nexus(table, *cards, seat=0):
    nexuses = table.game.module_state(Nexuses)
    nexuses.cards = put(nexuses.cards, seat, cards)
    table.game.run_until_decision()


class NexusTable(CardTable):
    def __init__(self):
        super().__init__("atlantis", warlord=True)

    @property
    def nexus(self):
        return in_nexus(self.game, 0)

    fill_nexus = fill_nexus

    def set_aside(self, card, slot=0):
        self.play(SET_ASIDE, PickActivated(card, slot))

    def next_turn(self):
        self.end_turn()
        self.end_turn()
