"""Rivals and Hint with Pavilions."""

import pytest

from monumental_gui import new_game
from monumental_gui.games.monumental.actions.city import Activate, ActivateCity
from monumental_gui.games.monumental.modules.lost_kingdoms.pavilions.raising import RaisePavilion
from monumental_gui.games.monumental.modules.lost_kingdoms.pavilions.state import sites_of
from monumental_gui.games.monumental.rivals.reasons import why
from monumental_gui.rivals import advise
from tests.games.monumental.modules.lost_kingdoms.pavilions.table import (
    BOTTOM,
    CENTRE,
    MIDDLE,
    TOP,
    TURNS_TO_FILL,
    MughalTable,
)


@pytest.fixture
def table():
    """Nothing is on display, and the city yields nothing."""
    table = MughalTable()
    table.show(*[None] * 6)
    return table


def advice_on_activating(table, level="normal"):
    table.game.push(ActivateCity(0))
    table.game.run_until_decision()
    return advise(table.game, level)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_rival_activates_the_lines_of_its_pavilions_and_says_so(table, level):
    table.stand(BOTTOM)
    table.stand(CENTRE)
    advice = advice_on_activating(table, level)
    assert advice.choices[0] == Activate(2, 1)
    assert str(advice.why) == "Activate row 3 and column 2: it fires Kiosk 2 and Kiosk 4."


def test_a_rival_comes_back_to_a_pavilion_that_is_full(table):
    table.stand(TOP, gold=TURNS_TO_FILL)
    table.stand(MIDDLE)
    assert advice_on_activating(table).choices[0].row == 0


def test_a_rival_raises_a_pavilion_early_and_says_why(table):
    table.cross(0, 2)
    table.grant(gold=3)
    advice = advise(table.game, "normal")
    assert advice.choices == (RaisePavilion(5),)
    assert str(advice.why).startswith("Raise Kiosk 5: it ")
    assert "it fires at once" in str(why(table.game, 0, [(RaisePavilion(5),)]))


def test_a_rival_raises_none_in_its_last_turn_that_would_never_fire(table):
    table.state.last_round = table.state.round
    table.grant(gold=3)
    assert not isinstance(advise(table.game, "normal").choices[0], RaisePavilion)


def test_a_whole_game_keeps_the_invariants():
    game = new_game(["easy", "random", "automa"], 5, civs=["mughals", "greece", "japan"])
    while game.decision:
        for choice in advise(game, "random" if game.decision.seat else "easy").choices:
            game.choose(choice)
            game.check()
    assert any(site.raised for site in sites_of(game, 0))
