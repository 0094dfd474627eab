"""A challenge's `[position]`: laid out after the shuffles, and before the cities and the display fill."""

from collections.abc import Collection, Iterable
from typing import Annotated

from msgspec import Meta, Struct

from monumental_gui.content import Id
from monumental_gui.engine.errors import Quoted, StagingError, why_unknown
from monumental_gui.engine.words import Message, message, plural
from monumental_gui.games.monumental.actions.territory import add_pieces, remove_pieces
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.model.pieces import without
from monumental_gui.games.monumental.model.resources import Amounts
from monumental_gui.games.monumental.model.state import CITY_SLOTS

Ids = tuple[Id, ...]

_UNKNOWN_PROVINCE = message("The map has no Province {name}.")
_UNKNOWN_CARD = message("This game, with its modules, has no card {name}.")


class Holdings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """What a seat begins with. A card comes from its own deck if it can, and else from wherever it lies."""

    stock: Amounts = {}
    # In reading order. Knowledge goes beneath the card that follows it.
    city: Ids = ()
    # In plain sight, the top card first. The seat's other cards lie shuffled beneath.
    deck: Ids = ()
    discards: Ids = ()
    archived: Ids = ()
    policies: Ids = ()
    construction: Id = ""
    # The pieces in each, which come from the Capital.
    provinces: dict[Id, Annotated[Ids, Meta(min_length=1)]] = {}
    # By Province. Their cards join the discards, unless they are named above.
    wonders: dict[Id, Id] = {}
    explorers: Ids = ()


class Position(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    # The cards of earlier eras stay in the box.
    era: Id = ""
    # The top of the Development deck, from which the display is dealt.
    development: Ids = ()
    # The faces of the tokens that guard these Provinces.
    tokens: dict[Id, Id] = {}
    seats: tuple[Holdings, ...] = ()


def lay_out(game: Monumental, position: Position) -> None:
    """Raises `StagingError`."""
    state = game.state
    if len(position.seats) > len(state.players):
        why = plural("The game has only {n} seat.", "The game has only {n} seats.", len(state.players))
        raise StagingError("seats", why)
    _lay_tokens(game, position.tokens)
    for seat, holdings in enumerate(position.seats):
        _SeatStager(game, seat, holdings).lay_out()
    for entry in position.development:
        _take_unseen(game, entry, "development")
    if position.era:
        _skip_to(game, position.era)
    state.development = position.development + state.development


def _require(name: str, known: Collection[str], unknown: Message, field: str) -> None:
    if name not in known:
        raise StagingError(field, why_unknown(unknown, name, known))


def _skip_to(game: Monumental, era: str) -> None:
    state = game.state
    eras = list(game.rules.eras)
    _require(era, eras, message("This game has no era {name}."), "era")
    earlier = eras[: eras.index(era)]
    bygone = {entry for pool in game.rules.era_pools if pool.era in earlier for entry in pool.entries}
    state.boxed = tuple(sorted(bygone.intersection(state.development).union(state.boxed)))
    state.development = tuple(entry for entry in state.development if entry not in bygone)
    state.era = era


def _take_unseen(game: Monumental, entry: str, field: str) -> None:
    state = game.state
    if entry in state.development:
        state.development = without(state.development, entry)
    elif entry in state.boxed:
        state.boxed = without(state.boxed, entry)
    else:
        _require(entry, game.rules.sources, _UNKNOWN_CARD, field)
        why = message(
            "No {name} is left for that: it is named too often, or not of this game.", name=Quoted(entry)
        )
        raise StagingError(field, why)


def _lay_tokens(game: Monumental, faces: dict[str, str]) -> None:
    """A face that lies elsewhere changes places with the one that was dealt."""
    tokens = game.state.tokens
    printed = {token.id for token in game.rules.token_faces}
    settled: set[str] = set()
    for tile, face in faces.items():
        _require(tile, tokens, _UNKNOWN_PROVINCE, "tokens")
        back = game.rules.board.tiles[tile].guard
        fitting = [id for id, token in game.rules.tokens.items() if token.back == back]
        _require(face, fitting, message("No token {name} has the back that the map shows."), f"tokens.{tile}")
        free = [other for other in tokens if other not in settled]
        sources = [other for other in free if tokens[other] == face]
        if face not in printed:
            # A module hides a fixed number of its own tokens, so another of them must go.
            sources += [other for other in (tile, *free) if tokens[other] not in printed]
        if sources and tokens[tile] != face:
            tokens[sources[0]] = tokens[tile]
        settled.add(tile)
        tokens[tile] = face


class _SeatStager:
    def __init__(self, game: Monumental, seat: int, holdings: Holdings) -> None:
        self._game = game
        self._seat = seat
        self._holdings = holdings
        self._player = game.state.players[seat]

    def lay_out(self) -> None:
        for resource, amount in self._holdings.stock.items():
            self._require(resource, self._player.stock, message("This game has no {name}."), "stock")
            self._player.stock[resource] = amount
        self._lay_policies()
        self._lay_cards()
        self._lay_provinces()
        self._lay_wonders()
        self._lay_explorers()

    def _field(self, name: str) -> str:
        return f"seats[{self._seat + 1}].{name}"

    def _require(self, name: str, known: Collection[str], unknown: Message, field: str) -> None:
        _require(name, known, unknown, self._field(field))

    def _taken(self, cards: Iterable[str], field: str) -> tuple[str, ...]:
        game = self._game
        for card in cards:
            self._require(card, game.rules.cards, _UNKNOWN_CARD, field)
            if card in self._player.deck:
                self._player.deck = without(self._player.deck, card)
            elif game.state.piles.get(card):
                game.state.piles[card] -= 1
            else:
                _take_unseen(game, card, self._field(field))
        return tuple(cards)

    def _lay_policies(self) -> None:
        for policy in self._holdings.policies:
            own = self._game.rules.civs[self._seat].policies
            left = [one for one in own if one not in self._player.policies]
            self._require(policy, left, message("The seat has no Policy {name} left."), "policies")
            self._player.policies += (policy,)

    def _lay_cards(self) -> None:
        holdings = self._holdings
        player = self._player
        rules = self._game.rules
        if (holdings.city or holdings.deck) and not self._game.has_city(self._seat):
            raise StagingError(self._field("city"), message("This seat has no city, and so no deck."))
        city = self._taken(holdings.city, "city")
        slots = sum(card not in rules.knowledge for card in city)
        if (city or holdings.deck) and (slots != len(CITY_SLOTS) or city[-1] in rules.knowledge):
            why = message("Needs nine cards for its slots, and any Knowledge before the card that covers it.")
            raise StagingError(self._field("city"), why)
        on_top = city + self._taken(holdings.deck, "deck")
        player.discards = self._taken(holdings.discards, "discards")
        player.archived = self._taken(holdings.archived, "archived")
        if wonder := holdings.construction:
            self._require_wonder(wonder, "construction")
            (player.construction,) = self._taken([wonder], "construction")
        player.deck = on_top + player.deck
        player.known = len(on_top)

    def _require_wonder(self, card: str, field: str) -> None:
        wonders = [id for id, record in self._game.rules.cards.items() if record.type == "wonder"]
        self._require(card, wonders, message("Unknown Wonder {name}."), field)

    def _lay_provinces(self) -> None:
        game = self._game
        capital = game.rules.board.capitals[self._seat]
        for tile, pieces in self._holdings.provinces.items():
            self._require(tile, game.state.tokens, message("No Province {name} is free."), "provinces")
            for piece in pieces:
                at_home = dict.fromkeys(game.state.pieces[capital])
                self._require(
                    piece, at_home, message("No {name} is left in the Capital."), f"provinces.{tile}"
                )
                remove_pieces(game, capital, (piece,))
            self._player.trophies += (game.state.tokens.pop(tile),)
            add_pieces(game, self._seat, tile, pieces)

    def _lay_wonders(self) -> None:
        player = self._player
        for tile, wonder in self._holdings.wonders.items():
            self._require(tile, player.provinces, message("The seat holds no Province {name}."), "wonders")
            self._require_wonder(wonder, f"wonders.{tile}")
            if wonder not in player.cards() or wonder in player.built:
                player.discards += self._taken([wonder], f"wonders.{tile}")
            player.built += (wonder,)
            self._game.state.wonders[tile] = (wonder,)

    def _lay_explorers(self) -> None:
        player = self._player
        tiles = self._holdings.explorers
        if len(tiles) > len(player.explorers):
            why = plural(
                "A seat has only {n} Explorer.", "A seat has only {n} Explorers.", len(player.explorers)
            )
            raise StagingError(self._field("explorers"), why)
        for tile in tiles:
            self._require(tile, self._game.rules.board.provinces, _UNKNOWN_PROVINCE, "explorers")
        player.explorers = tiles + player.explorers[len(tiles) :]
