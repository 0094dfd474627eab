"""Goals, stars, and when a challenge ends."""

import pytest

from monumental_gui import new_game
from monumental_gui.challenges.reading import read
from monumental_gui.engine import TurnStarted
from monumental_gui.engine.goals import progress_of
from monumental_gui.rivals import advise
from tests.challenges.files import PLAIN, begun, do

ATTACKING = {
    "position": {
        "seats": [PLAIN["position"]["seats"][0], {"provinces": {"d1": ["warlord"], "c1": ["soldier"]}}]
    },
    "automa_cards": {"gold-technological": {"plain": [{"do": "conquer_cheapest"}]}},
}


def turns(match):
    return [(one.event.round, one.event.seat) for one in match.log() if isinstance(one.event, TurnStarted)]


def test_an_ordinary_game_has_no_progress():
    assert progress_of(new_game(["human", "automa"], 1)) is None


def test_a_goal_tells_how_far_it_has_come_in_words_and_numbers(tmp_path):
    match = begun(tmp_path, {"provinces": 4}, limits={"rounds": 3})
    progress = do(match, "conquer", tile="a2")
    (goal,) = progress.goals[0]
    assert (str(goal.text), str(goal.figure), goal.share) == ("Hold 4 Provinces", "2 of 4", 0.5)
    assert (list(map(str, progress.limits)), progress.rounds_left) == (["The game lasts 3 rounds."], 3)
    assert (progress.stars, progress.within_reach, progress.verdict) == (0, 3, "")


def test_a_star_needs_those_before_it(tmp_path):
    match = begun(tmp_path, {"provinces": 2}, {"provinces": 3}, {"gold": 1})
    assert do(match, "conquer", tile="a2").stars == 1
    assert do(match, "conquer", tile="c1").stars == 3


@pytest.mark.parametrize(("limit", "last"), [("rounds", (2, 1)), ("turns", (2, 0))])
def test_the_last_round_ends_it_with_or_without_the_opponents_turn(tmp_path, limit, last):
    match = begun(tmp_path, {"provinces": 3}, limits={limit: 2})
    do(match, "end_turn")
    progress = do(match, "end_turn")
    assert (match.game.decision, turns(match)[-1]) == (None, last)
    assert (progress.stars, progress.within_reach, progress.goals[0][0].is_lost) == (0, 0, True)
    assert str(progress.verdict) == "The game ended before the goal was reached."


def test_goals_that_cannot_be_lost_end_it_with_the_turn_that_reaches_them(tmp_path):
    match = begun(tmp_path, {"policies": 1})
    assert do(match, "develop_policy").verdict == ""
    assert str(do(match, "end_turn").verdict) == "You have mastered this challenge."
    assert turns(match) == [(1, 0)]


def test_what_can_be_lost_must_be_kept_to_the_end(tmp_path):
    match = begun(tmp_path, {"hold": ["b1"]}, limits={"rounds": 1}, **ATTACKING)
    assert progress_of(match.game).stars == 3
    assert do(match, "end_turn").stars == 0


def test_a_race_ends_as_soon_as_no_more_can_be_earned(tmp_path):
    match = begun(tmp_path, {"provinces": 2}, {"rounds": 2}, {"rounds": 1}, limits={"rounds": 5})
    assert do(match, "end_turn").within_reach == 2
    do(match, "conquer", tile="a2")
    assert str(do(match, "end_turn").verdict) == "You have earned 2 stars."


def test_a_broken_limit_ends_it_with_the_turn_so_that_undo_can_mend_it(tmp_path):
    match = begun(tmp_path, {"conquests": 0, "gold": 99}, **ATTACKING)
    do(match, "move_unit")
    before = match.decisions
    assert do(match, "conquer", tile="c1").goals[0][0].is_lost
    while match.decisions > before:
        match.undo()
    assert progress_of(match.game).within_reach == 3
    do(match, "conquer", tile="c1")
    assert str(do(match, "end_turn").verdict) == "The goal can no longer be reached."


def test_a_province_that_is_won_back_has_still_been_lost(tmp_path):
    match = begun(tmp_path, {"hold": ["b1"]}, {"keep": ["b1"]}, **ATTACKING)
    do(match, "end_turn")
    progress = do(match, "conquer", tile="b1")
    assert (progress.stars, progress.within_reach) == (1, 1)


def test_only_the_players_deeds_count(tmp_path):
    match = begun(tmp_path, {"victories": 2}, **ATTACKING)
    assert do(match, "end_turn").goals[0][0].value == 0
    assert do(match, "conquer", tile="b1").goals[0][0].value == 1


def test_a_hero_who_is_hired_twice_counts_once(tmp_path):
    position = PLAIN["position"] | {"development": ["cleopatra", "leonidas"]}
    match = begun(tmp_path, {"heroes": 3}, setup=PLAIN["setup"] | {"modules": ["heroes"]}, position=position)
    counts = []
    for hero in ("cleopatra", "leonidas", "cleopatra"):
        counts.append(do(match, "hire_hero", hero=hero).goals[0][0].value)
        do(match, "end_turn")
    assert counts == [1, 2, 2]


def test_what_is_forbidden_is_told_and_not_offered(tmp_path):
    match = begun(tmp_path, limits={"forbid": ["attacks"]}, **ATTACKING)
    progress = do(match, "conquer", tile="a2")
    assert list(map(str, progress.limits)) == ["You may not attack another seat's Province."]
    with pytest.raises(StopIteration):
        do(match, "conquer", tile="c1")


def test_an_imagined_copy_shows_the_same_progress(tmp_path):
    match = begun(tmp_path, {"progress": 2})
    assert do(match, "scientific_progress") == progress_of(match.game.imagined(0, seed=5))


def test_a_rival_gives_up_points_for_the_goal(tmp_path):
    game = begun(tmp_path, {"conquests": 0}, {"gold": 1}, limits={"turns": 1}).game
    while game.decision:
        for option in advise(game, "easy").choices:
            game.choose(option)
    assert progress_of(game).stars == 3


def test_the_card_game_ends_at_its_last_round_with_its_final_scores(tmp_path):
    path = tmp_path / "cards.toml"
    heading = '[challenge]\nformat = 1\nid = "a"\ntitle = "A"\nstory = ["A."]\n'
    setup = '[setup]\ngame = "antiquity"\nseats = ["easy", "human"]\n[limits]\nrounds = 2\n'
    path.write_text(heading + setup + "[[stars]]\nwin = true\n" * 3)
    game = read(path).start()
    while game.decision:
        game.choose(game.decision.options[0])
    assert (game.setup.challenge.seat, game.state.round, game.state.active) == (1, 2, 1)
    assert game.running_scores() == game.scores()
