"""Rites, and the Soldiers that they take."""

import pytest

from monumental_gui.engine import BrokenInvariant
from monumental_gui.games.monumental import invariants
from monumental_gui.games.monumental.actions.conquest import Conquer
from monumental_gui.games.monumental.modules.lost_kingdoms.altar.rites import HoldRite
from monumental_gui.games.monumental.modules.lost_kingdoms.altar.state import Altars
from tests.games.monumental.modules.lost_kingdoms.altar.table import ARMY, RITES, AltarTable, gift
from tests.games.monumental.table import Table


@pytest.fixture
def table():
    return AltarTable()


@pytest.mark.parametrize("rite", ["rain-rite", "sun-rite"])
def test_a_rite_takes_soldiers_from_the_capital_and_gives_resources(table, rite):
    soldiers = RITES[rite]["soldiers"]
    table.play(HoldRite(rite))
    assert (table.at_home, table.sacrificed, table.stock()) == (ARMY - soldiers, soldiers, gift(rite))


def test_the_wind_rite_draws_and_activates_cards(table):
    table.stack_deck(*["mine"] * 5)
    table.play(HoldRite("wind-rite"))
    assert table.stock() == {"gold": RITES["wind-rite"]["effects"][0]["count"]}


def test_there_is_one_rite_a_turn(table):
    table.play(HoldRite("rain-rite"))
    assert table.why_not(HoldRite("sun-rite")) == "You have held a rite this turn."
    table.end_turn()
    table.end_turn()
    assert len(table.options(HoldRite)) == len(RITES)


def test_neither_the_warlord_nor_a_soldier_in_a_province_can_be_sacrificed(table):
    table.give("b1", ARMY)
    assert not table.offers(HoldRite)
    assert table.why_not(HoldRite("rain-rite")).endswith("in your Capital.")


def test_sacrificed_soldiers_cannot_conquer(table):
    table.grant(military=9)
    assert table.offers(Conquer)
    table.give_up(ARMY)
    assert not table.offers(Conquer)


def test_another_people_holds_no_rite(table):
    table.end_turn()
    assert not table.offers(HoldRite)
    assert table.why_not(HoldRite("rain-rite")) == "Your people do not know this rite."


def test_every_soldier_is_on_the_map_or_has_been_sacrificed():
    table = Table(civs=["aztecs", "egypt"])
    table.play(HoldRite("sun-rite"))
    invariants.check(table.game)
    table.game.module_state(Altars).soldiers = (0, 0)
    with pytest.raises(BrokenInvariant, match="Pieces are lost"):
        invariants.check(table.game)
