"""Rivals grow the Nexus early and fire it late, and Hint says why."""

import pytest

from monumental_gui.games.monumental.model.picks import PickActivated
from monumental_gui.games.monumental.modules.lost_kingdoms.nexus.tending import FIRE, SET_ASIDE, Tending
from monumental_gui.games.monumental.rivals import advise
from monumental_gui.games.monumental.turn import END_TURN
from tests.games.monumental.modules.lost_kingdoms.nexus.table import NexusTable


def advice_on_the_nexus(table, level):
    while not isinstance((advice := advise(table.game, level)).choices[0], Tending):
        assert advice.choices[0] != END_TURN
        table.play(*advice.choices)
    return advice


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_young_game_is_for_setting_the_richer_card_aside(level):
    table = NexusTable()
    table.fill_nexus("fort")
    table.activate("work-camp", "workshop")
    table.empty_stock()
    advice = advice_on_the_nexus(table, level)
    assert advice.choices == (SET_ASIDE, PickActivated("workshop", 1))
    assert str(advice.why).startswith("Set a card aside, and choose Workshop: ")


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_the_last_turn_is_for_firing(level):
    table = NexusTable()
    table.state.last_round = table.state.round
    table.fill_nexus("laboratory", "laboratory", "laboratory")
    table.activate("workshop")
    table.show("lore")
    advice = advice_on_the_nexus(table, level)
    assert advice.choices == (FIRE,)
    assert str(advice.why).startswith("Fire your Nexus: it helps you to acquire Lore")
