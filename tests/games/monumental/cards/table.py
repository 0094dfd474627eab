"""A table for trying the built-in cards, on the map of `tests.table`.

The first seat's Capital touches B1, B2 and B3, of defence 2, 3 and 4. B2, C1 and C3 are coastal,
and the Free Towns B4 and D2 have Markets.
"""

from monumental_gui.games.monumental.actions.card_use import UseEffect
from monumental_gui.games.monumental.actions.conquest import Conquer, propose
from monumental_gui.games.monumental.actions.display import Acquire
from monumental_gui.games.monumental.actions.explorers import Collect
from monumental_gui.games.monumental.actions.policies import DevelopPolicy
from monumental_gui.games.monumental.actions.wonders import CompleteWonder, StartWonder
from tests.games.monumental.table import Table

# They give nothing but their points, so that all a test counts comes from the card on trial.
BLANKS = {
    "hut": {"name": "Hut", "type": "building", "cost": 5},
    "lore": {"name": "Lore", "type": "knowledge", "cost": 5},
    "arch": {"name": "Arch", "type": "wonder", "cost": 3, "second_stage": 4},
}
PAUPERS = {
    f"{kind}-{strength}".replace("_", "-"): {"kind": kind, "strength": strength}
    for kind in ("barbarian", "free_town")
    for strength in range(1, 5)
}


class CardTable(Table):
    """Its display is empty, and its tokens give nothing."""

    def __init__(self, civ=None, *, warlord=False):
        civs = [civ or "greece", "china" if civ == "egypt" else "egypt"]
        super().__init__(civs=civs, warlords=warlord, changes={"cards": BLANKS, "tokens": PAUPERS})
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

    def acquire(self, card, cost):
        """With exactly what it must cost."""
        if card not in self.state.piles:
            self.show(card)
        assert self.price(Acquire(card)) == cost
        self._pay_for(Acquire(card))

    def start(self, wonder="arch", cost=3):
        self.show(wonder)
        assert self.price(StartWonder(wonder)) == cost
        self._pay_for(StartWonder(wonder))

    def build(self, wonder="arch", first=3, second=4):
        self.start(wonder, first)
        assert self.price(CompleteWonder()) == second
        self._pay_for(CompleteWonder())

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
