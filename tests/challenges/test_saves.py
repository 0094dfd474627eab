"""A save carries its whole challenge."""

import json
from pathlib import Path

import pytest

from monumental_gui import Match
from monumental_gui.challenges import campaign, find, open_file
from monumental_gui.engine.goals import progress_of, stars_of
from tests.challenges.files import begun, do
from tests.match.playing import play, reloaded

STORED = Path(__file__).parents[1] / "fixtures" / "challenges"


def test_a_challenge_resumes_undoes_and_replays_without_its_file(tmp_path):
    match = begun(tmp_path, {"policies": 1}, {"progress": 1}, {"progress": 2}, limits={"turns": 2})
    do(match, "scientific_progress")
    do(match, "end_turn")
    progress = do(match, "develop_policy")
    (tmp_path / "mine.toml").unlink()

    resumed = reloaded(match, tmp_path)
    assert (progress_of(resumed.game), resumed.divergence()) == (progress, None)
    resumed.restart_turn()
    assert stars_of(resumed.game) == 0
    do(resumed, "develop_policy")
    do(resumed, "end_turn")
    finished = reloaded(resumed, tmp_path)
    assert (finished.heading().summary.over, finished.heading().summary.stars) == (True, 2)
    assert (progress_of(finished.at(0)).verdict, bool(progress_of(finished.game).verdict)) == ("", True)


def test_a_rematch_has_the_challenges_own_deal(tmp_path):
    match = begun(tmp_path)
    opening = match.game.digest()
    do(match, "end_turn")
    assert reloaded(match, tmp_path).rematch().game.digest() == opening


@pytest.mark.parametrize("is_eased", [False, True])
def test_a_save_whose_goals_were_edited_is_the_players_own_but_not_a_reformatted_one(tmp_path, is_eased):
    Match(find(campaign()[0].id).start(name="Ann")).save(path := tmp_path / "a.monumental")
    data = json.loads(path.read_bytes())
    if is_eased:
        data["setup"]["challenge"]["stars"][2] = [{"measure": "points"}]
    path.write_text(json.dumps(data, indent=1))
    assert Match.load(path).game.setup.challenge.is_own == is_eased


def test_a_stored_challenge_of_the_first_format_replays_and_plays_to_its_end():
    match = Match.load(STORED / "format-1.monumental")
    assert match.divergence() is None
    assert [goal.value for star in progress_of(match.game).goals for goal in star] == [1, 7, 1, 1]
    assert progress_of(play(match).game).verdict


def test_a_file_of_the_first_format_opens():
    assert open_file(STORED / "format-1.toml").challenge.title == "The Ford"
