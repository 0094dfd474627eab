"""A table at which the last seat is an automa, and can be made to play any card.

On the map of `tests.table` its Capital is F3, next to E2 (defence 2) and E3 (defence 4).
"""

from typing import get_args

from msgspec.structs import replace

from monumental_gui.games.monumental.modules.automa.cards import CardLine
from monumental_gui.games.monumental.modules.automa.deck import deck_of, set_deck
from monumental_gui.games.monumental.modules.automa.turn import AutomaDraw
from tests.games.monumental.table import Table

ACTIONS = [action for action in get_args(CardLine.__annotations__["do"]) if action != "effects"]

# A card of one line for each action, named after it. As advanced cards, they are in no deck at level 0.
SINGLES = {
    action + suffix: {"name": "Trial", "kind": "advanced", "plain": [{"do": action, "price": price}]}
    for action in ACTIONS
    for suffix, price in (("", 0), (" for 2", 2))
}
# Pinned, so that rebalancing a card breaks no test of the automa.
COSTS = {
    **{card: {"cost": 3} for card in ("aqueduct", "temple", "drama", "writing")},
    **{card: {"cost": 5} for card in ("castle", "theology")},
    "the-wheel": {"cost": 2},
    "pyramids": {"cost": 1, "second_stage": 5},
    "pharos": {"cost": 2, "second_stage": 2},
    "colossus": {"cost": 3, "second_stage": 1},
}


class AutomaTable(Table):
    def __init__(self, civ="egypt", *, seats=("human", "automa"), cards=None, changes=None, **more):
        changes = {"automa_cards": SINGLES | (cards or {}), "cards": COSTS} | (changes or {})
        civs = [None] * (len(seats) - 1) + [civ]
        super().__init__(seats, civs=civs, changes=changes, **more)
        self.its_seat = len(seats) - 1

    @property
    def automa(self):
        return self.player(self.its_seat)

    @property
    def gold(self):
        return self.automa.stock["gold"]

    @property
    def deck(self):
        return deck_of(self.game, self.its_seat)

    def show_only(self, *cards):
        self.show(*cards, *[None] * (6 - len(cards)))

    def give_it(self, *provinces, **pieces):
        for province in provinces:
            self.give(province, seat=self.its_seat, **pieces)

    def stack_its_deck(self, *cards):
        rest = tuple(card for card in self.deck.cards if card not in cards)
        set_deck(self.game, self.its_seat, replace(self.deck, cards=cards + rest))

    def it_plays(self, card, *beneath):
        """It draws and plays the card at once. The others lie next in its deck."""
        self.stack_its_deck(card, *beneath)
        self.events.clear()
        self.game.push(AutomaDraw(self.its_seat, "turn"))
        self.game.run_until_decision()

    def tied(self):
        return [option.tile for option in self.game.decision.options]

    def drawn(self):
        return [event.card for event in self.reported("automa_card")]

    def actions(self):
        return [event.action for event in self.reported("automa_action")]

    def results(self):
        return [event.result for event in self.reported("automa_action")]

    def outcomes(self):
        return [outcome for event in self.reported("automa_action") for outcome in event.outcomes]
