"""Whatever the cards, a rival moves within its budget, and its turn ends."""

import pytest

from monumental_gui import starting
from monumental_gui.engine import Game
from monumental_gui.games.monumental.actions.policies import DevelopPolicy
from monumental_gui.rivals import advise
from tests.content.extremes import RICHES, runaway_policies, untried


def begun(text, folder):
    return starting.start(starting.parse_setup(["human", "human"], 1), untried(text, folder))


@pytest.fixture
def counted_choices(monkeypatch):
    """Fails the test instead of letting a search run on for good."""
    made, choose = [], Game.choose

    def counted(game, option):
        made.append(option)
        assert len(made) < 5000
        choose(game, option)

    monkeypatch.setattr(Game, "choose", counted)
    return made


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_policy_that_asks_hundreds_of_questions_is_weighed_and_answered(tmp_path, counted_choices, level):
    game = begun(runaway_policies(), tmp_path)
    game.state.players[0].stock["culture"] = 5
    game.choose(game.decision.options[0])
    assert advise(game, level).choices[0] in game.decision.options
    game.choose(next(option for option in game.decision.options if isinstance(option, DevelopPolicy)))
    counted_choices.clear()
    assert advise(game, level).choices[0] in game.decision.options


def test_with_more_than_it_can_spend_a_rival_ends_its_turn_instead_of_wandering(tmp_path):
    game = begun(RICHES, tmp_path)
    while game.state.round < 3:
        assert game.state.decisions < 1000
        for option in advise(game, "normal").choices:
            game.choose(option)
