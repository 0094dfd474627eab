"""What everybody at the table sees happen. No event names a card that is still secret."""

from monumental_gui.engine import Event
from monumental_gui.games.antiquity.model.cards import CardId, MonumentId, Symbol


class FaceUpTaken(Event, frozen=True):
    """`refill` took the card's place in the row, unless the deck was empty."""

    seat: int
    card: CardId
    slot: int
    refill: CardId | None


class DrewBlind(Event, frozen=True):
    seat: int


class MonumentFounded(Event, frozen=True):
    seat: int
    monument: MonumentId
    cards: tuple[CardId, ...]
    second_builder: bool


class MonumentExtended(Event, frozen=True):
    """`size` counts the cards just added too."""

    seat: int
    monument: MonumentId
    cards: tuple[CardId, ...]
    size: int


class SymbolScored(Event, frozen=True):
    seat: int
    symbol: Symbol
    discards: tuple[CardId, ...]
    points: int


class ExtraActionBought(Event, frozen=True):
    seat: int
    symbol: Symbol
    discards: tuple[CardId, ...]


class HistoryWritten(Event, frozen=True):
    """`pages`, `cards` and `owners` have an entry for each card taken."""

    seat: int
    pages: tuple[MonumentId, ...]
    cards: tuple[CardId, ...]
    owners: tuple[int, ...]
    points: int


class FameRose(Event, frozen=True):
    monument: MonumentId
    before: int
    after: int


class LastTurnCame(Event, frozen=True):
    """The face-up row could not be refilled, so the game ends with this seat's turn."""

    seat: int
