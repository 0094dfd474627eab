from itertools import permutations

import pytest

from monumental_gui.games.monumental.actions.card_use import UseEffect
from monumental_gui.games.monumental.actions.city import Activate, ActivateCity, ScientificProgress
from monumental_gui.games.monumental.actions.conquest import Conquer
from monumental_gui.games.monumental.actions.defence import defence, units_needed
from monumental_gui.games.monumental.actions.display import Acquire
from monumental_gui.games.monumental.actions.explorers import Collect, MoveExplorer
from monumental_gui.games.monumental.actions.movement import BuildOutpost, MoveUnit
from monumental_gui.games.monumental.actions.policies import DevelopPolicy
from monumental_gui.games.monumental.actions.wonders import CompleteWonder, StartWonder
from monumental_gui.games.monumental.model.picks import PickTile
from monumental_gui.games.monumental.model.triggers import DEEDS
from tests.games.monumental.kit import building, change, gain, having, policy, table_with, when

HALVE = {"rule": "halve", "number": "building_cost"}


def spent(table, *choices):
    """What the choices cost in all, paid in Gold and Culture."""
    table.grant(gold=20, culture=20)
    table.play(*choices)
    table.accept()
    return sum(sum(event.paid.values()) for event in table.reported("paid"))


@pytest.mark.parametrize(
    ("number", "choices", "cost"),
    [
        ("building_cost", [Acquire("hall")], 2),
        ("knowledge_cost", [Acquire("lore")], 2),
        ("wonder_cost", [StartWonder("arch"), CompleteWonder()], 1 + 2),
        ("policy_cost", [DevelopPolicy("creed"), DevelopPolicy("law")], 1 + 1),
        ("progress_cost", [ScientificProgress()], 1),
        ("conquest_cost", [Conquer("b3")], 3),
        ("conquest_units", [Conquer("b3")], 3),
        ("water_toll", [Conquer("d2")], 4),
        ("water_toll", [MoveUnit("a2", "soldier"), PickTile("d3")], 1),
        ("explorer_cost", [MoveExplorer(0), PickTile("c4")], 2),
    ],
)
def test_a_discount_lowers_its_own_cost(number, choices, cost):
    table = having(change(number, -1))
    table.show("hall", "lore", "arch")
    table.give("b2")
    if PickTile("d3") in choices:
        table.give("d3")
    assert spent(table, *choices) == cost


def test_a_discount_brings_an_action_within_reach():
    table = having(change("conquest_cost", -3), change("explorer_cost", -1))
    table.grant(military=1)
    assert table.offers(Conquer, tile="b3")
    table.play(MoveExplorer(0))
    assert table.offers(PickTile, tile="c3")


def test_no_discount_goes_below_one_and_what_is_free_stays_free():
    table = having(change("building_cost", -9), gift=building(cost=0))
    assert [Acquire(card).price(table.game, 0)["production"] for card in ("hall", "gift")] == [1, 0]


def test_halving_rounds_up():
    assert Acquire("hall").price(having(HALVE).game, 0) == {"production": 2}


@pytest.mark.parametrize(
    "abilities", list(permutations([HALVE, change("building_cost", -3), change("building_cost", 2)]))
)
def test_halving_comes_first_and_discounts_last_whatever_the_order_of_the_cards(abilities):
    table = having(*abilities, keep=building(cost=6))
    assert Acquire("keep").price(table.game, 0) == {"production": 2}


@pytest.mark.parametrize(
    ("where", "eased"),
    [
        ("barbarians", {"b1", "b3"}),
        ("free_towns", {"d2"}),
        ("opponents", {"b2"}),
        ("coast", {"b2", "d2"}),
        ("rough", {"b3"}),
    ],
)
def test_a_change_applies_only_where_it_says(where, eased):
    table = having(change("conquest_units", -1, where=where))
    table.give("b2", seat=1)
    game, provinces = table.game, ("b1", "b2", "b3", "d2")
    assert {tile for tile in provinces if units_needed(game, 0, tile) < defence(game, tile)} == eased


def test_a_policy_defends_in_the_turns_of_others():
    table = table_with(law=policy(lasting=[change("defence", 2)]))
    table.give("b1")
    table.player().policies = ("law",)
    table.end_turn()
    assert (defence(table.game, "b1"), table.defence_items("b1")[-1]) == (4, ("Law", 2))


def test_an_outpost_can_need_fewer_soldiers():
    table = having(change("outpost_soldiers", -1))
    table.give("b1", 3)
    table.play(BuildOutpost("b1"))
    assert table.state.pieces["b1"] == ("outpost", "soldier")


def test_both_rewards_of_barbarians_are_taken_without_a_question():
    table = having({"rule": "both_rewards"})
    table.grant(military=2)
    table.play(Conquer("b1"))
    table.accept()
    assert table.stock() == {"gold": 1, "science": 2}


def test_the_ability_of_a_card_ends_with_the_turn():
    table = having(change("building_cost", -1))
    table.end_turn()
    table.end_turn()
    assert Acquire("hall").price(table.game, 0) == {"production": 3}


EXAMPLES = [
    ([Acquire("hall")], {"acquire_building"}),
    ([Acquire("workshop")], {"acquire_building"}),
    ([Acquire("lore")], {"acquire_knowledge"}),
    ([StartWonder("arch")], {"start_wonder"}),
    ([StartWonder("arch"), CompleteWonder()], {"start_wonder", "complete_wonder"}),
    ([DevelopPolicy("creed")], {"develop_policy"}),
    ([Conquer("b1")], {"conquer", "expand", "beat_barbarians"}),
    ([Conquer("d2")], {"conquer", "expand", "take_free_town"}),
    ([Conquer("b3")], {"conquer", "beat_opponent"}),
    ([BuildOutpost("b2")], {"build_outpost"}),
    ([Collect(0)], {"collect"}),
    ([Collect(1)], {"collect", "visit_market"}),
    ([ScientificProgress()], {"progress"}),
    ([UseEffect("forum")], {"archive"}),
    ([Activate(2, 2)], {"activate_city"}),
]


@pytest.mark.parametrize(("choices", "deeds"), EXAMPLES)
def test_each_deed_triggers_the_cards_that_name_it_and_no_others(choices, deeds):
    listeners = {deed: policy(lasting=[when(deed, gain(military=1))]) for deed in DEEDS}
    table = table_with(**listeners)
    table.game.rules.hooks.sources.append(lambda game, seat: tuple(listeners))
    table.player().explorers = ("b1", "d2")
    table.show("hall", "lore", "arch")
    table.give("b2", 3)
    table.give("b3", seat=1)
    table.activate("forum")
    if "activate_city" in deeds:
        table.game.push(ActivateCity(0))
    spent(table, *choices)
    heard = [event.source for event in table.reported("gained") if event.source in listeners]
    assert sorted(heard) == sorted(deeds)


def test_every_deed_is_tried_above_or_with_the_cards_of_its_civilization():
    with_cards = {"mount", "set_aside", "fire_nexus", "hold_rite", "raise_pavilion", "fire_pavilion"}
    assert set().union(with_cards, *(deeds for _, deeds in EXAMPLES)) == set(DEEDS)


def test_a_triggered_effect_fires_every_time():
    table = having(when("acquire_building", gain(culture=1)))
    table.grant(production=4)
    table.play(Acquire("workshop"), Acquire("workshop"))
    assert table.stock() == {"culture": 2}
