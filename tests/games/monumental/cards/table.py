"""A table for trying the built-in cards, on the map of `tests.table`.

The first seat's Capital touches B1, B2 and B3, of defence 2, 3 and 4. B2, C1 and C3 are coastal,
and the Free Towns B4 and D2 have Markets.
"""

from collections import Counter

from monumental_gui import starting
from monumental_gui.games.monumental.actions.card_use import UseEffect
from monumental_gui.games.monumental.actions.city import Activate, cards_in, yield_of
from monumental_gui.games.monumental.actions.conquest import Conquer, propose
from monumental_gui.games.monumental.actions.defence import defence
from monumental_gui.games.monumental.actions.display import Acquire
from monumental_gui.games.monumental.actions.explorers import Collect
from monumental_gui.games.monumental.actions.policies import DevelopPolicy
from monumental_gui.games.monumental.actions.wonders import CompleteWonder, StartWonder, second_stage_price
from tests.games.monumental.table import Table

# They give nothing but their points, so that all a test counts comes from the card on trial.
BLANKS = {
    "hut": {"name": "Hut", "type": "building", "cost": 5},
    "lore": {"name": "Lore", "type": "knowledge", "cost": 5},
    "arch": {"name": "Arch", "type": "wonder", "cost": 3, "second_stage": 4},
}
# One more Policy for whoever is on trial, with a bonus that is always the same.
CREED = {"name": "Creed", "type": "policy", "bonus": [{"do": "gain", "resources": {"military": 1}}]}
PAUPERS = {
    f"{kind}-{strength}".replace("_", "-"): {"kind": kind, "strength": strength}
    for kind in ("barbarian", "free_town")
    for strength in range(1, 5)
}
CONTENT = starting.content_of("monumental").data
CARDS = CONTENT["cards"]


def _values(data, field):
    if isinstance(data, dict):
        if field in data:
            yield data[field]
        data = list(data.values())
    if isinstance(data, list):
        for part in data:
            yield from _values(part, field)


def printed(card):
    """Its yield. Tests read amounts from the records, so that balancing a card breaks none."""
    return CARDS[card]["yields"]


def number(card, field):
    """The first `most`, `count`, `by` or the like among its effects."""
    return next(_values(CARDS[card], field))


def price(card):
    """What its `use` asks to be paid."""
    return CARDS[card]["use"][0]["resources"]


def reward(card, part, times=1):
    """The last resources that its `use`, `lasting` or `bonus` names."""
    *_, resources = _values(CARDS[card][part], "resources")
    return {resource: amount * times for resource, amount in resources.items()}


def counted(card, things, part="bonus"):
    """What its `bonus` or `use` gives for so many of the things that it counts."""
    gain = CARDS[card][part][-1]
    return reward(card, part, min(things // gain.get("every", 1), gain.get("most", things)))


class CardTable(Table):
    """Its display is empty, and its tokens give nothing."""

    def __init__(self, civ=None, *, warlord=False, **options):
        civs = [civ or "greece", "china" if civ == "egypt" else "egypt"]
        policies = [*CONTENT["civilizations"][civs[0]]["policies"], "creed"]
        changes = {
            "cards": BLANKS | {"creed": CREED},
            "civilizations": {civs[0]: {"policies": policies}},
            "tokens": PAUPERS,
        }
        super().__init__(civs=civs, warlords=warlord, changes=changes, **options)
        for tile in self.state.tokens:
            kind, strength = self.game.rules.board.tiles[tile].guard
            self.hide(f"{kind}-{strength}".replace("_", "-"), tile)
        self.show(*[None] * 6)

    def price(self, action):
        (amount,) = action.price(self.game, self.seat).values()
        return amount

    def _pay_for(self, action, *answers):
        self.grant(**action.price(self.game, self.seat))
        self.play(action, *answers)

    def acquire(self, card):
        """With exactly what it costs."""
        if card not in self.state.piles:
            self.show(card)
        self._pay_for(Acquire(card))

    def start(self, wonder="arch"):
        self.show(wonder)
        self._pay_for(StartWonder(wonder))

    def build(self, wonder="arch"):
        self.start(wonder)
        self._pay_for(CompleteWonder())

    def stage_prices(self):
        """What the two stages of the Arch cost now."""
        self.show("arch")
        return self.price(StartWonder("arch")), second_stage_price(self.game, self.seat, "arch")["production"]

    def develop(self, policy):
        self._pay_for(DevelopPolicy(policy))

    def conquer(self, tile):
        self.grant(**Conquer(tile).price(self.game, self.seat))
        self.play(Conquer(tile), *propose(self.game, self.seat, tile).choices)

    def collect(self, tile):
        """An Explorer collects there, and at a Market keeps any token."""
        self.player().explorers = (tile, "a2")
        self.grant()
        self.play(Collect(0))
        self.accept()

    def use(self, card, *answers):
        self.play(UseEffect(card), *answers)

    def can_use(self, card):
        return self.offers(UseEffect, source=card)

    def hold(self, *provinces):
        for province in provinces:
            self.give(province)

    def face_opponent(self):
        """The seat holds B1, on the border with a lone Soldier of the opponent's in B2."""
        self.give("b1")
        self.give("b2", seat=1)

    def beat_opponent(self):
        self.give("b2", seat=1)
        self.conquer("b2")

    def pay_to_use(self, card, *answers):
        self.grant(**price(card))
        self.use(card, *answers)

    def guarded_by(self, card, province="b1"):
        """What the card adds to the Province's defence by lying in the city."""
        self.settle_city("hut")
        before = defence(self.game, province)
        self.settle_city(card)
        return defence(self.game, province) - before

    def extra_yield(self, *city, row=0, column=0):
        """Activates a row and a column of that city, and returns what it yields beyond what is printed."""
        self.empty_stock()
        self.lay_out(*city)
        self.cross(row, column)
        extra = Counter(self.stock())
        extra.subtract(yield_of(self.game, cards_in(self.player(), Activate(row, column).slots)))
        return {resource: amount for resource, amount in extra.items() if amount}

    def settle_city(self, *cards):
        """Fills the city's last slots, which `activate` leaves idle."""
        player = self.player()
        player.city, player.beneath = (None,) * (9 - len(cards)) + cards, ((),) * 9
        self.game.run_until_decision()

    def empty_stock(self):
        """Empties the stock, and returns what was in it."""
        stock = self.stock()
        self.grant(**{resource: -amount for resource, amount in stock.items()})
        return stock

    def yield_of(self, card):
        """Activates it, and takes away what that has brought."""
        self.empty_stock()
        self.activate(card)
        return self.empty_stock()
