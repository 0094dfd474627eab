"""The automa's deck: building it, drawing from it and shuffling it."""

from collections import Counter

from msgspec.structs import replace

from monumental_gui.engine import require
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.core.ruleset import Ruleset
from monumental_gui.games.monumental.model.pieces import without
from monumental_gui.games.monumental.model.state import put
from monumental_gui.games.monumental.modules.automa.cards import (
    ActionCard,
    action_cards,
    cards_of_kind,
    numbers,
)
from monumental_gui.games.monumental.modules.automa.events import Obstacle, Occasion
from monumental_gui.games.monumental.modules.automa.seats import advanced_count, automas, is_automa
from monumental_gui.games.monumental.modules.automa.state import AutomaState, Deck, asides


def deck_of(game: Monumental, seat: int) -> Deck:
    return game.module_state(AutomaState).decks[seat]


def set_deck(game: Monumental, seat: int, deck: Deck) -> None:
    state = game.module_state(AutomaState)
    state.decks = put(state.decks, seat, deck)


def basic_cards(rules: Ruleset, seat: int) -> list[str]:
    """Its deck at level 0. A civilization that has no card of its own plays without."""
    own = [id for id in cards_of_kind(rules, "civilization") if id == rules.civs[seat].id]
    return cards_of_kind(rules, "action") + own


def set_up(game: Monumental) -> None:
    game.add_module_state(AutomaState((Deck(),) * len(game.rules.seats)))
    deal_unseen(game)


def deal_unseen(game: Monumental) -> None:
    """Deals each deck from public knowledge alone: its level, and the cards that it has shown."""
    rules = game.rules
    dice = game.state.dice
    for seat in automas(rules):
        deck = deck_of(game, seat)
        spare = (id for id in cards_of_kind(rules, "advanced") if id not in deck.shown)
        unshown = advanced_count(rules, seat) - len(deck.shown)
        secret = dice.shuffled(spare, f"automa advanced {seat}")[:unshown]
        unseen = {*basic_cards(rules, seat), *deck.shown, *secret}.difference(
            deck.discards, asides(game)[seat].cards
        )
        set_deck(game, seat, replace(deck, cards=dice.shuffled(sorted(unseen), f"automa deck {seat}")))


def shuffle(game: Monumental, seat: int) -> None:
    deck = deck_of(game, seat)
    cards = game.state.dice.shuffled(sorted(deck.cards + deck.discards), f"automa deck {seat}")
    set_deck(game, seat, Deck(cards, (), deck.shown))


def draw(game: Monumental, seat: int) -> ActionCard:
    """The top card, which counts as discarded from now on."""
    if not deck_of(game, seat).cards:
        shuffle(game, seat)
    card = turn_over(game, seat, deck_of(game, seat).cards[0])
    discard(game, seat, card)
    game.module_state(AutomaState).drawn += 1
    return card


def turn_over(game: Monumental, seat: int, id: str) -> ActionCard:
    """The card leaves the deck, and the caller lays it somewhere."""
    deck = deck_of(game, seat)
    card = action_cards(game.rules)[id]
    shown = tuple(sorted({*deck.shown, id})) if card.kind == "advanced" else deck.shown
    set_deck(game, seat, Deck(without(deck.cards, id), deck.discards, shown))
    game.reveal("turned")
    return card


def discard(game: Monumental, seat: int, card: ActionCard) -> None:
    deck = deck_of(game, seat)
    set_deck(game, seat, replace(deck, discards=(*deck.discards, card.id)))


def suits(card: ActionCard, why: Occasion) -> bool:
    """Otherwise the card is passed over for the next."""
    if why == "seek_technology":
        return card.has_action_for("technological")
    return why != "draw_special" or bool(card.special)


def is_at_limit(game: Monumental) -> bool:
    return game.module_state(AutomaState).drawn >= numbers(game.rules).most_cards_per_turn


def why_no_draw(game: Monumental, seat: int, why: Occasion) -> Obstacle:
    if is_at_limit(game):
        return "no_more_draws"
    deck = deck_of(game, seat)
    cards = action_cards(game.rules)
    return "" if any(suits(cards[id], why) for id in deck.cards + deck.discards) else "no_such_card"


def check(game: Monumental) -> None:
    rules = game.rules
    decks = game.module_state(AutomaState).decks
    require(
        len(decks) == len(asides(game)) == len(rules.seats), "The automa decks are not those of the seats."
    )
    for seat, deck in enumerate(decks):
        face_up = deck.discards + asides(game)[seat].cards
        held = deck.cards + face_up
        require(not held or bool(deck.cards + deck.discards), "An automa has no card left to draw.")
        advanced = set(cards_of_kind(rules, "advanced")).intersection(held)
        expected = [*basic_cards(rules, seat), *advanced] if is_automa(rules, seat) else []
        require(Counter(held) == Counter(expected), "Automa cards are lost or doubled.")
        require(
            not held or len(advanced) == advanced_count(rules, seat),
            "An automa's advanced cards disagree with its level.",
        )
        require(
            advanced.intersection(face_up) <= set(deck.shown) <= advanced,
            "An automa's advanced cards are not those that it has shown.",
        )
