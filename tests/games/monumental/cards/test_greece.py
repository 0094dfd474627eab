"""Greece: its Warlord, its two cards and its Policies."""

import pytest

from monumental_gui.games.monumental.actions.conquest import Conquer
from monumental_gui.games.monumental.actions.policies import DevelopPolicy
from monumental_gui.games.monumental.model.picks import PickExplorer, PickResources, PickSwap, PickTile
from tests.games.monumental.cards.table import CardTable, counted, number, printed, reward


@pytest.fixture
def table():
    return CardTable("greece")


def test_hercules_gains_gold_by_conquering_and_more_for_new_land():
    table = CardTable("greece", warlord=True)
    table.beat_opponent()
    from_an_opponent = table.empty_stock()["gold"]
    table.conquer("b1")
    assert 0 < from_an_opponent < table.stock()["gold"]


def test_the_agora_pays_for_each_opponent(table):
    assert table.yield_of("agora") == printed("agora")
    table.use("agora")
    assert table.stock() == reward("agora", "use")


def test_philosophy_swaps_one_basic_resource_for_another(table):
    table.activate("philosophy", "fort")
    table.use("philosophy", PickSwap("military", "science"))
    assert table.stock() == {"science": 1}


def test_democracy_counts_knowledge_on_display_and_makes_the_next_policy_cheaper(table):
    table.show("lore", "writing", "arch")
    table.develop("democracy")
    assert table.empty_stock() == counted("democracy", 2)
    assert table.price(DevelopPolicy("phalanx")) == 1


def test_colonies_move_an_explorer_and_pay_gold_at_a_market(table):
    table.develop("colonies")
    table.play(PickExplorer(0), PickTile("b3"))
    assert table.player().explorers == ("b3", "a2")
    table.collect("b4")
    assert table.stock() == reward("colonies", "lasting")


def test_the_phalanx_musters_military_cards_and_needs_fewer_units_against_free_towns(table):
    table.activate("fort", "fort")
    table.empty_stock()
    table.develop("phalanx")
    assert table.empty_stock() == counted("phalanx", 2)
    table.hold("b3")
    assert (table.price(Conquer("b4")), table.price(Conquer("b2"))) == (5 + number("phalanx", "by"), 3)


def test_the_olympic_games_give_any_resource_and_turn_gold_into_culture(table):
    table.develop("olympic-games")
    table.play(PickResources.of({"science": 1}))
    assert table.empty_stock() == {"science": 1}
    table.pay_to_use("olympic-games")
    assert table.stock() == reward("olympic-games", "use")


def test_silver_coinage_pays_for_markets_visited_and_interest_on_gold(table):
    table.collect("b4")
    table.end_turn()
    table.end_turn()
    table.collect("d2")
    table.develop("silver-coinage")
    assert table.empty_stock() == counted("silver-coinage", 2)
    table.grant(gold=(saved := number("silver-coinage", "every")))
    table.use("silver-coinage")
    assert table.stock() == {"gold": saved + 1}
