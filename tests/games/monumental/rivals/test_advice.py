"""Advice can always be followed, whatever the question, the modules or the pack."""

from itertools import product
from random import Random

import pytest
from click.testing import CliRunner

from monumental_gui import catalog, new_game, starting
from monumental_gui.engine import GameError
from monumental_gui.games.monumental.rivals import LEVELS, tuning
from monumental_gui.rivals import advise
from tests.games.monumental.table import content_with


def follow(game, level):
    """Plays the advised move, which may reveal something or pass the word only with its last choice."""
    advice, seat, events = advise(game, level), game.decision.seat, []
    assert advice.choices
    why = str(advice.why)
    assert why[0].isupper() and why.endswith(".") and "\n" not in why
    game.on_event = events.append
    for choice in advice.choices:
        assert game.decision.seat == seat
        assert all(event.type != "revealed" for event in events)
        game.choose(choice)


def played(game, levels):
    while game.decision:
        follow(game, levels[game.decision.seat])
    game.check()
    return game


@pytest.mark.parametrize(("level", "seed"), [("easy", 1), ("easy", 2), ("normal", 3)])
def test_advice_goes_on_from_wherever_a_random_player_left_off(level, seed):
    game = new_game(["human", "human", "automa:4"], seed, modules=["heroes", "monsters:6"])
    random = Random(seed)
    while game.decision:
        follow(game.clone(), level)
        game.choose(random.choice(game.decision.options))


@pytest.mark.parametrize(("better", "worse"), [("easy", "random"), ("normal", "easy")])
def test_each_level_outscores_the_one_below(better, worse):
    lead = 0
    for seed, (seat, levels) in product(range(2), enumerate([(better, worse), (worse, better)])):
        scores = played(new_game(["human"] * 2, seed), levels).scores()
        lead += scores[seat].total - scores[1 - seat].total
    assert lead > 0


@pytest.mark.parametrize(
    "numbers",
    [
        {"explorers": 0, "display_size": 2, "starting_deck": {"fort": 1}, "starting_gold": 0},
        {"starting_gold": 30, "wonder_points": 0, "dominance_points": 0, "progress_cost": 1},
    ],
)
def test_rivals_play_by_a_packs_numbers(numbers):
    setup = starting.parse_setup(["human"] * 2, 1, modules=["builder-keeps-wonder", "no-tied-dominance"])
    game = played(starting.start(setup, content_with({"rules": numbers})), ["easy", "easy"])
    assert all(score.total > 0 for score in game.scores())


def test_an_unknown_level_is_named():
    with pytest.raises(GameError, match="Did you mean 'hard'"):
        advise(new_game(["human"] * 2, 1), "hardd")


def test_the_levels_are_those_that_a_seat_can_take():
    assert tuple(kind.id for kind in catalog.rivals_of("monumental")) == LEVELS


def test_the_tuning_command_prints_a_changed_style():
    result = CliRunner().invoke(tuning.main, ["easy", "--rounds", "1"])
    assert result.output.startswith("Style(")
    assert result.output.strip() != str(tuning.STYLES["easy"])
