"""A table at which the first seat plays the Mughals, with known plans and a city of blanks."""

from msgspec.structs import replace

from monumental_gui.games.monumental.actions.card_use import UseEffect
from monumental_gui.games.monumental.actions.policies import DevelopPolicy
from monumental_gui.games.monumental.modules.lost_kingdoms.pavilions.raising import RaisePavilion
from monumental_gui.games.monumental.modules.lost_kingdoms.pavilions.state import Site, set_site, sites_of
from tests.games.monumental.cards.table import BLANKS, CONTENT, PAUPERS
from tests.games.monumental.table import Table

PAVILIONS = CONTENT["pavilions"]
TURNS_TO_FILL = CONTENT["pavilion_rules"]["turns_to_fill"]
TOP, MIDDLE, BOTTOM, LEFT, CENTRE, RIGHT = range(6)
# With numbers of their own, so that the rules' tests outlast any balancing.
PLAIN = {
    f"kiosk-{line}": {"name": f"Kiosk {line}", "price": 3, "yields": {"science": line + 1}}
    for line in range(6)
}


class MughalTable(Table):
    """Its plans are the Kiosks: the one at line n yields n + 1 Science."""

    def __init__(self, seats=("human", "human"), *, civs=("mughals", "egypt"), changes=None):
        all_changes = {"cards": BLANKS, "pavilions": PLAIN, "tokens": PAUPERS}
        for section, records in (changes or {}).items():
            all_changes[section] = all_changes.get(section, {}) | records
        super().__init__(seats, civs=list(civs), warlords=True, changes=all_changes)
        for line, pavilion in enumerate(PLAIN):
            set_site(self.game, 0, line, Site(pavilion))
        self.build_city()

    def build_city(self, *cards):
        """These first, and then Huts, which yield nothing."""
        self.lay_out(*cards, *["hut"] * (9 - len(cards)))

    def site(self, line):
        return sites_of(self.game, 0)[line]

    def stand(self, line, pavilion=None, gold=0):
        """As if raised in an earlier turn."""
        site = replace(self.site(line), raised=True, gold=gold)
        set_site(self.game, 0, line, replace(site, pavilion=pavilion) if pavilion else site)
        self.game.run_until_decision()

    def raise_at(self, line):
        self.grant(**RaisePavilion(line).price(self.game, 0))
        self.play(RaisePavilion(line))

    def adopt(self, policy):
        """Makes it the newest Policy, without its bonus."""
        self.player().policies += (policy,)
        self.game.run_until_decision()

    def develop(self, policy):
        self.grant(**DevelopPolicy(policy).price(self.game, 0))
        self.play(DevelopPolicy(policy))

    def use(self, card, *answers):
        self.play(UseEffect(card), *answers)

    def pass_round(self):
        self.end_turn()
        self.end_turn()

    def fired(self):
        return [event.pavilion for event in self.reported("pavilion_fired")]
