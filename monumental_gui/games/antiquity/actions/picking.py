"""What the questions in the middle of a split move have in common."""

from collections.abc import Sequence

from monumental_gui.engine import Question
from monumental_gui.games.antiquity.model.cards import CardId


class PickFromHand(Question, frozen=True):
    """The cards stay in the hand, and the action is unspent, until the last has been picked."""

    is_base = True

    picked: tuple[CardId, ...]

    # Skipping a forced pick would tell the others what is not in the hand.
    always_asks = True

    def next_picks(self, cards: Sequence[CardId], fewest: int) -> Sequence[CardId]:
        """Cards are picked in their order, so a set is reached in one way and can always be completed."""
        start = cards.index(self.picked[-1]) + 1 if self.picked else 0
        needed_after = max(fewest - len(self.picked) - 1, 0)
        return cards[start : len(cards) - needed_after]
