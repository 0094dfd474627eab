"""What is fixed for a whole game: its content, its map, and the hooks of its modules."""

from collections.abc import Iterable, Mapping
from functools import lru_cache, partial
from typing import NamedTuple

from monumental_gui.content import Content
from monumental_gui.engine import BaseRuleset, Setup
from monumental_gui.games.monumental.core.cards import DEVELOPMENT_TYPES, Card, Civilization, Era, Source
from monumental_gui.games.monumental.core.hooks import Hooks
from monumental_gui.games.monumental.core.powers import PowersBySources
from monumental_gui.games.monumental.core.shares import Pool, adapted
from monumental_gui.games.monumental.model.board import Board, Map, Terrain, shared_board, source_of
from monumental_gui.games.monumental.model.numbers import Numbers
from monumental_gui.games.monumental.model.pieces import Garrisons, PieceKind
from monumental_gui.games.monumental.model.resources import RESOURCES
from monumental_gui.games.monumental.model.tokens import Market, Token

# From this many seats on, each era has more cards.
FULL_TABLE = 5


class EraPool(NamedTuple):
    """`drawn` of these entries, picked at random, are shuffled into the era's part of the deck."""

    era: str
    entries: tuple[str, ...]
    drawn: int


def board_of(content: Content, map_id: str) -> Board:
    terrains = content.records("terrains", Terrain).values()
    maps = content.records("maps", Map)
    return content.derived(("board", map_id), lambda: shared_board(maps[map_id], terrains))


def _pools(cards: Mapping[str, Card]) -> dict[tuple[str, str], tuple[str, ...]]:
    """The ids of the cards of each era and type."""
    pools: dict[tuple[str, str], tuple[str, ...]] = {}
    for id, card in cards.items():
        pools[card.era, card.type] = (*pools.get((card.era, card.type), ()), id)
    return pools


def _drawn(eras: Iterable[Era], seats: int) -> dict[Pool, int]:
    return {
        (era.id, kind): (era.cards_for_five if seats >= FULL_TABLE else era.cards).get(kind, 0)
        for era in eras
        for kind in DEVELOPMENT_TYPES
    }


def _kinds(cards: Mapping[str, Card]) -> tuple[frozenset[str], frozenset[str], frozenset[str]]:
    """The ids of the Buildings, of the Knowledge, and of all cards that give powers."""
    return (
        frozenset(id for id, card in cards.items() if card.type == "building"),
        frozenset(id for id, card in cards.items() if card.type == "knowledge"),
        frozenset(
            id
            for id, card in cards.items()
            if card.use or not all(ability.is_placed for ability in card.lasting)
        ),
    )


def _placed(cards: Mapping[str, Card]) -> tuple[frozenset[str], frozenset[str]]:
    """The ids of the cards that work from their place in a city, and of those among them that guard."""
    return (
        frozenset(id for id, card in cards.items() if any(ability.is_placed for ability in card.lasting)),
        frozenset(id for id, card in cards.items() if any(ability.guards for ability in card.lasting)),
    )


def _deeds_heeded(sources: Mapping[str, Source]) -> frozenset[str | None]:
    return frozenset(ability.reacts_to() for source in sources.values() for ability in source.lasting)


def _cards_of(cards: Mapping[str, Card], display: tuple[tuple[str | None, ...], ...]) -> tuple[Card, ...]:
    return tuple([cards[card] for row in display for card in row if card])


def _for_sale(
    cards: Mapping[str, Card], basic: tuple[Card, ...], display: tuple[tuple[str | None, ...], ...]
) -> tuple[tuple[Card, ...], int]:
    """The display's cards and the Basic buildings, and the least that one of them costs."""
    for_sale = _cards_of(cards, display) + basic
    return for_sale, min([card.cost for card in for_sale], default=0)


class Ruleset(BaseRuleset):
    """While they install, modules may add to `sources`, `pieces`, `tokens`, `era_pools` and `hooks`."""

    def __init__(self, setup: Setup, content: Content) -> None:
        super().__init__(setup, content.data)
        # The content as records, where a module finds its own sections during play.
        self.library = content
        self.hooks = Hooks()
        in_play = {
            id: kind for id, kind in RESOURCES.items() if not kind.module or kind.module in setup.modules
        }
        self.resources = tuple(in_play)
        self.fleeting = tuple(id for id, kind in in_play.items() if kind.fleeting)
        self.numbers = content.numbers("rules", Numbers)
        self.board = board_of(content, str(setup.map))
        self.cards = content.records("cards", Card)
        self.sources: dict[str, Source] = dict(self.cards)
        for tile in self.board.with_effects:
            self.sources[source_of(tile)] = Source(id=source_of(tile), name=self.board.terrains[tile].name)
        self.pieces = dict(content.records("pieces", PieceKind))
        self.tokens = dict(content.records("tokens", Token))
        # Before any module has added its own.
        self.token_faces = tuple(self.tokens.values())
        self.civs = tuple(
            content.records("civilizations", Civilization)[str(seat.civ)] for seat in setup.seats
        )
        self.seats = range(len(setup.seats))
        self.markets = dict(
            zip(self.board.markets, content.records("markets", Market).values(), strict=False)
        )
        self.wares = {token: ware for market in self.markets.values() for token, ware in market.wares.items()}
        self.market_of = {token: tile for tile, market in self.markets.items() for token in market.wares}
        eras = sorted(content.records("eras", Era).values(), key=lambda era: era.order)
        self.eras = {era.id: era for era in eras if not era.option or era.option in setup.options}
        pools = content.derived("pools", lambda: _pools(self.cards))
        drawn = _drawn(self.eras.values(), len(setup.seats))
        if self.numbers.deck_adapts:
            drawn = adapted(drawn, {pool: len(pools.get(pool, ())) for pool in drawn})
            # An era without cards is left out, or what a module adds to it would all come at once.
            self.eras = {era: self.eras[era] for (era, _), count in drawn.items() if count}
        self.era_pools = [
            EraPool(era, pools.get((era, kind), ()), count)
            for (era, kind), count in drawn.items()
            if era in self.eras
        ]
        self.basic_buildings = tuple(self.cards[id] for id in sorted(self.numbers.basic_piles))
        # The display changes far less often than it is looked at.
        self.shown = lru_cache(maxsize=64)(partial(_cards_of, self.cards))
        self.for_sale = lru_cache(maxsize=64)(partial(_for_sale, self.cards, self.basic_buildings))
        self.buildings, self.knowledge, self.cards_with_powers = content.derived(
            "kinds of card", lambda: _kinds(self.cards)
        )
        self.placed, self.guards = content.derived("placed cards", lambda: _placed(self.cards))
        # The least Military for each Province that its token still guards, remembered by `offer_conquests`.
        self.first_costs: dict[str, int] = {}
        # Those that some source reacts to. Any other deed needs no look at a seat's powers.
        self.heeded_deeds: frozenset[str | None] = frozenset()
        self.powers = PowersBySources(self.sources)
        self.garrisons = Garrisons(self.pieces, must_hold=True)
        self.reserves = Garrisons(self.pieces, must_hold=False)

    def share_sums(self) -> None:
        """Once the modules are in: games with the same pieces and sources need not work them out again."""
        self.powers, self.heeded_deeds = self.library.derived(
            ("powers", self.setup.map, *self.sources), lambda: (self.powers, _deeds_heeded(self.sources))
        )
        own = (self.garrisons, self.reserves)
        self.garrisons, self.reserves = self.library.derived(
            ("garrisons", *self.pieces.values()), lambda: own
        )
