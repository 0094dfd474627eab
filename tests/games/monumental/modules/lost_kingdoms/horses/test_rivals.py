"""Moments at which the right use of a Horse is plain."""

import pytest

from monumental_gui.games.monumental.actions.card_use import UseEffect
from monumental_gui.games.monumental.actions.conquest import Conquer
from monumental_gui.games.monumental.model.picks import PickPiece
from monumental_gui.games.monumental.modules.lost_kingdoms.horses.mounting import Mount
from monumental_gui.rivals import advise
from tests.games.monumental.cards.table import price
from tests.games.monumental.modules.lost_kingdoms.horses.table import amazons

pytestmark = pytest.mark.parametrize("level", ["normal", "hard"])


def test_a_rival_mounts_to_afford_a_conquest(level):
    table = amazons(warlord=True)
    table.give("b1")
    table.state.last_round = table.state.round
    table.grant(horses=1, military=table.price(Conquer("b2")) - 1)
    advice = advise(table.game, level)
    assert str(advice.why) == (
        "Mount a unit, and choose the Soldier in Meadow B1: it helps you to conquer Meadow B2."
    )


def test_a_rival_mounts_where_an_opponent_threatens(level):
    table = amazons()
    table.hold("b1", "b2", "c3", "d3", "e3")
    table.grant(horses=1)
    table.grant(1, gold=1)
    advice = advise(table.game, level)
    assert advice.choices == (Mount(), PickPiece("e3", "soldier"))
    assert str(advice.why).endswith("riders guard your land, and press your neighbours.")


def test_a_rival_spends_horses_that_have_nobody_to_carry(level):
    table = amazons()
    table.develop("golden-girdle")
    table.grant(horses=3 * price("golden-girdle")["horses"])
    assert advise(table.game, level).choices[0] == UseEffect("golden-girdle")
