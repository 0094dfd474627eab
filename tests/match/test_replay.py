import pytest
from msgspec.structs import replace

from monumental_gui import GameError, Match, new_game, starting
from monumental_gui.engine import TurnStarted
from tests.engine.toy import BEG, DRAW, PASS, TAKE, YES, ToyGame, ToyPaid
from tests.match.playing import any_option, fullest_game, play, played, reloaded


def test_the_log_numbers_each_event_by_its_decision(toy):
    match = toy(TAKE, PASS)
    assert match.log() == [(0, TurnStarted(0, 1)), (1, ToyPaid(0, {"coins": 1})), (2, TurnStarted(1, 1))]
    assert match.log(since=2) == match.log()[2:]


def test_frames_show_the_game_at_each_event(toy):
    match = toy(DRAW)
    revealed, paid = match.frames()
    assert (revealed.event.type, revealed.game.state.coins) == ("revealed", [0, 0])
    assert (paid.game.state.coins, paid.game.decision) == (match.game.state.coins, None)
    assert [frame.event for frame in match.frames(0)] == [TurnStarted(0, 1)]


def test_every_moment_of_a_loaded_game_can_be_visited_in_any_order(game_id, tmp_path):
    match = Match(fullest_game(game_id))
    digests = [match.game.digest()]
    while match.game.decision:
        events = match.choose(any_option(match.game))
        assert [frame.event for frame in match.frames()] == events
        digests.append(match.game.digest())
    loaded = reloaded(match, tmp_path)
    assert [loaded.at(n).digest() for n in reversed(range(len(digests)))] == digests[::-1]


def test_playing_on_a_past_moment_does_not_touch_the_match(toy):
    match = toy(TAKE, TAKE)
    for n in (1, 2):
        match.at(n).choose(TAKE)
        assert match.at(n).state.coins == [n, 0]


@pytest.mark.parametrize("decision", [-1, 3])
def test_a_moment_outside_the_game_is_refused(toy, decision):
    with pytest.raises(GameError, match="0 to 2"):
        toy(TAKE, TAKE).at(decision)


def test_a_branch_is_a_new_match_marked_as_rewound(toy, tmp_path):
    match = toy(TAKE, DRAW, PASS)
    branch = match.branch(1)
    branch.choose(TAKE)
    assert (branch.free_rewind, match.free_rewind, match.decisions) == (True, False, 3)
    assert branch.id != match.id
    assert reloaded(branch, tmp_path).log() == toy(TAKE, TAKE).log()


def test_the_same_seed_is_played_again_from_its_beginning(game_id, tmp_path):
    match = reloaded(played(game_id, 30), tmp_path)
    again = match.again()
    assert again.game.digest() == fullest_game(game_id).digest()
    assert again.id != match.id


def test_a_rematch_keeps_the_set_up_and_its_content_and_is_dealt_anew(game_id, tmp_path, monkeypatch):
    monkeypatch.setattr(starting, "random_seed", lambda: 77)
    match = reloaded(played(game_id, 30), tmp_path)
    rematch = match.rematch()
    assert rematch.game.setup == replace(match.game.setup, seed=77) != match.game.setup
    assert rematch.game.rules.content == match.game.rules.content
    assert rematch.decisions == 0 and rematch.id != match.id


def test_the_timeline_gives_each_turn_its_scores_and_its_yield(toy):
    timeline = toy(TAKE, BEG, YES, PASS, TAKE).timeline()
    assert [(turn.decision, turn.seat, turn.round, turn.gains) for turn in timeline] == [
        (4, 0, 1, {"coins": 3}),
        (5, 1, 1, {"coins": 1}),
    ]
    assert [[score.total for score in turn.scores] for turn in timeline] == [[3, 0], [3, 1]]


def test_a_match_can_take_up_a_game_that_is_under_way(game_id, tmp_path):
    match = reloaded(play(Match(played(game_id, 10).game), 10), tmp_path)
    assert (match.first_decision, match.decisions, match.divergence()) == (10, 20, None)
    assert match.at(15).digest() == played(game_id, 15).game.digest()


def test_when_the_rules_have_changed_play_goes_on_and_replay_uses_snapshots(toy, path, monkeypatch):
    original = toy(TAKE, TAKE, PASS, TAKE, TAKE)
    original.save(path)
    monkeypatch.setattr(ToyGame, "wage", 10)
    match = Match.load(path)
    assert match.divergence() == 3
    assert [match.at(n).state.coins for n in range(6)] == [[0, 0]] * 3 + [[2, 0]] * 2 + [[2, 2]]
    assert (match.log(), match.timeline()) == (original.log(), original.timeline())
    assert "earlier rules" in match.why_no_undo

    match.choose(TAKE)
    match = reloaded(match, path.parent)
    assert match.game.state.coins == [2, 12]
    match.undo()
    assert match.game.state.coins == [2, 2]


@pytest.mark.parametrize("once_more", [Match.rematch, Match.again])
def test_whoever_has_taken_over_a_rivals_seat_keeps_it_in_the_next_game(once_more):
    match = Match(new_game(["normal", "easy"], 3))
    match.hand_over(1, "human")
    assert once_more(match).controllers == ("normal", "human")


@pytest.mark.parametrize("once_more", [Match.rematch, Match.again])
def test_whoever_has_let_the_computer_finish_plays_in_the_next_game(once_more):
    match = Match(new_game(["human", "easy"], 3))
    match.hand_over(0, "hard")
    assert once_more(match).controllers == ("human", "easy")
