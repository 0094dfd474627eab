"""The Aztec automa's own card."""

import pytest

from monumental_gui.games.monumental.modules.lost_kingdoms.altar.state import sacrificed, soldiers_at_home
from tests.games.monumental.modules.automa.table import AutomaTable
from tests.games.monumental.modules.lost_kingdoms.altar.table import ARMY


@pytest.fixture
def table():
    table = AutomaTable("aztecs")
    table.automa.stock["gold"] = 0
    return table


def home_and_gone(table):
    return soldiers_at_home(table.game, table.its_seat), sacrificed(table.game, table.its_seat)


def test_the_card_is_in_its_deck(table):
    assert "aztecs" in table.deck.cards


def test_it_sacrifices_a_soldier_for_4_gold_and_draws(table):
    table.it_plays("aztecs", "shuffle")
    assert (home_and_gone(table), table.gold) == ((ARMY - 1, 1), 4)
    assert table.drawn() == ["aztecs", "shuffle"]


def test_with_no_soldier_in_its_capital_it_brings_one_back_and_gains_nothing(table):
    table.it_plays("aztecs", "shuffle")
    table.give_it("e2", soldiers=ARMY - 1)
    table.it_plays("aztecs", "shuffle")
    assert (home_and_gone(table), table.gold) == ((1, 0), 4)
    assert table.drawn() == ["aztecs", "shuffle"]


def test_with_none_to_bring_back_either_it_keeps_its_warlord_and_gains_2_gold(table):
    table.give_it("e2", soldiers=ARMY)
    table.it_plays("aztecs", "shuffle")
    assert (table.results()[0], table.gold) == ("impossible", 2)
    assert "warlord" in table.state.pieces["f3"]
