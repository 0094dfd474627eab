"""The Aztecs: their Warlord, their two cards and their Policies."""

import pytest

from monumental_gui.games.monumental.model.picks import PickSlot
from monumental_gui.games.monumental.modules.lost_kingdoms.altar.rites import HoldRite
from tests.games.monumental.cards.table import counted, printed, reward
from tests.games.monumental.modules.lost_kingdoms.altar.table import ARMY, AltarTable


@pytest.fixture
def table():
    return AltarTable()


def beyond_a_rite(table):
    """What the seat's cards add to a rite that gives nothing."""
    table.stack_deck("hut")
    table.play(HoldRite("wind-rite"))
    return table.stock()


def test_montezuma_counts_the_sacrificed_once_a_turn():
    table = AltarTable(warlord=True)
    assert not table.can_use("montezuma")
    table.give_up(5)
    table.use("montezuma")
    assert table.stock() == counted("montezuma", 5, "use")
    assert not table.can_use("montezuma")


def test_the_house_of_youth_brings_back_a_soldier_once_one_is_gone(table):
    assert table.yield_of("house-of-youth") == printed("house-of-youth")
    assert not table.can_use("house-of-youth")
    table.give_up(2)
    table.use("house-of-youth")
    assert (table.sacrificed, table.at_home) == (1, ARMY - 1)


def test_the_sun_stone_counts_the_sacrificed(table):
    table.give_up(3)
    assert table.yield_of("sun-stone") == {"science": 1}
    table.use("sun-stone")
    assert table.stock() == counted("sun-stone", 3, "use")


def test_the_flower_wars_muster_military_cards_and_bring_back_a_soldier_for_a_conquest(table):
    table.give_up(2)
    table.yield_of("fort")
    table.develop("flower-wars")
    assert table.empty_stock() == counted("flower-wars", 1)
    table.conquer("b1")
    assert table.sacrificed == 1


def test_the_eagle_warriors_count_the_sacrificed_and_muster_at_a_rite(table):
    table.give_up(4)
    table.develop("eagle-warriors")
    assert table.empty_stock() == counted("eagle-warriors", 4)
    assert beyond_a_rite(table) == reward("eagle-warriors", "lasting")


def test_the_tribute_rolls_count_provinces_at_once_and_once_a_turn(table):
    table.hold("b1", "b2", "b3")
    table.develop("tribute-rolls")
    assert table.empty_stock() == counted("tribute-rolls", 3)
    table.use("tribute-rolls")
    assert table.stock() == counted("tribute-rolls", 3, "use")


def test_the_new_fire_brings_back_a_soldier_and_takes_one_to_activate_a_card_besides_the_rite(table):
    table.give_up(2)
    table.develop("new-fire")
    assert table.sacrificed == 1
    table.lay_out("mine", "fort")
    table.use("new-fire", PickSlot(0))
    assert (table.sacrificed, table.stock()) == (2, printed("mine"))
    assert table.offers(HoldRite)


def test_featherwork_counts_the_sacrificed_and_earns_at_a_rite(table):
    table.give_up(4)
    table.develop("featherwork")
    assert table.empty_stock() == counted("featherwork", 4)
    assert beyond_a_rite(table) == reward("featherwork", "lasting")
