"""Egypt: its Warlord, its two cards and its Policies."""

import pytest

from monumental_gui.games.monumental.model.picks import PickCard
from tests.games.monumental.cards.table import CardTable, counted, number, printed, reward


@pytest.fixture
def table():
    return CardTable("egypt")


def test_ramesses_ii_stores_production_for_each_wonder_completed():
    table = CardTable("egypt", warlord=True)
    table.build("arch")
    assert table.stock() == reward("ramesses-ii", "lasting")


def test_the_quarry_yields_production_and_a_token(table):
    assert table.yield_of("quarry") == printed("quarry")


def test_hieroglyphs_pay_for_each_wonder(table):
    assert table.yield_of("hieroglyphs") == printed("hieroglyphs")
    assert not table.can_use("hieroglyphs")
    table.build("arch")
    table.use("hieroglyphs")
    assert table.stock() == reward("hieroglyphs", "use")


def test_divine_rule_counts_wonders_on_display_and_pays_for_each_one_completed(table):
    table.show("arch", "pyramids", "lore")
    table.develop("divine-rule")
    assert table.empty_stock() == counted("divine-rule", 2)
    table.build("arch")
    assert table.stock() == reward("divine-rule", "lasting")


def test_the_labour_levy_counts_production_cards_and_cheapens_each_stage_of_a_wonder(table):
    table.activate("work-camp", "work-camp")
    table.empty_stock()
    table.develop("labour-levy")
    assert table.empty_stock() == counted("labour-levy", 2)
    by = number("labour-levy", "by")
    assert table.stage_prices() == (3 + by, 4 + by)


def test_the_nile_floods_pay_along_the_coast_and_harvest_a_production_token(table):
    table.hold("b2")
    table.develop("nile-floods")
    assert table.empty_stock() == reward("nile-floods", "bonus")
    table.use("nile-floods")
    assert table.stock() == {"production_token": 1}


def test_chariots_muster_military_cards_and_give_military_for_starting_a_wonder(table):
    table.yield_of("fort")
    table.develop("chariots")
    assert table.empty_stock() == reward("chariots", "bonus")
    table.start("arch")
    assert table.stock() == reward("chariots", "lasting")


def test_the_afterlife_pays_for_archived_cards_and_puts_a_discard_on_the_deck(table):
    table.player().discards, table.player().archived = ("fort", "mine"), ("hut", "hut")
    table.develop("afterlife")
    assert table.empty_stock() == counted("afterlife", 2)
    table.use("afterlife", PickCard("mine"))
    assert (table.player().deck[0], table.player().discards) == ("mine", ("fort",))
