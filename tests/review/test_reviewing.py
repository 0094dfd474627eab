"""Which moves a review judges, and which it names."""

import pickle

import pytest

from monumental_gui import Match, challenges
from monumental_gui.games.monumental.actions.city import ScientificProgress
from monumental_gui.games.monumental.actions.conquest import Conquer
from monumental_gui.games.monumental.actions.display import Acquire
from monumental_gui.games.monumental.actions.explorers import MoveExplorer
from monumental_gui.games.monumental.model.picks import PickResources, PickTile
from monumental_gui.games.monumental.turn import END_TURN
from monumental_gui.review import grade_try, has_tried, reviews
from monumental_gui.review.lines import played_out
from monumental_gui.rivals.judging import Verdict
from tests.games.monumental.kit import table_with
from tests.match.playing import play
from tests.review.scripted import losing, random_match, reviewed


@pytest.fixture
def by_round(solo, judge):
    """The decision of the player's first move in each round."""
    return [turn.decision for turn in reviewed(solo).chart.turns if turn.seat == 0]


def named(match):
    return [mistake.move.decision for mistake in reviewed(match).mistakes]


def staged(**resources):
    table = table_with()
    table.show("lore", "craft", *[None] * 4)
    table.grant(**resources)
    return table.game


def played(game, *options):
    match = Match(game)
    for option in options:
        match.choose(option)
    return match


# Moves


def test_every_decision_belongs_to_one_move(solo, judge):
    moves = reviewed(solo).moves
    chosen = [solo.chosen(decision)[1] for decision in range(solo.decisions)]
    assert [option for move in moves for option in move.choices] == chosen


def test_a_walk_is_one_move_and_a_reward_is_judged_apart_from_the_conquest_that_showed_it(judge):
    match = played(staged(military=3), MoveExplorer(0), PickTile("b3"), Conquer("b1"))
    while PickResources.of({"science": 2}) not in match.game.decision.options:
        match.choose(match.game.decision.options[0])
    match.choose(PickResources.of({"science": 2}))
    match.choose(Acquire("craft"))
    walk, conquest, reward, purchase = (move.choices for move in reviewed(match).moves)
    assert (walk, conquest[0]) == ((MoveExplorer(0), PickTile("b3")), Conquer("b1"))
    assert [sequel for _, _, sequel in judge.asked] == [(conquest,), (), (purchase,), ()]
    assert reward == (PickResources.of({"science": 2}),)


def test_a_move_that_is_half_made_or_undone_is_not_judged(judge):
    match = played(staged(military=1, science=2), Acquire("craft"))
    match.undo()
    match.choose(MoveExplorer(0))
    assert reviewed(match).moves == ()


def test_the_judge_never_sees_the_real_position(solo, judge):
    reviewed(solo)
    assert judge.asked
    assert all(game.setup.seed != solo.game.setup.seed for game, _, _ in judge.asked)


@pytest.mark.parametrize(
    ("seats", "judged"),
    [(["easy", "human", "automa"], (1,)), (["human", "human"], (0, 1)), (["easy", "easy", "automa"], (0, 1))],
)
def test_the_people_are_judged_or_else_every_seat_that_decides(seats, judged, judge):
    review = reviewed(random_match(seats, 40))
    assert review.seats == judged
    assert {move.seat for move in review.moves} == set(judged)


def test_a_seat_that_was_handed_over_is_still_the_players(judge):
    match = random_match(["human", "easy"], 5)
    match.hand_over(0, "normal")
    assert reviewed(match).seats == (0,)


def test_moves_that_no_longer_replay_are_left_out_with_a_word(judge, monkeypatch):
    match = random_match(["human", "automa"], 20)
    chosen = match.chosen
    monkeypatch.setattr(match, "chosen", lambda decision: chosen(decision) if decision >= 10 else None)
    review = reviewed(match)
    assert review.moves[0].decision == 10
    assert "earlier rules" in str(review.withheld)


# Grades and mistakes


def test_grades_follow_the_points_lost_even_when_the_game_is_as_good_as_won(solo, judge, by_round):
    judge.quick = dict(zip(by_round, map(losing, (0.1, 0.9, 4, 7, 12)), strict=False))
    grades = {move.decision: move.grade for move in reviewed(solo).moves}
    assert [grades[one] for one in by_round[:5]] == ["best", "good", "inaccuracy", "mistake", "blunder"]


def test_the_same_loss_is_graver_where_it_decides_the_game(solo, judge, by_round):
    def chances(game, gains=None):
        first = 0.1 if gains and game.state.round == 3 else 0.6
        return first, 1 - first

    judge.chances = chances
    judge.quick = {by_round[0]: losing(3.5), by_round[2]: losing(2)}
    first, second = (mistake.move for mistake in reviewed(solo).mistakes)
    assert (first.decision, first.grade, first.drop) == (by_round[2], "blunder", pytest.approx(0.5))
    assert (second.grade, second.drop) == ("inaccuracy", 0)


def test_at_most_five_mistakes_are_named_the_costliest_first(solo, judge, by_round):
    judge.quick = {decision: losing(4 + nth) for nth, decision in enumerate(by_round[:6])}
    assert named(solo) == by_round[5:0:-1]


def test_small_slips_only_make_up_three(solo, judge, by_round):
    judge.quick = {decision: losing(0.9 - nth / 10) for nth, decision in enumerate(by_round[:5])}
    assert named(solo) == by_round[:3]


def test_a_move_that_a_deeper_look_clears_is_no_mistake(solo, judge, by_round):
    judge.quick = {by_round[0]: losing(9), by_round[1]: losing(4)}
    judge.deep = {by_round[0]: Verdict()}
    review = reviewed(solo)
    assert [mistake.move.decision for mistake in review.mistakes] == [by_round[1]]
    assert review.moves[0].grade == "best"


def test_a_chance_missed_in_every_round_is_named_twice_and_not_in_a_row(solo, judge, by_round):
    judge.quick = {decision: losing(12 - nth, missed=["b1"]) for nth, decision in enumerate(by_round[:6])}
    judge.quick[by_round[1] + 1] = losing(4)
    assert named(solo) == [by_round[0], by_round[2], by_round[1] + 1]


def test_it_is_named_oftener_only_to_make_up_three(solo, judge, by_round):
    judge.quick = {decision: losing(12 - nth, missed=["b1"]) for nth, decision in enumerate(by_round[:6])}
    assert named(solo) == by_round[:3]


def test_a_moves_chance_is_the_one_that_the_chart_has_for_its_turn(solo, judge):
    judge.chances = lambda game, gains=None: (first := 1 / (2 + game.state.decisions), 1 - first)
    review = reviewed(solo)
    own = [move for move in review.moves if review.chart.turns[move.turn].seat == 0]
    assert [move.chance for move in own] == [review.chart.turns[move.turn].chances[0] for move in own]


def test_in_a_challenge_with_other_goals_no_chance_is_lost_and_the_review_says_what_it_goes_by(solo, judge):
    judge.chances = lambda game, gains=None: (0.1, 0.9) if gains else (0.6, 0.4)
    judge.quick = {0: losing(4)}
    review = reviewed(play(Match(challenges.find("first-furrows").start()), 1))
    assert (review.moves[0].drop, reviewed(solo).moves[0].drop) == (0, 0.5)
    assert "towards the challenge's goals" in str(review.basis) and not reviewed(solo).basis


def test_the_best_move_is_the_one_furthest_above_its_alternatives_that_was_not_spoilt(solo, judge, by_round):
    judge.quick = {by_round[nth]: Verdict(margin=nth + 1, merit="Bold.") for nth in range(3)}
    assert [best.move.decision for best in reviewed(solo).best_moves] == [by_round[2]]
    judge.quick[by_round[2] + 1] = losing(9)
    assert [best.move.decision for best in reviewed(solo).best_moves] == [by_round[1]]


def test_the_chart_comes_first_and_progress_only_rises(solo, judge, by_round):
    judge.quick = {decision: losing(5) for decision in by_round}
    steps = list(reviews(solo))
    progress = [step.progress for step in steps]
    assert (steps[0].chart, steps[0].moves) == (steps[-1].chart, ())
    assert progress == sorted(progress)
    assert [step.is_complete for step in steps].count(True) == 1


# The better line


def test_a_better_line_is_played_on_the_real_table_without_what_proves_impossible(judge):
    game = staged(science=2)
    line = played_out(game, [(Acquire("lore"),), (Acquire("craft"),)], judge, may_reveal=True)
    assert [(step.choices, str(step.words)) for step in line] == [((Acquire("craft"),), "Acquire Craft")]


def test_in_a_game_under_way_a_better_line_stops_short_of_any_secret(judge):
    match = played(staged(science=9), END_TURN)
    # The first draw is of the card just acquired, which everybody has seen.
    plan = ((Acquire("lore"),), (ScientificProgress(),), (ScientificProgress(),))
    judge.quick = {0: losing(5, better=plan)}
    [mistake] = reviewed(match).mistakes
    assert tuple(step.choices for step in mistake.better) == plan[:2]


@pytest.mark.parametrize(("seats", "is_judged"), [(["human", "easy"], True), (["human", "human"], False)])
def test_under_way_a_private_decision_is_judged_only_for_a_lone_player(seats, is_judged, judge):
    judge.is_private = lambda game: True
    review = reviewed(random_match(seats, 10))
    assert bool(review.moves) == is_judged
    assert ("until the game is over" in str(review.withheld)) != is_judged


def test_once_the_game_is_over_nothing_is_private(judge):
    judge.is_private = lambda game: True
    review = reviewed(random_match(["human", "human"]))
    assert ({move.seat for move in review.moves}, review.withheld) == ({0, 1}, "")


def test_another_try_is_graded_once_it_is_a_whole_move(judge):
    branch = played(staged(military=1), END_TURN).branch(0)
    judge.deep = {0: losing(4)}
    assert not has_tried(branch, 0)
    branch.choose(MoveExplorer(0))
    assert not has_tried(branch, 0)
    branch.choose(PickTile("b3"))
    assert has_tried(branch, 0)
    assert grade_try(branch, 0).grade == "inaccuracy"


def test_a_review_can_be_sent_to_another_process(solo, judge, by_round):
    judge.quick = {by_round[1]: losing(5)}
    review = reviewed(solo)
    assert pickle.loads(pickle.dumps(review)) == review
