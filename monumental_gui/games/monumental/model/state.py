"""Everything that changes during a game.

Tuples are replaced rather than changed, so a clone copies only the few dictionaries.
"""

from typing import Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from monumental_gui.engine import AnyModuleState, BaseState
from monumental_gui.games.monumental.model.board import TileId, Tiles
from monumental_gui.games.monumental.model.ids import CardId
from monumental_gui.games.monumental.model.pieces import Pieces
from monumental_gui.games.monumental.model.resources import Bundle
from monumental_gui.games.monumental.model.tokens import TokenId

T = TypeVar("T")
Cards = tuple[CardId, ...]

CITY_SIDE = 3
CITY_SLOTS = range(CITY_SIDE**2)
# By slot: those that share a side with it.
CITY_NEIGHBOURS = tuple(
    tuple(
        other
        for other in CITY_SLOTS
        if abs(other // CITY_SIDE - slot // CITY_SIDE) + abs(other % CITY_SIDE - slot % CITY_SIDE) == 1
    )
    for slot in CITY_SLOTS
)


class Player(Struct, kw_only=True):
    """What one seat holds."""

    stock: Bundle
    explorers: Tiles
    # In the map's order. `State.owners` says the same by tile.
    provinces: Tiles = ()
    # Top card first. The first `known` were put there in plain sight.
    deck: Cards = ()
    known: int = 0
    discards: Cards = ()
    # By slot, in reading order: the card that fills it, and the Knowledge beneath.
    city: tuple[CardId | None, ...] = (None,) * len(CITY_SLOTS)
    beneath: tuple[Cards, ...] = ((),) * len(CITY_SLOTS)
    # Drawn this turn, and kept beside the city.
    beside: Cards = ()
    archived: Cards = ()
    # Oldest first.
    policies: Cards = ()
    construction: CardId | None = None
    # Completed Wonders whose bonus is still being taken.
    finishing: Cards = ()
    built: Cards = ()
    trophies: tuple[TokenId, ...] = ()
    market_tokens: tuple[TokenId, ...] = ()
    cashed: tuple[TokenId, ...] = ()

    def cards(self) -> list[CardId]:
        """The cards that it owns, wherever they lie."""
        cards = [*self.deck, *self.discards, *self.beside, *self.finishing, *filter(None, self.city)]
        for knowledge in self.beneath:
            cards += knowledge
        return cards


class Turn(Struct):
    """What the active seat has done so far."""

    slots: tuple[int, ...] = ()
    activated: Cards = ()
    # The sources whose effect has been used, once for each use.
    used: tuple[str, ...] = ()
    # The Explorers that have collected.
    collected: tuple[int, ...] = ()


class State(BaseState, kw_only=True):
    players: list[Player]
    turn: Turn
    # The map. A Capital has an owner too; a tile without pieces has no entry in either.
    owners: dict[TileId, int]
    pieces: dict[TileId, Pieces]
    tokens: dict[TileId, TokenId]
    production_tokens: Tiles
    markets: dict[TileId, tuple[TokenId, ...]]
    wonders: dict[TileId, Cards]
    # Each row runs from beside the deck to the front. None is a gap.
    display: tuple[tuple[CardId | None, ...], ...]
    piles: dict[CardId, int]
    # The Development deck, top first, and what was left out of it unseen.
    development: tuple[str, ...]
    boxed: tuple[str, ...]
    # Cards that have left the game from the display, or been destroyed.
    retired: Cards
    era: str
    last_round: int | None
    slices: dict[str, AnyModuleState]

    def clone(self) -> Self:
        twin = replace(self)
        twin.dice = self.dice.clone()
        twin.stack = self.stack.copy()
        twin.players = [replace(player) for player in self.players]
        for player in twin.players:
            player.stock = player.stock.copy()
        twin.turn = replace(self.turn)
        twin.owners = self.owners.copy()
        twin.pieces = self.pieces.copy()
        twin.tokens = self.tokens.copy()
        twin.markets = self.markets.copy()
        twin.wonders = self.wonders.copy()
        twin.piles = self.piles.copy()
        twin.slices = {name: part.__copy__() for name, part in self.slices.items()}
        return twin


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """The same tuple with one place changed."""
    changed = list(items)
    changed[index] = item
    return tuple(changed)
