"""Each seat's chance of winning, turn by turn."""

from pathlib import Path
from random import Random

import pytest

from monumental_gui import Match, new_game
from monumental_gui.engine import TurnStarted
from monumental_gui.review import outline
from tests.games.monumental.rivals.test_fairness import with_secrets_swapped
from tests.review.scripted import random_match, reviewed

SAVES = Path(__file__).parents[1] / "fixtures" / "saves"


def turns_of(match):
    return [(decision, one.round, one.seat) for decision, one in match.log() if isinstance(one, TurnStarted)]


def test_every_turn_has_its_chances_and_the_chart_ends_in_the_result(solo):
    chart = outline(solo).chart
    assert [(turn.decision, turn.round, turn.seat) for turn in chart.turns] == turns_of(solo)
    assert {turn.seat for turn in chart.turns} == {0, 1}
    assert all(sum(point) == pytest.approx(1) and min(point) >= 0 for point in chart.points)
    assert tuple(seat for seat, share in enumerate(chart.last) if share) == solo.game.winners()


def test_a_shared_win_is_split(solo, monkeypatch):
    monkeypatch.setattr(type(solo.game), "winners", lambda _: (0, 1))
    assert outline(solo).chart.last == (0.5, 0.5)


def test_the_chances_owe_nothing_to_what_is_hidden(solo):
    game = solo.at(solo.decisions // 2)
    charts = [outline(Match(one)).chart for one in (game, with_secrets_swapped(game, Random(1)))]
    assert charts[0] == charts[1]
    assert not charts[0].is_over


def test_automas_alone_have_chances_in_each_turn_and_no_moves():
    match = Match(new_game(["automa", "automa:3"], 1))
    review = reviewed(match)
    assert len(review.chart.turns) == len(turns_of(match))
    assert len({turn.chances for turn in review.chart.turns}) > 2
    assert (review.seats, review.moves, review.is_complete) == ((), (), True)


def test_a_game_in_which_nothing_has_happened_has_one_turn():
    review = reviewed(random_match(["human", "easy"], 0))
    assert (len(review.chart.turns), review.moves, review.is_complete) == (1, (), True)


def test_the_turning_points_are_the_greatest_swings_with_what_happened(solo, judge):
    by_turn = {(2, 0): 0.55, (2, 1): 0.9, (3, 0): 0.9, (3, 1): 0.5}
    result = float(solo.game.winners() == (0,))

    def chances(game, gains=None):
        first = by_turn.get((game.state.round, game.state.active), 0.5 if game.state.round < 5 else result)
        return first, 1 - first

    judge.chances = chances
    points = outline(solo).chart.turning_points
    assert [(point.turn, point.gainer) for point in points] == [(2, 0), (4, 1), (7, 0 if result else 1)]
    assert [point.swing for point in points] == pytest.approx([0.35, 0.4, 0.5])
    assert all(str(point.story).startswith("Gained ") for point in points)
    fell_short = ["less than could be expected" in str(point.story) for point in points]
    assert fell_short == [False, True, bool(result)]


def test_a_save_of_the_first_format_has_its_chart_and_its_moves(judge):
    match = Match.load(SAVES / "monumental-1.monumental")
    review = reviewed(match)
    assert len(review.chart.turns) == len(turns_of(match))
    assert review.moves
