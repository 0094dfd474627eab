"""Denmark: its Warlord, its two cards and its Policies."""

import pytest

from monumental_gui.games.monumental.actions.conquest import Conquer
from monumental_gui.games.monumental.actions.defence import defence
from monumental_gui.games.monumental.actions.movement import BuildOutpost
from tests.games.monumental.cards.table import CardTable


@pytest.fixture
def table():
    return CardTable("denmark")


def test_siegfried_takes_both_rewards_of_the_barbarians():
    table = CardTable("denmark", warlord=True)
    table.hide("barbarian-1a", "b1")
    table.conquer("b1")
    assert table.stock() == {"production": 2, "gold": 1}


def test_the_longhouse_gives_production_for_a_conquest(table):
    assert table.yield_of("longhouse") == {"military": 1}
    table.conquer("b1")
    assert table.stock() == {"production": 1}


def test_seafaring_crosses_water_without_a_toll(table):
    table.hold("b2")
    assert table.price(Conquer("d2")) == 8
    assert table.yield_of("seafaring") == {"military": 1}
    assert table.price(Conquer("d2")) == 4


def test_berserkers_need_one_unit_fewer_against_barbarians(table):
    table.develop("berserkers")
    assert table.empty_stock() == {"military": 1}
    table.conquer("b3")
    assert table.state.pieces["b3"] == ("soldier",) * 3
    assert table.price(Conquer("b4")) == 5


def test_danegeld_takes_gold_and_pays_for_beating_an_opponent(table):
    table.develop("danegeld")
    assert (table.empty_stock(), table.stock(1)) == ({"gold": 1}, {"gold": 1})
    table.give("b1", seat=1)
    table.conquer("b1")
    assert table.stock() == {"gold": 2}


def test_the_sagas_give_culture_for_beating_barbarians(table):
    table.develop("sagas")
    assert table.empty_stock() == {"science": 1}
    table.conquer("b1")
    assert table.stock() == {"culture": 1}


def test_ring_forts_strengthen_provinces_and_let_two_soldiers_build_an_outpost(table):
    table.develop("ring-forts")
    assert table.empty_stock() == {"production_token": 1}
    table.give("b1", soldiers=2)
    assert defence(table.game, "b1") == 4
    assert table.offers(BuildOutpost, tile="b1")


def test_longships_make_conquests_on_the_coast_cheaper(table):
    table.develop("longships")
    assert table.empty_stock() == {"gold": 1}
    assert (table.price(Conquer("b2")), table.price(Conquer("b3"))) == (2, 4)
