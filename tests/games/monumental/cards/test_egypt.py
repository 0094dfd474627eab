"""Egypt: its Warlord, its two cards and its Policies."""

import pytest

from monumental_gui.games.monumental.model.picks import PickBranch, PickCard
from tests.games.monumental.cards.table import CardTable


@pytest.fixture
def table():
    return CardTable("egypt")


def test_ramesses_ii_stores_production_for_each_wonder_completed():
    table = CardTable("egypt", warlord=True)
    table.build("arch")
    assert table.stock() == {"production_token": 2}


def test_the_quarry_yields_production_and_a_token(table):
    assert table.yield_of("quarry") == {"production": 1, "production_token": 1}


def test_hieroglyphs_give_two_science(table):
    table.activate("hieroglyphs")
    table.use("hieroglyphs")
    assert table.stock() == {"science": 2}


def test_hieroglyphs_can_turn_production_into_culture_instead(table):
    table.activate("hieroglyphs", "workshop")
    table.use("hieroglyphs", PickBranch(1))
    assert table.stock() == {"culture": 1}


def test_divine_rule_gives_culture_for_each_wonder_completed(table):
    table.develop("divine-rule")
    assert table.empty_stock() == {"science": 1}
    table.build("arch")
    assert table.stock() == {"culture": 1}


def test_the_labour_levy_takes_one_off_each_stage_of_a_wonder(table):
    table.develop("labour-levy")
    assert table.empty_stock() == {"production": 1}
    table.build("arch", 2, 3)
    assert table.player().built == ("arch",)


def test_the_nile_floods_harvest_a_production_token(table):
    table.develop("nile-floods")
    assert table.empty_stock() == {"gold": 1}
    table.hold("b1")
    table.use("nile-floods")
    assert table.stock() == {"production_token": 1}


def test_chariots_give_military_for_starting_a_wonder(table):
    table.develop("chariots")
    assert table.empty_stock() == {"military": 1}
    table.start("arch")
    assert table.stock() == {"military": 2}


def test_the_afterlife_puts_a_discard_on_the_deck(table):
    table.player().discards = ("fort", "mine")
    table.develop("afterlife")
    assert table.empty_stock() == {"production_token": 1}
    table.use("afterlife", PickCard("mine"))
    assert (table.player().deck[0], table.player().discards) == ("mine", ("fort",))
