"""A seat's city and deck: activating, drawing, archiving and replenishing."""

from collections.abc import Iterable, Sequence

from monumental_gui.engine import Automatic, Event, Option, Question
from monumental_gui.engine.words import Text, message
from monumental_gui.games.monumental.core.actions import Action, Budget
from monumental_gui.games.monumental.core.game import Announce, Monumental
from monumental_gui.games.monumental.core.powers import Change, Powers
from monumental_gui.games.monumental.core.vocabulary import Spot, resolving
from monumental_gui.games.monumental.model.events import (
    CardArchived,
    CardDrawn,
    CityActivated,
    CityReplenished,
)
from monumental_gui.games.monumental.model.ids import CardId
from monumental_gui.games.monumental.model.picks import PickActivated
from monumental_gui.games.monumental.model.pieces import without
from monumental_gui.games.monumental.model.resources import Bundle, added
from monumental_gui.games.monumental.model.state import CITY_SIDE, CITY_SLOTS, Cards, Player, put
from monumental_gui.games.monumental.model.triggers import Deed, SlotsActivated

_NOTHING_TO_DRAW = message("Your deck and your discards are both empty.")


class Activate(Option, frozen=True):
    row: int
    column: int

    @property
    def slots(self) -> tuple[int, ...]:
        return _CROSSES[self.row][self.column]

    @property
    def crossing(self) -> int:
        return self.row * CITY_SIDE + self.column


_LINES = range(CITY_SIDE)
_CROSSES = [
    [
        tuple(slot for slot in CITY_SLOTS if slot // CITY_SIDE == row or slot % CITY_SIDE == column)
        for column in _LINES
    ]
    for row in _LINES
]
_ACTIVATIONS = tuple(Activate(row, column) for row in _LINES for column in _LINES)


class ActivateCity(Question, frozen=True):
    def options(self, game: Monumental) -> Sequence[Activate]:
        return _ACTIVATIONS

    def answer(self, game: Monumental, option: Activate) -> None:
        game.push(Announce(self.seat, "activate_city"))
        _push_crossing_effects(game, self.seat, option.crossing)
        activated = CityActivated(self.seat, option.row, option.column)
        activate_slots(game, self.seat, option.slots, activated, option.crossing)

    def prompt(self, game: Monumental) -> Text:
        return message("click a card of your city to activate its row and its column")


def cards_in(player: Player, slots: Iterable[int]) -> Cards:
    cards: Cards = ()
    for slot in slots:
        top = player.city[slot]
        cards += (top, *player.beneath[slot]) if top else player.beneath[slot]
    return cards


def yield_of(game: Monumental, cards: Iterable[CardId]) -> Bundle:
    """As printed, wherever the cards lie."""
    total: Bundle = {}
    for card in cards:
        for resource, amount in game.rules.cards[card].yields.items():
            total[resource] = total.get(resource, 0) + amount
    return total


def yield_of_slots(
    game: Monumental, seat: int, slots: tuple[int, ...], crossing: int | None = None
) -> Bundle:
    """What activating the slots would yield, with all that their cards gain from where they lie."""
    player = game.state.players[seat]
    cards = cards_in(player, slots)
    total = yield_of(game, cards)
    if game.rules.placed.isdisjoint(cards):
        return total
    active = game.state.turn.slots + slots
    for slot in slots:
        spot = Spot(seat, slot, active, slot == crossing)
        for card in cards_in(player, (slot,)):
            for ability in game.rules.cards[card].lasting:
                total = added(total, ability.extra_yield(game, spot))
    return total


def _push_crossing_effects(game: Monumental, seat: int, crossing: int) -> None:
    for card in reversed(cards_in(game.state.players[seat], (crossing,))):
        if card in game.rules.placed:
            for ability in reversed(game.rules.cards[card].lasting):
                game.push(*resolving(seat, card, ability.crossing_effects()))


def activate_slots(
    game: Monumental, seat: int, slots: tuple[int, ...], report: Event, crossing: int | None = None
) -> None:
    gains = yield_of_slots(game, seat, slots, crossing)
    game.state.turn.slots += slots
    game.state.turn.activated += cards_in(game.state.players[seat], slots)
    game.gain(seat, gains)
    game.report(report)
    game.fire(SlotsActivated(seat, slots))


def activate_beside(game: Monumental, seat: int, card: CardId) -> None:
    game.state.players[seat].beside += (card,)
    game.report(CardDrawn(seat, card))
    game.state.turn.activated += (card,)
    game.gain(seat, yield_of(game, (card,)))


def _reshuffle(game: Monumental, seat: int) -> None:
    player = game.state.players[seat]
    if player.discards:
        player.deck += game.state.dice.shuffled(player.discards, f"deck {seat}")
        player.discards = ()


def look_at(game: Monumental, seat: int, count: int) -> Cards:
    """The top cards of the deck. Should it run out, the discards are shuffled beneath it."""
    player = game.state.players[seat]
    if len(player.deck) < count:
        _reshuffle(game, seat)
    cards = player.deck[:count]
    if len(cards) > player.known:
        player.known = len(cards)
        game.reveal("look")
    return cards


def draw(game: Monumental, seat: int) -> CardId | None:
    """None when deck and discards are both empty."""
    player = game.state.players[seat]
    if not player.deck:
        _reshuffle(game, seat)
    if not (deck := player.deck):
        return None
    if player.known:
        player.known -= 1
    else:
        game.reveal("draw")
    player.deck = deck[1:]
    return deck[0]


def put_on_deck(game: Monumental, seat: int, card: CardId) -> None:
    player = game.state.players[seat]
    player.deck = (card, *player.deck)
    player.known += 1


def why_nothing_to_draw(player: Player) -> Text:
    return "" if player.deck or player.discards else _NOTHING_TO_DRAW


def _progress_cost(game: Monumental, seat: int, powers: Powers) -> int:
    return powers.modified(game, "progress_cost", seat, game.rules.numbers.progress_cost)


def progress_cost_changes(game: Monumental, seat: int) -> list[Change]:
    """Why scientific progress does not cost what the rules say."""
    return game.powers(seat).changes_to(game, "progress_cost", seat, game.rules.numbers.progress_cost)


class ScientificProgress(Action, frozen=True):
    def price(self, game: Monumental, seat: int) -> Bundle:
        return {"science": _progress_cost(game, seat, game.powers(seat))}

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        return why_nothing_to_draw(game.state.players[seat])

    def take(self, game: Monumental, seat: int) -> None:
        game.pay(seat, self.price(game, seat))
        game.fire(Deed(seat, "progress"))
        if card := draw(game, seat):
            activate_beside(game, seat, card)


_PROGRESS = ScientificProgress()


def offer_progress(game: Monumental, seat: int, budget: Budget) -> Sequence[Action]:
    if not budget.science or _progress_cost(game, seat, budget.powers) > budget.science:
        return ()
    return () if why_nothing_to_draw(budget.player) else (_PROGRESS,)


def activated_buildings(game: Monumental, seat: int) -> list[PickActivated]:
    if seat != game.state.active:
        return []
    player = game.state.players[seat]
    buildings = game.rules.buildings
    picks = [
        PickActivated(card, slot)
        for slot in sorted(game.state.turn.slots)
        if (card := player.city[slot]) and card in buildings
    ]
    return picks + [PickActivated(card, None) for card in dict.fromkeys(player.beside) if card in buildings]


def withdraw(game: Monumental, seat: int, activated: PickActivated) -> None:
    """Takes the card from its place, and out of force."""
    player = game.state.players[seat]
    turn = game.state.turn
    card = activated.card
    slot = activated.slot
    if slot is None:
        player.beside = without(player.beside, card)
    elif card in game.rules.knowledge:
        player.beneath = put(player.beneath, slot, without(player.beneath[slot], card))
    else:
        player.city = put(player.city, slot, None)
    # A card that a pack's effect drew after the last turn's end still lies beside the city, out of force.
    if card in turn.activated:
        turn.activated = without(turn.activated, card)
    # Of two copies, the one that is spent goes.
    if card in turn.used:
        turn.used = without(turn.used, card)


def archive(game: Monumental, seat: int, building: PickActivated) -> None:
    card = building.card
    withdraw(game, seat, building)
    game.state.players[seat].archived += (card,)
    game.report(CardArchived(seat, card))
    game.fire(Deed(seat, "archive", card))


class ReplenishCity(Automatic, frozen=True):
    seat: int

    def run(self, game: Monumental) -> None:
        player = game.state.players[self.seat]
        turn = game.state.turn
        slots = turn.slots
        player.discards += cards_in(player, slots) + player.beside
        city = list(player.city)
        beneath = list(player.beneath)
        for slot in slots:
            city[slot] = None
            beneath[slot] = ()
        player.city = tuple(city)
        player.beneath = tuple(beneath)
        player.beside = turn.activated = turn.slots = ()
        fill_city(game, self.seat)
        game.report(CityReplenished(self.seat, slots))


def fill_city(game: Monumental, seat: int) -> None:
    player = game.state.players[seat]
    knowledge = game.rules.knowledge
    city = list(player.city)
    beneath = list(player.beneath)
    gaps = [slot for slot in CITY_SLOTS if city[slot] is None]
    while gaps and (card := draw(game, seat)):
        if card in knowledge:
            beneath[next((slot for slot in gaps if not beneath[slot]), gaps[0])] += (card,)
        else:
            city[gaps.pop(0)] = card
    player.city = tuple(city)
    player.beneath = tuple(beneath)
