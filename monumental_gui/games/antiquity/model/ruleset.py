"""What never changes during a game, and the rules that need no position."""

from collections.abc import Iterable, Sequence, Sized
from typing import Literal, TypeVar

from monumental_gui.content import Content
from monumental_gui.engine import BaseRuleset, Setup
from monumental_gui.engine.words import Message, message
from monumental_gui.games.antiquity.model.cards import (
    SEATS,
    SYMBOLS,
    CardId,
    cards_of,
    monuments_of,
    numbers_of,
)

UNSORTED_MONUMENTS = "unsorted-monuments"
NO_HISTORIAN_PENALTY = "no-historian-penalty"
DUEL = "duel"

# What a builder takes of a monument's value.
SharePart = Literal["sole", "larger", "smaller"]
# The rivals reckon with expected numbers of cards, which need not be whole.
CountT = TypeVar("CountT", int, float)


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
        self.is_duel = DUEL in setup.options
        # A full hand must be sure of a pair, or a pack could leave every player without a move.
        sure_of_a_pair = len(SYMBOLS) * (self.numbers.discards - 1) + 1
        self.hand_limit = max(self.numbers.duel_hand_limit, sure_of_a_pair) if self.is_duel else None
        self._tracks: dict[SharePart, tuple[int, ...]] = {
            "sole": self.numbers.sole_builder,
            "larger": self.numbers.larger_share,
            "smaller": self.numbers.smaller_share,
        }
        self._order = {id: index for index, id in enumerate(self.cards)}

    def in_order(self, cards: Iterable[CardId]) -> tuple[CardId, ...]:
        """As a hand is held: by monument, then from the lowest number up."""
        return tuple(sorted(cards, key=self._order.__getitem__))

    def highest_first(self, cards: Iterable[CardId]) -> tuple[CardId, ...]:
        """Cards of one monument, as they are stacked."""
        return self.in_order(cards)[::-1]

    def card_title(self, id: CardId) -> Message:
        card = self.cards[id]
        # Translators: the name of a card, such as "Petra 7".
        return message(
            "{monument} {number}", monument=self.monuments[card.monument].title, number=card.number
        )

    def stacked(self, stack: tuple[CardId, ...], laid: tuple[CardId, ...]) -> tuple[CardId, ...]:
        """A monument from the bottom up, after more cards have been laid on it."""
        return self.highest_first(stack + laid) if self.sorts_monuments else stack + laid

    def pair_from(self, cards: Sequence[CardId]) -> tuple[CardId, ...]:
        """The first of these cards of one symbol that pay for a Score or an extra action; none if too few."""
        size = self.numbers.discards
        return tuple(cards[:size]) if len(cards) >= size else ()

    def has_room(self, hand: Sized, cards: int = 1) -> bool:
        """Whether so many cards may be drawn into that hand."""
        return self.hand_limit is None or len(hand) + cards <= self.hand_limit

    def pages_to_take(self, height: int) -> int:
        """How many cards historians can take from a stack before it is in disrepair."""
        return max(height - self.numbers.disrepair, 0)

    def fame_after(self, fame: int, pages: int) -> int:
        return min(fame + pages, self.top_fame)

    def points_for_symbols(self, cards: CountT) -> CountT:
        return cards * self.numbers.points_per_symbol

    def points_for_pages(self, pages: int) -> int:
        return pages * self.numbers.points_per_page

    def penalty_for(self, unused_historians: int) -> int:
        return unused_historians * self.historian_penalty

    def standing(self, stack: Sequence[CardId]) -> tuple[int, int]:
        """A builder's cards and their highest number. Of two builders, the greater standing leads."""
        return len(stack), max([self.cards[card].number for card in stack])

    def share_points(self, part: SharePart, fame: int) -> int:
        """What that part of a monument pays at the end."""
        return self._tracks[part][fame - 1] if fame else 0
