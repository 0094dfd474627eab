"""No computer player does anything by hand."""

import pytest

from monumental_gui import starting
from monumental_gui.content.trials import play_on
from monumental_gui.games.monumental.actions.by_hand import CANCEL, DONE, PlaceUnit
from monumental_gui.games.monumental.rivals import LEVELS
from monumental_gui.games.monumental.rivals.styles import STYLES
from monumental_gui.games.monumental.turn import END_TURN
from monumental_gui.rivals import advise
from tests.games.monumental.kit import USE, by_hand, gain, knowledge, rule_by_hand, table_with, using, when
from tests.games.monumental.typed import typed_all_over


@pytest.mark.parametrize("level", [*LEVELS, "random"])
def test_a_seat_that_is_taken_over_in_the_middle_declines(level):
    table = using(by_hand())
    table.give("b2")
    table.play(USE, PlaceUnit())
    assert advise(table.game, level).choices == (CANCEL,)
    table.play(CANCEL)
    assert advise(table.game, level).choices == (DONE,)


@pytest.mark.parametrize("level", LEVELS)
def test_a_rival_neither_pays_for_typed_text_nor_applies_a_typed_rule(level):
    table = table_with(trial=knowledge(use=[{"do": "archive"}, by_hand()], lasting=[rule_by_hand()]))
    table.activate("trial", "hall")
    table.grant(production=-2)
    assert table.options()[0] == USE
    assert advise(table.game, level).choices == (END_TURN,)


def test_a_rival_uses_the_rest_of_the_card():
    assert advise(using(gain(gold=2), by_hand()).game, "hard").choices == (USE, DONE)


def test_typed_text_is_worth_nothing():
    typed = knowledge(use=[by_hand()], lasting=[rule_by_hand(), when("conquer", by_hand())])
    worth = STYLES["hard"].appraiser(table_with(trial=typed).game, 0).worth
    assert worth["trial"] == 0 < worth["lore"]


def test_hint_says_that_it_cannot_read():
    table = using(by_hand())
    table.play(USE)
    why = "Do what the text says, then choose Done: the computer cannot read it."
    assert str(advise(table.game, "expert").why) == why


def test_a_trial_game_with_an_automa_ends_unmarked():
    modules = ["heroes", "monsters:6", "lost-kingdoms"]
    setup = starting.parse_setup(["human", "random", "automa"], 2, modules=modules)
    game = starting.start(setup, typed_all_over())
    play_on(game, at_random=[1])
    assert game.decision is None and not game.state.has_hand_moves
