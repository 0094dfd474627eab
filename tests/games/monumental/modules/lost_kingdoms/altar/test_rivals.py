"""Rivals weigh the army against the altar."""

import pytest

from monumental_gui.games.monumental.modules.lost_kingdoms.altar.rites import HoldRite
from monumental_gui.rivals import advise
from tests.games.monumental.modules.lost_kingdoms.altar.table import ARMY, RITES, AltarTable


def table_with_only(soldiers):
    """Nothing is left to draw, and Culture buys a Policy."""
    table = AltarTable()
    table.give_up(ARMY - soldiers)
    table.stack_deck()
    return table


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_with_a_whole_army_it_holds_a_rite_and_says_what_for(level):
    advice = advise(table_with_only(ARMY).game, level)
    assert isinstance(advice.choices[0], HoldRite)
    assert "Rite: it helps you to " in str(advice.why)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_keeps_its_last_soldier_while_the_game_is_young(level):
    table = table_with_only(RITES["rain-rite"]["soldiers"])
    assert table.offers(HoldRite)
    assert not isinstance(advise(table.game, level).choices[0], HoldRite)


def test_in_its_last_turn_it_gives_up_its_last_soldiers():
    table = table_with_only(RITES["sun-rite"]["soldiers"])
    table.state.last_round = table.state.round
    assert advise(table.game, "normal").choices == (HoldRite("sun-rite"),)
