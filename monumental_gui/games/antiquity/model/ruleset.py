"""What never changes during a game."""

from collections.abc import Iterable

from monumental_gui.content import Content
from monumental_gui.engine import BaseRuleset, Setup
from monumental_gui.games.antiquity.model.cards import SEATS, CardId, cards_of, monuments_of, numbers_of

UNSORTED_MONUMENTS = "unsorted-monuments"
NO_HISTORIAN_PENALTY = "no-historian-penalty"


class Ruleset(BaseRuleset):
    def __init__(self, setup: Setup, content: Content) -> None:
        super().__init__(setup, content.data)
        self.numbers = numbers_of(content)
        self.monuments = monuments_of(content)
        self.cards = cards_of(content)
        self.historians = self.numbers.historians[SEATS.index(len(setup.seats))]
        self.top_fame = len(self.numbers.sole_builder)
        self.sorts_monuments = UNSORTED_MONUMENTS not in setup.options
        self.historian_penalty = (
            0 if NO_HISTORIAN_PENALTY in setup.options else self.numbers.historian_penalty
        )
        self._order = {id: index for index, id in enumerate(self.cards)}

    def in_order(self, cards: Iterable[CardId]) -> tuple[CardId, ...]:
        """As a hand is held: by monument, then from the lowest number up."""
        return tuple(sorted(cards, key=self._order.__getitem__))

    def highest_first(self, cards: Iterable[CardId]) -> tuple[CardId, ...]:
        """Cards of one monument, as they are stacked."""
        return self.in_order(cards)[::-1]
