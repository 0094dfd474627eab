"""A challenge's `[position]`: the cards that it names are placed, and the others dealt around them."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct

from monumental_gui.content import Id
from monumental_gui.engine.errors import Quoted, StagingError, why_unknown
from monumental_gui.engine.words import message, plural
from monumental_gui.games.antiquity.model.cards import CardId, Points, Symbol
from monumental_gui.games.antiquity.model.state import Antiquity, History

# The numbers of each monument's cards.
Cards = dict[Id, Annotated[tuple[int, ...], Meta(min_length=1)]]


class Holdings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    # Without one, it is dealt as usual.
    hand: Cards | None = None
    # From the bottom up, where monuments are unsorted.
    monuments: Cards = {}
    scored: Points = 0
    paid: tuple[Symbol, ...] = ()


class Written(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    # From 1, as the messages count the tables of `seats`.
    seat: Annotated[int, Meta(ge=1)]
    pages: Cards = {}


class Position(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    face_up: tuple[Id, ...] = ()
    # The top card first.
    deck: tuple[Id, ...] = ()
    # The cards beneath so many are discarded.
    deck_size: Annotated[int, Meta(ge=0)] | None = None
    # The earliest first. They spend their seats' historians, and make the fame.
    histories: tuple[Written, ...] = ()
    seats: tuple[Holdings, ...] = ()


def lay_out(game: Antiquity, position: Position) -> None:
    """Raises `StagingError`."""
    _Stager(game).lay_out(position)


class _Stager:
    def __init__(self, game: Antiquity) -> None:
        self.state = state = game.state
        self.rules = game.rules
        hands = (card for player in state.players for card in player.hand)
        # The cards that have no place yet, the next to be dealt last.
        self.loose = [*state.deck, *state.face_up, *hands]

    def lay_out(self, position: Position) -> None:
        state = self.state
        numbers = self.rules.numbers
        self._require_seats(len(position.seats), "seats")
        for seat, holdings in enumerate(position.seats):
            self._place(seat, holdings)
        for written in position.histories:
            self._write(written)
        face_up = self._take(position.face_up, "face_up")
        top = self._take(position.deck, "deck")
        for seat, player in enumerate(state.players):
            if seat >= len(position.seats) or position.seats[seat].hand is None:
                player.hand = self.rules.in_order(self._deal(numbers.starting_hand, "seats"))
        state.face_up = face_up + self._deal(numbers.face_up - len(face_up), "face_up")
        size = len(top) + len(self.loose) if position.deck_size is None else position.deck_size
        if size < len(top):
            why = plural(
                "Needs at least the {n} card that the deck is given.",
                "Needs at least the {n} cards that the deck is given.",
                len(top),
            )
            raise StagingError("deck_size", why)
        state.deck = (top + self._deal(size - len(top), "deck_size"))[::-1]
        state.discards = self.rules.in_order(self.loose)

    def _place(self, seat: int, holdings: Holdings) -> None:
        player = self.state.players[seat]
        field = f"seats[{seat + 1}]"
        player.hand = self.rules.in_order(self._take_numbered(holdings.hand or {}, f"{field}.hand"))
        if (limit := self.rules.hand_limit) and len(player.hand) > limit:
            why = plural("The duel allows {n} card.", "The duel allows {n} cards.", limit)
            raise StagingError(f"{field}.hand", why)
        for monument, numbers in holdings.monuments.items():
            cards = self._take_numbered({monument: numbers}, f"{field}.monuments")
            player.monuments[monument] = self.rules.stacked((), cards)
        player.scored = holdings.scored
        if holdings.paid:
            player.paid = holdings.paid

    def _write(self, written: Written) -> None:
        state = self.state
        self._require_seats(written.seat, "histories")
        seat = written.seat - 1
        if not state.players[seat].historians:
            why = message("Seat {seat} has more histories than historians.", seat=written.seat)
            raise StagingError("histories", why)
        pages = self._take_numbered(written.pages, "histories")
        state.players[seat].historians -= 1
        state.histories += (History(seat, pages),)
        for monument, numbers in written.pages.items():
            state.fame[monument] = self.rules.fame_after(state.fame.get(monument, 0), len(numbers))

    def _require_seats(self, count: int, field: str) -> None:
        if count > (seats := len(self.state.players)):
            raise StagingError(
                field, plural("The game has only {n} seat.", "The game has only {n} seats.", seats)
            )

    def _take_numbered(self, cards: Cards, field: str) -> tuple[CardId, ...]:
        return self._take((f"{monument}-{number}" for monument in cards for number in cards[monument]), field)

    def _take(self, cards: Iterable[CardId], field: str) -> tuple[CardId, ...]:
        taken = tuple(cards)
        for card in taken:
            if card not in self.rules.cards:
                raise StagingError(
                    field, why_unknown(message("Unknown card {name}."), card, self.rules.cards)
                )
            if card not in self.loose:
                raise StagingError(field, message("The card {name} is named twice.", name=Quoted(card)))
            self.loose.remove(card)
        return taken

    def _deal(self, count: int, field: str) -> tuple[CardId, ...]:
        if (lacking := count - len(self.loose)) > 0:
            why = plural(
                "The game has {n} card too few for that.", "The game has {n} cards too few for that.", lacking
            )
            raise StagingError(field, why)
        return tuple(self.loose.pop() for _ in range(count))
