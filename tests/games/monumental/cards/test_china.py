"""China: its Warlord, its two cards and its Policies."""

import pytest

from monumental_gui.games.monumental.actions.city import ScientificProgress
from monumental_gui.games.monumental.actions.explorers import Collect
from monumental_gui.games.monumental.model.picks import PickActivated, PickExplorer, PickResources, PickTile
from tests.games.monumental.cards.table import CardTable


@pytest.fixture
def table():
    return CardTable("china")


def test_mulan_pays_one_less_for_knowledge():
    table = CardTable("china", warlord=True)
    table.acquire("lore", 4)
    assert table.player().deck[0] == "lore"


def test_the_paper_mill_turns_a_gold_into_any_two_basic_resources(table):
    table.activate("paper-mill", "mine")
    table.use("paper-mill", PickResources.of({"science": 2}))
    assert table.stock() == {"science": 2}


def test_pyrotechnics_archives_a_building(table):
    table.activate("pyrotechnics", "hut")
    table.use("pyrotechnics", PickActivated("hut", 1))
    assert (table.player().archived, table.stock()) == (("hut",), {})


def test_imperial_exams_reward_progress_with_production(table):
    table.develop("imperial-exams")
    assert table.empty_stock() == {"science": 1}
    table.stack_deck("hut")
    table.grant(science=2)
    table.play(ScientificProgress())
    assert table.stock() == {"production": 1}


def test_the_mandate_of_heaven_gives_culture_for_new_knowledge(table):
    table.develop("mandate-of-heaven")
    assert table.empty_stock() == {"production": 1}
    table.acquire("lore", 5)
    assert table.stock() == {"culture": 1}


def test_the_silk_road_moves_an_explorer_and_gives_science_when_it_collects(table):
    table.develop("silk-road")
    table.play(PickExplorer(0), PickTile("b1"), Collect(0))
    assert table.stock() == {"science": 1, "production_token": 1}


def test_the_art_of_war_turns_a_science_into_two_military(table):
    table.develop("art-of-war")
    assert table.empty_stock() == {"military": 1}
    table.grant(science=1)
    table.use("art-of-war")
    assert table.stock() == {"military": 2}


def test_the_civil_service_draws_a_card_and_pays_for_archiving(table):
    table.stack_deck("forum")
    table.develop("civil-service")
    table.use("forum", PickActivated("forum", None))
    assert table.stock() == {"production": 1, "culture": 1}
