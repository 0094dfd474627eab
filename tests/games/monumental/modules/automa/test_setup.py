from collections import Counter

import pytest

from monumental_gui import new_game, starting
from monumental_gui.content.difficulty import fingerprint
from monumental_gui.engine import BrokenInvariant
from monumental_gui.games.monumental.modules.automa import AUTOMA
from monumental_gui.games.monumental.modules.automa.cards import action_cards
from monumental_gui.games.monumental.modules.automa.deck import deck_of, set_deck
from monumental_gui.games.monumental.modules.automa.state import Deck
from tests.games.monumental.modules.automa.table import AutomaTable
from tests.games.monumental.table import content_with


def test_the_cards_are_those_of_the_printed_deck():
    every = action_cards(new_game(["human", "automa"], 1).rules).values()
    cards = [card for card in every if card.kind != "edict"]
    assert Counter(card.kind for card in cards) == {"action": 15, "advanced": 4, "civilization": 5}
    assert {card.origin for card in cards} == {"published"}
    actions = [card for card in cards if card.kind == "action"]
    assert list(Counter(card.specialty for card in actions).values()) == [3] * 5
    assert Counter(card.plain[0].do for card in actions) == {
        "explore_1": 5,
        **dict.fromkeys(["conquer_cheapest", "knowledge_dearest", "policy", "gold", "wonder"], 2),
    }
    assert Counter(line.price for card in cards for line in card.lines if line.price) == {2: 15, 3: 2}
    assert len({card.specialty for card in cards if card.lines[-1].do == "shuffle"}) == 5


@pytest.mark.parametrize("level", range(5))
def test_each_level_adds_an_advanced_card_to_its_sixteen(level):
    deck = deck_of(new_game(["human", f"automa:{level}"], 3, civs=["china", "japan"]), 1).cards
    assert len(set(deck)) == 16 + level
    assert sum(card.startswith("advanced") for card in deck) == level
    assert "japan" in deck and "china" not in deck


def test_it_starts_with_two_gold_its_pieces_and_no_cards(table):
    assert (table.stock(1), table.automa.cards(), table.automa.policies) == ({"gold": 2}, [], ())
    assert len(table.state.pieces["f3"]) == 12


def test_automas_play_last_and_the_seat_before_them_is_the_neighbour_of_all():
    game = new_game(["automa", "human", "automa", "human"], 1)
    assert [seat.kind for seat in game.setup.seats] == ["human", "human", "automa", "automa"]
    assert game.rules.deciders == [0, 1, 1, 1]


def test_a_new_civilization_without_an_automa_card_plays_without_one():
    rome = starting.content_of("monumental").data["civilizations"]["greece"] | {"name": "Rome"}
    table = AutomaTable("rome", changes={"civilizations": {"rome": rome}})
    assert len(table.deck.cards) == 15
    table.end_turn()
    table.accept()
    table.game.check()
    assert len(table.drawn()) == 2


@pytest.mark.parametrize(
    ("cards", "problem"),
    [
        ({"advanced-policy": {"kind": "action"}}, "4 or more advanced cards, not 3"),
        ({"china": {"special": [{"do": "gold"}]}}, "needs a specialty"),
        ({"chine": {"name": "Typo", "kind": "civilization"}}, "Did you mean 'china'?"),
    ],
)
def test_faulty_cards_are_named(cards, problem):
    assert not list(AUTOMA.errors(content_with({})))
    (fault,) = AUTOMA.errors(content_with({"automa_cards": cards}))
    assert problem in str(fault.problem)


def test_a_lost_card_fails_the_check(table):
    set_deck(table.game, 1, Deck(table.deck.cards[1:]))
    with pytest.raises(BrokenInvariant, match="lost or doubled"):
        table.game.check()


def test_a_rival_cannot_tell_the_order_of_its_deck_or_its_unseen_advanced_cards():
    game = new_game(["human", "automa:2"], 1)
    basic = tuple(card for card in deck_of(game, 1).cards if not card.startswith("advanced"))
    worlds = []
    for cards in ((*basic[1:], "advanced-wonder"), ("advanced-conquer", *basic[:0:-1])):
        set_deck(game, 1, Deck(cards, (basic[0], "advanced-policy"), ("advanced-policy",)))
        worlds.append(game.imagined(0, seed=5))
        worlds[-1].check()
    assert worlds[0].digest() == worlds[1].digest()
    assert deck_of(worlds[0], 1).discards == (basic[0], "advanced-policy")


def test_its_measured_difficulty_outlasts_cards_that_need_another_module_or_an_option():
    card = {"name": "Trial", "plain": [{"do": "gold"}]}
    plain, *unplayed, played = (
        fingerprint(AUTOMA, content_with({"automa_cards": cards}))
        for cards in (
            {},
            {"trial": card | {"module": "heroes"}},
            {"trial": card | {"option": "bold-automa"}},
            {"trial": card},
        )
    )
    assert unplayed == [plain, plain] and played != plain
