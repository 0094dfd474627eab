"""The rivals under the duel, our house rule."""

from random import Random

import pytest
from click.testing import CliRunner

from monumental_gui.games.antiquity import move_begun
from monumental_gui.games.antiquity.model.options import BuyExtraAction, ScoreSymbol, WriteHistory
from monumental_gui.games.antiquity.rivals import LEVELS, duel_tuning
from monumental_gui.rivals import advise
from tests.games.antiquity.rivals.test_advice import played
from tests.games.antiquity.table import Table, antiquity

# Seven cards, no two of one monument.
ODDMENTS = ["petra-3", "pharos-2", "pyramids-1", "mausoleum-1", "colossus-2", "colosseum-4", "acropolis-2"]


@pytest.mark.parametrize("level", LEVELS)
def test_a_rival_with_a_full_hand_buys_an_action_sooner_than_waste_a_symbol(level):
    table = Table(options=["duel"])
    table.built(0, list(table.game.rules.monuments)[1], 1, 2, 3)
    table.give(ODDMENTS)
    advice = advise(table.game, level)
    assert isinstance(advice.choices[0], BuyExtraAction)
    assert "your hand is full" in str(advice.why)


@pytest.mark.parametrize("level", LEVELS)
def test_in_the_last_turn_a_rival_scores_the_symbol_that_has_not_paid(level):
    table = Table(options=["duel"])
    table.built(0, "acropolis", 1, 3, 4, 6, 9)
    table.give(["petra-3", "pharos-2", "pyramids-1", "mausoleum-3", "petra-1", "pharos-3"])
    table.leave_in_deck(0)
    table.play("score", ["petra-3", "pharos-2"])
    table.play("draw_face_up", ["colosseum-1"])
    assert advise(table.game, level).choices[0] == ScoreSymbol("scroll")


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_once_the_opponent_has_thrown_its_historians_away_a_rival_takes_the_award_with_one_page(level):
    table = Table(options=["duel"])
    table.built(0, "petra", 1, 2)
    table.history_turn()
    for _ in range(table.game.rules.historians - 1):
        table.idle_turn()
        table.history_turn()
    assert advise(table.game, level).choices == (WriteHistory(),)


@pytest.mark.parametrize("level", LEVELS)
def test_advice_finishes_a_move_wherever_a_random_player_left_off(level):
    game, random = antiquity(seats=3, modules=["duel"]), Random(2)
    while game.decision:
        after = game.clone()
        for choice in advise(game, level).choices:
            after.choose(choice)
        assert after.state.decisions > game.state.decisions
        assert not move_begun(after)
        game.choose(random.choice(game.decision.options))


def test_hard_rivals_earn_more_from_monuments_and_histories_than_from_symbols():
    for score in played(antiquity(modules=["duel"]), ["hard", "hard"]).scores():
        points = {line.category: line.points for line in score.lines}
        assert points["monuments"] + points["pages"] + points["histories"] > points["symbols"] > 0


def test_tuning_prints_a_style():
    result = CliRunner().invoke(duel_tuning.main, ["normal", "--rounds", "1"])
    assert result.exit_code == 0
    assert result.output.startswith("Style(")
