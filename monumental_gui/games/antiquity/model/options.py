"""What a player can choose. A move with cards from the hand is split: what to do, then card by card."""

from typing import Literal

from monumental_gui.engine import Option
from monumental_gui.games.antiquity.model.cards import CardId, MonumentId, Symbol

# The kinds of whole move.
Action = Literal[
    "draw_face_up", "draw_from_deck", "build", "extend", "score", "extra_action", "history", "end_turn"
]


class DrawFaceUp(Option, frozen=True):
    card: CardId


class DrawFromDeck(Option, frozen=True):
    pass


class FoundMonument(Option, frozen=True):
    """The Build action. `LayCard` follows for each card, highest first, and then `StopLaying`."""

    monument: MonumentId


class ExtendMonument(Option, frozen=True):
    """Followed by the same choices as `FoundMonument`."""

    monument: MonumentId


class LayCard(Option, frozen=True):
    card: CardId


class StopLaying(Option, frozen=True):
    pass


class ScoreSymbol(Option, frozen=True):
    """`DiscardFromHand` follows for each card of the pair, in the order of the hand."""

    symbol: Symbol


class BuyExtraAction(Option, frozen=True):
    """Followed by the same choices as `ScoreSymbol`."""

    symbol: Symbol


class DiscardFromHand(Option, frozen=True):
    card: CardId


class WriteHistory(Option, frozen=True):
    pass


class EndArchitectTurn(Option, frozen=True):
    pass
