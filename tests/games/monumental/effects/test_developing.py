import pytest

from monumental_gui.games.monumental.actions.policies import DevelopPolicy
from monumental_gui.games.monumental.actions.wonders import StartWonder
from monumental_gui.games.monumental.model.picks import PickBranch, PickCard, PickOffered
from tests.games.monumental.kit import USE, building, gain, pay, using

BORROW = {"do": "borrow"}


@pytest.mark.parametrize(
    ("fields", "card"),
    [
        ({"type": "building"}, "hall"),
        ({"type": "knowledge", "most": 2}, "craft"),
        ({"type": "basic"}, "workshop"),
    ],
)
def test_a_card_of_the_named_type_and_cost_is_taken_free(fields, card):
    table = using({"do": "take"} | fields)
    table.state.piles |= {"laboratory": 0, "archery-range": 0}
    table.show("hall", "lore", "craft", "tower", None, None)
    table.play(USE)
    assert (table.player().deck[0], table.reported("paid")) == (card, [])


def test_a_wonder_taken_free_is_only_started_and_needs_a_free_site():
    table = using({"do": "take", "type": "wonder"})
    table.show("tower", "arch")
    table.activate("trial")
    table.play(USE, PickOffered("arch"))
    assert table.player().construction == "arch"
    assert table.why_not(USE) == "You are building a Wonder already."


def test_a_borrowed_card_gives_its_yield_and_stays_in_the_display():
    table = using(BORROW)
    table.show("hall", "lore")
    table.play(USE, PickOffered("hall"))
    assert (table.stock(), table.state.display[0][0]) == ({"production": 2}, "hall")


@pytest.mark.parametrize(("branch", "stock"), [(0, {"culture": 1}), (1, {"gold": 1})])
def test_its_effect_may_be_used_or_left(branch, stock):
    table = using(BORROW, stall=building(yields={"gold": 1}, use=[pay(gold=1), gain(culture=1)]))
    table.show("stall", "lore")
    table.play(USE, PickOffered("stall"))
    assert table.label(1) == "Nothing more"
    table.play(PickBranch(branch))
    assert table.stock() == stock


def test_a_borrowed_card_never_borrows_in_turn():
    table = using(BORROW, spy=building(use=[BORROW]), well=building(use=[gain(gold=1)]))
    table.show("spy", "well", "arch", None, None, None)
    table.play(USE)
    assert table.stock() == {"gold": 1}


def test_a_wonder_is_finished_free_with_its_bonus():
    table = using({"do": "finish_wonder"})
    assert table.why_not(USE) == "You have no Wonder under construction."
    table.show("tower")
    table.grant(production=2)
    table.play(StartWonder("tower"), USE)
    assert (table.player().built, table.stock()) == (("tower",), {"science": 2})


def test_a_free_policy_fires_its_bonus_and_raises_the_price_of_the_next():
    table = using({"do": "free_policy"})
    table.play(USE, PickCard("law"))
    assert table.stock() == {"science": 1}
    assert DevelopPolicy("rite").price(table.game, 0) == {"culture": 2}


def test_only_the_newest_policy_repeats_its_bonus():
    table = using({"do": "repeat_policy"})
    assert table.why_not(USE) == "You have no Policy."
    table.player().policies = ("law", "rite")
    table.grant()
    table.play(USE)
    assert table.stock() == {"military": 1}
