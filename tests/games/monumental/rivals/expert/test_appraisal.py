"""How the expert judges a position, and how far it searches."""

import pytest

from monumental_gui import new_game
from monumental_gui.games.monumental.pace import turns_left
from monumental_gui.games.monumental.rivals.chances import chances
from monumental_gui.games.monumental.rivals.expert.experience import STAGES, Experience, Position
from monumental_gui.games.monumental.rivals.expert.survey import Survey
from monumental_gui.games.monumental.rivals.styles import STYLES
from monumental_gui.games.monumental.turn import TakeActions
from monumental_gui.rivals import advise
from tests.games.monumental.kit import knowledge, table_with

EXPERT = STYLES["expert"]


def test_a_weight_is_blended_between_the_stages_and_an_unknown_feature_counts_for_nothing():
    experience = Experience({"Gold": (1, 3, 0, 0, 0, 8)})
    between = (STAGES[0] + STAGES[1]) / 2
    assert experience.value(Position(between, {"Gold": 10, "Dragons": 5})) == 20
    assert experience.value(Position(99, {"Gold": 1})) == 8


def test_what_it_remembers_within_a_turn_never_goes_stale():
    """An appraiser that has judged the whole turn agrees with one that has only seen its start."""
    game = new_game(["human", "human"], 3, modules=["heroes", "monsters", "lost-kingdoms"])
    turn = None
    while decision := game.decision:
        if isinstance(decision.question, TakeActions):
            if turn != (turn := (game.state.round, decision.seat)):
                start = game.clone()
                appraiser = EXPERT.appraiser(start, decision.seat)
            fresh = EXPERT.appraiser(start, decision.seat)
            assert appraiser.standing(game) == pytest.approx(fresh.standing(game))
        for choice in advise(game, "easy").choices:
            game.choose(choice)


def test_a_card_is_known_by_what_it_does_and_not_by_its_id():
    def features(id):
        table = table_with(**{id: knowledge(use=[{"do": "draw"}])})
        table.stack_deck(id)
        return Survey(table.game, 0, [4, 5]).features()

    assert features("aaa") == features("zzz")


def test_the_last_turn_of_the_game_is_judged_by_the_real_score():
    table = table_with()
    table.state.last_round = table.state.round
    table.end_turn()
    table.give("e3")
    table.state.players[1].stock["gold"] = 0
    first, second = (score.total for score in table.game.scores())
    assert EXPERT.appraiser(table.game, 1).standing(table.game) == second - first


def test_only_the_expert_searches_wider_in_its_last_turn_and_less_so_as_it_drags_on():
    table = table_with()
    assert turns_left(table.game, 0) > 5
    early = EXPERT.widened(table.game, 0)
    table.state.last_round = table.state.round
    last = EXPERT.widened(table.game, 0)
    table.state.turn.activated = ("fort",) * 15
    assert early.positions < EXPERT.widened(table.game, 0).positions < last.positions
    assert STYLES["hard"].widened(table.game, 0) == STYLES["hard"]


def test_in_a_turn_of_forty_cards_the_expert_searches_only_a_little():
    table = table_with()
    table.state.last_round = table.state.round
    table.state.turn.activated = ("fort",) * 40
    tired = EXPERT.widened(table.game, 0)
    assert tired.positions < EXPERT.positions / 3
    assert tired.width == 2


@pytest.mark.parametrize("seats", [["human", "human"], ["human", "automa"], ["human", "hard", "automa:4"]])
def test_chances_add_up_to_one_and_rise_with_a_lead(seats):
    game = new_game(seats, 1)
    before = chances(game)
    game.state.players[0].policies = game.rules.civs[0].policies[:3]
    assert sum(before) == pytest.approx(1)
    assert chances(game)[0] > before[0]


def test_a_higher_automa_leaves_the_player_less_of_a_chance():
    easy, hard = (chances(new_game(["human", f"automa:{level}"], 1))[0] for level in (0, 8))
    assert easy > hard
