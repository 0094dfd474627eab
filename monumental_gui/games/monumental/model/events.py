"""What the base game reports. Each event can be put into words without the state."""

from monumental_gui.engine import Event
from monumental_gui.games.monumental.model.board import TileId
from monumental_gui.games.monumental.model.ids import CardId
from monumental_gui.games.monumental.model.pieces import Pieces
from monumental_gui.games.monumental.model.resources import Bundle
from monumental_gui.games.monumental.model.tokens import TokenId


class SeatEvent(Event, frozen=True):
    seat: int


class CardEvent(SeatEvent, frozen=True):
    card: CardId


class TileEvent(SeatEvent, frozen=True):
    tile: TileId


class Gained(SeatEvent, frozen=True):
    gains: Bundle
    # The id of the card, token or other source that gave it, if one did.
    source: str = ""


class Paid(SeatEvent, frozen=True):
    paid: Bundle


class GoldLevied(SeatEvent, frozen=True):
    victim: int
    gold: int


class CityActivated(SeatEvent, frozen=True):
    row: int
    column: int


class SlotAdded(SeatEvent, frozen=True):
    """Activated by an effect."""

    cards: tuple[CardId, ...]


class CardDrawn(CardEvent, frozen=True):
    """Activated beside the city."""


class CardRecalled(CardEvent, frozen=True):
    """From the discards to the top of the deck."""


class CardArchived(CardEvent, frozen=True):
    pass


class EffectUsed(SeatEvent, frozen=True):
    source: str


class ResolvedByHand(SeatEvent, frozen=True):
    """Comes before the first step that is taken for a source's typed text."""

    source: str
    wording: str


class PaidByHand(SeatEvent, frozen=True):
    """Follows its `Paid`, which does not say what for."""

    paid: Bundle
    source: str


class CityReplenished(SeatEvent, frozen=True):
    slots: tuple[int, ...]


class CardTaken(CardEvent, frozen=True):
    """Acquired, or, if a Wonder, started."""


class WonderCompleted(CardEvent, frozen=True):
    tile: TileId


class PolicyDeveloped(CardEvent, frozen=True):
    pass


class CardDealt(Event, frozen=True):
    card: CardId


class CardRetired(Event, frozen=True):
    card: CardId


class DisplayRefreshed(Event, frozen=True):
    pass


class EraBegan(Event, frozen=True):
    era: str


class EndTriggered(Event, frozen=True):
    last_round: int


class Marched(SeatEvent, frozen=True):
    source: TileId
    goal: TileId
    pieces: Pieces


class Conquered(TileEvent, frozen=True):
    # Each piece that was sent, with the tile that it came from.
    sent: tuple[tuple[TileId, str], ...]
    loser: int | None
    token: TokenId | None


class SentHome(TileEvent, frozen=True):
    pieces: Pieces
    # The id of the source that did it, where that reports the loss too.
    by: str = ""


class OutpostBuilt(TileEvent, frozen=True):
    pass


class ExplorerMoved(TileEvent, frozen=True):
    explorer: int
    source: TileId


class ProductionCollected(TileEvent, frozen=True):
    pass


class MarketVisited(TileEvent, frozen=True):
    token: TokenId


class TokenCashed(SeatEvent, frozen=True):
    token: TokenId
