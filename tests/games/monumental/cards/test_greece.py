"""Greece: its Warlord, its two cards and its Policies."""

import pytest

from monumental_gui.games.monumental.actions.conquest import Conquer
from monumental_gui.games.monumental.actions.policies import DevelopPolicy
from monumental_gui.games.monumental.model.picks import PickExplorer, PickResources, PickSwap, PickTile
from tests.games.monumental.cards.table import CardTable


@pytest.fixture
def table():
    return CardTable("greece")


def test_hercules_gains_gold_by_conquering():
    table = CardTable("greece", warlord=True)
    table.conquer("b1")
    assert table.stock() == {"gold": 1}


def test_the_agora_yields_gold_that_it_can_turn_into_culture(table):
    table.activate("agora")
    assert table.stock() == {"gold": 2}
    table.use("agora")
    assert table.stock() == {"culture": 1}


def test_philosophy_swaps_one_basic_resource_for_another(table):
    table.activate("philosophy", "fort")
    table.use("philosophy", PickSwap("military", "science"))
    assert table.stock() == {"science": 1}


def test_democracy_makes_the_next_policy_cheaper(table):
    table.develop("democracy")
    assert table.empty_stock() == {"science": 1}
    assert table.price(DevelopPolicy("phalanx")) == 1


def test_colonies_move_an_explorer_and_pay_gold_at_a_market(table):
    table.develop("colonies")
    table.play(PickExplorer(0), PickTile("b3"))
    assert table.player().explorers == ("b3", "a2")
    table.collect("b4")
    assert table.stock() == {"gold": 2}


def test_the_phalanx_needs_one_unit_fewer_against_free_towns(table):
    table.develop("phalanx")
    assert table.empty_stock() == {"military": 1}
    table.hold("b3")
    assert (table.price(Conquer("b4")), table.price(Conquer("b2"))) == (4, 3)


def test_the_olympic_games_turn_gold_into_culture_and_military(table):
    table.develop("olympic-games")
    table.play(PickResources.of({"science": 1}))
    table.grant(gold=2)
    table.use("olympic-games")
    assert table.stock() == {"science": 1, "military": 1, "culture": 1}


def test_silver_coinage_pays_interest_on_every_three_gold(table):
    table.develop("silver-coinage")
    assert table.empty_stock() == {"gold": 1}
    table.grant(gold=7)
    table.use("silver-coinage")
    assert table.stock() == {"gold": 9}
