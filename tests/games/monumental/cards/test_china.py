"""China: its Warlord, its two cards and its Policies."""

import pytest

from monumental_gui.games.monumental.actions.city import ScientificProgress
from monumental_gui.games.monumental.actions.display import Acquire
from monumental_gui.games.monumental.actions.explorers import Collect
from monumental_gui.games.monumental.model.picks import (
    PickActivated,
    PickExplorer,
    PickResources,
    PickTile,
)
from tests.games.monumental.cards.table import CardTable, counted, number, reward


@pytest.fixture
def table():
    return CardTable("china")


def test_mulan_pays_less_for_knowledge_and_profits_by_it():
    table = CardTable("china", warlord=True)
    assert table.price(Acquire("lore")) == 5 + number("mulan", "by")
    table.acquire("lore")
    assert table.stock() == reward("mulan", "lasting")


def test_the_paper_mill_turns_a_gold_into_any_two_basic_resources(table):
    table.activate("paper-mill", "mine")
    table.use("paper-mill", PickResources.of({"science": 2}))
    assert table.stock() == {"science": 2}


def test_pyrotechnics_archives_a_building(table):
    table.activate("pyrotechnics", "hut")
    table.use("pyrotechnics", PickActivated("hut", 1))
    assert (table.player().archived, table.stock()) == (("hut",), {})


def test_imperial_exams_count_active_science_cards_and_reward_progress(table):
    table.yield_of("library")
    table.develop("imperial-exams")
    assert table.empty_stock() == reward("imperial-exams", "bonus")
    table.stack_deck("hut")
    table.grant(science=2)
    table.play(ScientificProgress())
    assert table.stock() == reward("imperial-exams", "lasting")


def test_the_mandate_of_heaven_counts_provinces_and_makes_buildings_cheaper(table):
    table.hold("b1", "b2")
    table.develop("mandate-of-heaven")
    assert table.stock() == counted("mandate-of-heaven", 2)
    assert table.price(Acquire("hut")) == 5 + number("mandate-of-heaven", "by")


def test_the_silk_road_moves_an_explorer_and_gives_science_when_it_collects(table):
    table.develop("silk-road")
    table.play(PickExplorer(0), PickTile("b1"), Collect(0))
    assert table.stock() == {"science": 1, "production_token": 1}


def test_the_art_of_war_musters_military_cards_and_turns_science_into_military(table):
    table.activate("fort", "fort")
    table.empty_stock()
    table.develop("art-of-war")
    assert table.empty_stock() == counted("art-of-war", 2)
    table.pay_to_use("art-of-war")
    assert table.stock() == reward("art-of-war", "use")


def test_the_civil_service_counts_knowledge_on_display_and_pays_for_archiving(table):
    table.show("lore", "writing", "arch")
    table.develop("civil-service")
    assert table.empty_stock() == counted("civil-service", 2)
    table.activate("pyrotechnics", "hut")
    table.empty_stock()
    table.use("pyrotechnics", PickActivated("hut", 1))
    assert table.stock() == reward("civil-service", "lasting")
