"""Denmark: its Warlord, its two cards and its Policies."""

import pytest

from monumental_gui.games.monumental.actions.conquest import Conquer
from monumental_gui.games.monumental.actions.defence import defence, units_needed
from monumental_gui.games.monumental.actions.movement import BuildOutpost
from monumental_gui.games.monumental.model.picks import (
    PickExplorer,
    PickTile,
)
from tests.games.monumental.cards.table import CardTable, counted, number, printed, reward


@pytest.fixture
def table():
    return CardTable("denmark")


def test_siegfried_takes_both_rewards_of_the_barbarians():
    table = CardTable("denmark", warlord=True)
    table.hide("barbarian-1a", "b1")
    table.conquer("b1")
    token = table.game.rules.tokens["barbarian-1a"]
    assert table.stock() == {"gold": token.gold, **token.resources}


def test_the_longhouse_gives_production_for_a_raid_and_none_for_new_land(table):
    assert table.yield_of("longhouse") == printed("longhouse")
    table.beat_opponent()
    assert table.empty_stock() == reward("longhouse", "lasting")
    table.conquer("b1")
    assert table.stock() == {}


def test_seafaring_crosses_water_without_a_toll(table):
    table.hold("b2")
    assert table.price(Conquer("d2")) == 8
    assert table.yield_of("seafaring") == printed("seafaring")
    assert table.price(Conquer("d2")) == 4


def test_berserkers_muster_military_cards_and_need_fewer_units_against_barbarians(table):
    table.activate("fort", "fort", "fort")
    table.empty_stock()
    table.develop("berserkers")
    assert table.empty_stock() == counted("berserkers", 3)
    assert units_needed(table.game, 0, "b3") == 4 + number("berserkers", "by")


def test_danegeld_is_paid_on_the_border_and_taken_from_a_beaten_opponent(table):
    table.face_opponent()
    table.hold("b3")
    table.develop("danegeld")
    assert table.empty_stock() == counted("danegeld", 2)
    table.conquer("b2")
    gold = number("danegeld", "gold")
    assert (table.stock(), table.player(1).stock["gold"]) == ({"gold": gold}, 2 - gold)


def test_the_sagas_tell_of_old_victories_and_of_new_ones(table):
    table.hold("b1", "b3", "c1")
    table.develop("sagas")
    assert table.empty_stock() == counted("sagas", 3)
    table.conquer("b2")
    assert table.stock() == reward("sagas", "lasting")


def test_ring_forts_strengthen_provinces_and_let_two_soldiers_build_an_outpost(table):
    table.activate("work-camp", "work-camp")
    table.empty_stock()
    table.develop("ring-forts")
    assert table.empty_stock() == counted("ring-forts", 2)
    table.give("b1", soldiers=2)
    assert defence(table.game, "b1") == 4
    assert table.offers(BuildOutpost, tile="b1")


def test_longships_carry_an_explorer_and_make_conquests_on_the_coast_cheaper(table):
    table.develop("longships")
    table.play(PickExplorer(0), PickTile("c1"))
    assert (table.price(Conquer("b2")), table.price(Conquer("b3"))) == (2, 4)


def test_siegfried_needs_fewer_units_against_an_opponent():
    table = CardTable("denmark", warlord=True)
    table.give("b3", seat=1)
    assert units_needed(table.game, 0, "b3") == 4 + number("siegfried", "by")
