"""The Development display and the Basic piles: acquiring cards, refreshing, and the end of the deck."""

from collections.abc import Sequence

from monumental_gui.engine import Automatic
from monumental_gui.engine.words import Text, message
from monumental_gui.games.monumental.actions.city import put_on_deck
from monumental_gui.games.monumental.core.actions import Action, Budget
from monumental_gui.games.monumental.core.cards import Card
from monumental_gui.games.monumental.core.game import Announce, Monumental
from monumental_gui.games.monumental.core.powers import Change, Powers
from monumental_gui.games.monumental.core.vocabulary import Number, resolving
from monumental_gui.games.monumental.model.events import (
    CardDealt,
    CardRetired,
    CardTaken,
    DisplayRefreshed,
    EndTriggered,
    EraBegan,
)
from monumental_gui.games.monumental.model.ids import CardId
from monumental_gui.games.monumental.model.resources import Bundle
from monumental_gui.games.monumental.model.state import put
from monumental_gui.games.monumental.model.triggers import CardLeftDisplay, DisplayRefilled, RowSlid

_COSTS: dict[str, Number] = {
    "building": "building_cost",
    "knowledge": "knowledge_cost",
    "wonder": "wonder_cost",
}
_ALL_COSTS = frozenset(_COSTS.values())
_CURRENCIES = {"building": "production", "knowledge": "science", "wonder": "production"}


def on_display(game: Monumental) -> list[Card]:
    return list(game.rules.shown(game.state.display))


def why_not_on_display(game: Monumental, card: CardId) -> Text:
    return "" if any(card in row for row in game.state.display) else message("It is not in the display.")


def in_piles(game: Monumental) -> list[Card]:
    return [card for card in game.rules.basic_buildings if not _is_sold_out(game, card.id)]


def _is_sold_out(game: Monumental, card: CardId) -> bool:
    return game.state.piles.get(card) == 0


def lift(game: Monumental, seat: int, card: CardId) -> None:
    """Takes a card off its pile or the display, where its gap stays until the refresh."""
    state = game.state
    if card in state.piles:
        state.piles[card] -= 1
        return
    for index, row in enumerate(state.display):
        if card in row:
            state.display = put(state.display, index, put(row, row.index(card), None))
    game.fire(CardLeftDisplay(seat, card))


def retire(game: Monumental, card: CardId) -> None:
    """Discards a card of the display."""
    lift(game, game.state.active, card)
    game.state.retired += (card,)
    game.report(CardRetired(card))


def acquire(game: Monumental, seat: int, card: CardId) -> None:
    """Takes a Building or Knowledge that is paid for, or free."""
    record = game.rules.cards[card]
    deed = Announce(seat, "acquire_knowledge" if record.type == "knowledge" else "acquire_building", card)
    game.push(*resolving(seat, card, record.bonus if game.has_city(seat) else ()), deed)
    lift(game, seat, card)
    put_on_deck(game, seat, card)
    game.report(CardTaken(seat, card))


def _card_cost(game: Monumental, seat: int, powers: Powers, card: Card) -> int:
    """Of a Wonder, the first stage."""
    return powers.modified(game, _COSTS[card.type], seat, card.cost, card.id)


def card_price(game: Monumental, seat: int, id: CardId) -> Bundle:
    card = game.rules.cards[id]
    return {_CURRENCIES[card.type]: _card_cost(game, seat, game.powers(seat), card)}


def price_changes(game: Monumental, seat: int, card: Card) -> list[Change]:
    """Why `card_price` is not the printed one."""
    return game.powers(seat).changes_to(game, _COSTS[card.type], seat, card.cost, card.id)


class Acquire(Action, frozen=True):
    card: CardId

    def price(self, game: Monumental, seat: int) -> Bundle:
        return card_price(game, seat, self.card)

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        if self.card in game.state.piles:
            return message("This pile is empty.") if _is_sold_out(game, self.card) else ""
        return why_not_on_display(game, self.card)

    def take(self, game: Monumental, seat: int) -> None:
        game.pay(seat, self.price(game, seat))
        acquire(game, seat, self.card)


def affordable_cards(game: Monumental, seat: int, budget: Budget) -> list[Card]:
    """Of the display and the Basic piles, Wonders included."""
    powers = budget.powers
    cards, least_cost = game.rules.for_sale(game.state.display)
    at_list_prices = _ALL_COSTS.isdisjoint(powers.changes)
    if at_list_prices and max(budget.production, budget.science) < least_cost:
        return []
    affordable = []
    for card in cards:
        listed = at_list_prices or _COSTS[card.type] not in powers.changes
        cost = card.cost if listed else _card_cost(game, seat, powers, card)
        if cost <= (budget.science if _CURRENCIES[card.type] == "science" else budget.production):
            affordable.append(card)
    return affordable


def offer_cards(game: Monumental, cards: Sequence[Card]) -> Sequence[Action]:
    """`cards` are the `affordable_cards`."""
    offers = []
    for card in cards:
        if card.type != "wonder" and not _is_sold_out(game, card.id):
            offers.append(Acquire(card.id))
    return offers


class RefreshDisplay(Automatic, frozen=True):
    def run(self, game: Monumental) -> None:
        state = game.state
        for row in range(len(state.display)):
            # A gap shows that a card was taken this turn.
            if state.last_round is None and all(state.display[row]):
                retire(game, str(state.display[row][-1]))
            refill(game, row)
        game.fire(DisplayRefilled(state.active))
        game.report(DisplayRefreshed())


def refill(game: Monumental, row: int) -> None:
    """Slides a row's cards to the front, and deals new ones beside the deck."""
    state = game.state
    before = state.display[row]
    cards = tuple(filter(None, before))
    gaps = len(before) - len(cards)
    state.display = put(state.display, row, (None,) * gaps + cards)
    game.fire(RowSlid(state.active, row, before, state.display[row]))
    for space in reversed(range(gaps)):
        if (card := _draw_development(game)) is None:
            _trigger_end(game)
            return
        state.display = put(state.display, row, put(state.display[row], space, card))
        game.report(CardDealt(card))
        if (era := game.rules.cards[card].era) != state.era:
            state.era = era
            game.report(EraBegan(era))


def _draw_development(game: Monumental) -> CardId | None:
    state = game.state
    while state.development:
        entry = state.development[0]
        state.development = state.development[1:]
        game.reveal("deal")
        for intercepts in game.rules.hooks.draws:
            if intercepts(game, entry):
                break
        else:
            return entry
    return None


def _trigger_end(game: Monumental) -> None:
    state = game.state
    if state.last_round is None:
        state.last_round = state.round + 1
        game.report(EndTriggered(state.last_round))
