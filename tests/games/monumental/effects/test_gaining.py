import pytest

from monumental_gui.games.monumental.actions.card_use import UseEffect
from monumental_gui.games.monumental.actions.display import Acquire
from monumental_gui.games.monumental.effects.tallies import TALLIES
from monumental_gui.games.monumental.model.picks import PickActivated, PickBranch, PickResources, PickSwap
from tests.games.monumental.kit import USE, gain, knowledge, pay, table_with, using

COUNTS = {
    "provinces": 5,
    "coast": 3,
    "rough": 2,
    "outposts": 1,
    "trophies": 5,
    "wonders": 1,
    "policies": 2,
    "knowledge": 2,
    "markets": 1,
    "opponents": 1,
    "gold": 5,
    "archived": 3,
    "active_buildings": 4,
    "active_knowledge": 1,
    "active_production": 1,
    "active_science": 1,
    "active_military": 2,
    "border": 1,
    "held_markets": 1,
    "shown_wonders": 2,
    "shown_knowledge": 1,
    "terrains": 3,
    "explorers_abroad": 1,
    "travellers": 1,
    "heights": 2,
    # Their module is off.
    "riders": 0,
    "border_riders": 0,
    "nexus": 0,
    "sacrificed": 0,
    "pavilions": 0,
}


@pytest.mark.parametrize("tally", TALLIES)
def test_a_gain_can_count_what_a_seat_has(tally):
    table = using(gain(culture=1) | {"per": tally})
    player = table.player()
    player.deck, player.beneath = ("lore",), (("trial",), *[()] * 8)
    player.policies, player.archived, player.market_tokens = ("law", "rite"), ("fort",) * 3, ("aaa-1",)
    table.state.wonders["b1"] = ("tower",)
    for province in ("b1", "b2", "c1", "c3", "b4"):
        table.give(province, outpost=province == "b1")
    table.give("d3", seat=1)
    player.explorers = ("c1", "e1")
    table.show("tower", "arch", "craft", "hall", None, None)
    table.activate("fort", "fort", "hall", "laboratory")
    table.grant(gold=5)
    if table.offers(UseEffect, source=USE.source):
        table.play(USE)
    assert table.player().stock["culture"] == COUNTS[tally]


@pytest.mark.parametrize(("gold", "culture"), [(2, 1), (5, 2), (9, 3)])
def test_a_counted_gain_rounds_down_and_stops_at_its_limit(gold, culture):
    table = using(gain(culture=1) | {"per": "gold", "every": 2, "most": 3})
    assert table.why_not(USE) == "It would give nothing: it counts Gold you hold."
    table.grant(gold=gold)
    table.play(USE)
    assert table.stock()["culture"] == culture


def test_a_price_must_be_paid_and_gold_may_stand_in():
    table = using(pay(science=2), gain(culture=1))
    table.grant(science=1)
    assert table.why_not(USE) == "It costs 2 Science, and you have 1."
    table.grant(gold=1)
    table.play(USE)
    assert table.stock() == {"culture": 1}


@pytest.mark.parametrize("price", [pay(gold=1), {"do": "archive"}])
def test_a_bonus_whose_price_cannot_be_paid_buys_nothing(price):
    table = table_with(spark=knowledge(bonus=[gain(military=1), price, gain(culture=1)]))
    table.show("spark")
    table.play(Acquire("spark"))
    assert table.stock() == {"military": 1}


def test_what_a_price_buys_comes_after_the_choice_that_pays_it():
    table = using({"do": "archive"}, gain(culture=1) | {"per": "archived"}, gain(gold=1))
    table.player().archived = ("mine",)
    table.activate("fort")
    table.play(USE, PickActivated("fort", 1))
    assert table.stock() == {"military": 1, "culture": 2, "gold": 1}


def test_basic_resources_of_choice_may_be_mixed():
    table = using({"do": "choose_basic", "count": 2})
    table.play(USE)
    assert len(table.options()) == 6
    table.play(PickResources.of({"military": 1, "science": 1}))
    assert table.stock() == {"military": 1, "science": 1}


def test_a_swap_takes_a_basic_resource_and_never_gold():
    table = using({"do": "swap", "count": 2})
    table.grant(gold=1, production_token=1)
    assert table.why_not(USE) == "You have no basic resource to swap."
    table.grant(science=1)
    table.play(USE)
    assert table.options() == [PickSwap("science", "production"), PickSwap("science", "military")]
    table.play(PickSwap("science", "military"))
    assert table.stock() == {"gold": 1, "production_token": 1, "military": 2}


@pytest.mark.parametrize(("before", "after"), [((1, 3), [2, 1, 1]), ((1, 1), [1, 0, 1])])
def test_a_levy_takes_what_it_can_from_the_richest_opponent_or_the_next_of_equals(before, after):
    table = using({"do": "levy", "gold": 2}, seats=3)
    table.player(1).stock["gold"], table.player(2).stock["gold"] = before
    table.play(USE)
    assert [player.stock["gold"] for player in table.state.players] == after


def test_nothing_is_levied_from_the_penniless():
    table = using({"do": "levy"})
    table.grant(1, gold=-2)
    assert table.why_not(USE) == "No opponent has Gold."


def test_either_offers_the_courses_that_can_be_taken():
    choices = [[pay(gold=1), gain(culture=1)], [gain(science=1)], [gain(military=1)]]
    table = using({"do": "either", "choices": choices})
    table.play(USE)
    assert table.options() == [PickBranch(1), PickBranch(2)]
    assert table.label(2) == "Gain 1 Military"
    table.play(PickBranch(2))
    assert table.stock() == {"military": 1}


def test_provided_waits_for_its_condition():
    table = using({"do": "provided", "has": "provinces", "least": 2, "effects": [gain(gold=1)]})
    table.give("b1")
    assert table.why_not(USE) == "It needs 2+ Provinces, and you have 1."
    table.give("b2")
    table.play(USE)
    assert table.stock() == {"gold": 1}
