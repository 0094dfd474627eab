"""Atlantis: its Warlord, its two cards and its Policies."""

import pytest

from monumental_gui.games.monumental.actions.city import yield_of
from monumental_gui.games.monumental.model.picks import PickActivated, PickCard, PickExplorer, PickTile
from monumental_gui.games.monumental.modules.lost_kingdoms.nexus.tending import FIRE, SET_ASIDE
from tests.games.monumental.cards.table import CardTable, counted, price, printed, reward
from tests.games.monumental.modules.lost_kingdoms.nexus.table import NexusTable


@pytest.fixture
def table():
    return NexusTable()


def test_atlas_is_who_works_the_nexus(table):
    without_him = CardTable("atlantis")
    for one in (table, without_him):
        one.activate("mine")
    assert SET_ASIDE in table.options()
    assert SET_ASIDE not in without_him.options()


def test_the_orichalcum_forge_sets_a_card_aside_and_leaves_the_turn_free_to_fire(table):
    table.activate("orichalcum-forge", "mine")
    table.empty_stock()
    table.pay_to_use("orichalcum-forge", PickActivated("mine", 1))
    table.play(FIRE)
    assert (table.nexus, table.stock()) == (("mine",), printed("mine"))


def test_crystal_lore_gains_the_yield_of_one_card_in_the_nexus(table):
    table.yield_of("crystal-lore")
    table.grant(**price("crystal-lore"))
    assert not table.can_use("crystal-lore")
    table.fill_nexus("fort", "pyramids")
    table.use("crystal-lore", PickCard("pyramids"))
    assert table.stock() == printed("pyramids")
    assert FIRE in table.options()


def test_the_ten_kings_count_the_nexus_and_muster_when_it_fires(table):
    table.fill_nexus(*["hut"] * 4)
    table.develop("ten-kings")
    assert table.empty_stock() == counted("ten-kings", 4)
    table.play(FIRE)
    assert table.stock() == reward("ten-kings", "lasting")


def test_ring_canals_count_active_production_cards_and_reward_setting_aside(table):
    table.activate("work-camp", "work-camp")
    table.empty_stock()
    table.develop("ring-canals")
    assert table.stock() == counted("ring-canals", 2)
    table.yield_of("mine")
    table.set_aside("mine", 2)
    assert table.stock() == reward("ring-canals", "lasting")


def test_tide_engines_move_an_explorer_and_fire_a_nexus_that_was_fed_this_turn(table):
    table.develop("tide-engines")
    table.play(PickExplorer(0), PickTile("b1"))
    table.yield_of("workshop")
    table.set_aside("workshop")
    table.use("tide-engines")
    assert table.stock() == printed("workshop")


def test_tide_engines_do_not_fire_the_nexus_a_second_time(table):
    table.fill_nexus("fort")
    table.develop("tide-engines")
    table.accept()
    table.play(FIRE)
    assert not table.can_use("tide-engines")


def test_the_sunken_archives_count_knowledge_on_display_and_tap_the_nexus_for_new_knowledge(table):
    table.fill_nexus("workshop")
    table.show("lore", "hieroglyphs")
    table.develop("sunken-archives")
    assert table.empty_stock() == counted("sunken-archives", 2)
    table.acquire("lore")
    assert table.stock() == yield_of(table.game, table.nexus)


def test_the_law_of_poseidon_counts_the_nexus_and_gives_culture_when_it_fires(table):
    table.fill_nexus(*["hut"] * 4)
    table.develop("law-of-poseidon")
    assert table.empty_stock() == counted("law-of-poseidon", 4)
    table.play(FIRE)
    assert table.stock() == reward("law-of-poseidon", "lasting")
