import pytest

from monumental_gui import GameError, Match, catalog, new_game
from monumental_gui.engine import EndlessEffect, NotOnOffer
from monumental_gui.games.antiquity.model.options import DrawFromDeck
from tests.engine.toy import BEG, CRASH, DRAW, NO, PASS, SPIN, TAKE, YES, ToyGame
from tests.match.playing import any_option, fullest_game, play, played, reloaded


@pytest.fixture
def traps(monkeypatch):
    monkeypatch.setattr(ToyGame, "traps", (SPIN, CRASH))


def test_undo_takes_back_one_choice_and_its_lines_of_the_log(toy):
    match, shorter = toy(TAKE, TAKE), toy(TAKE)
    match.undo()
    assert (match.game.digest(), match.log()) == (shorter.game.digest(), shorter.log())


@pytest.mark.parametrize(
    ("choices", "seats", "reason"),
    [
        ((), (), "nothing to take back"),
        ((TAKE, DRAW), (), "has been drawn"),
        ((BEG, YES), ("human", "easy"), "Another player"),
        ((PASS,) * 6, (), "over"),
    ],
)
def test_undo_says_why_it_stops(toy, choices, seats, reason):
    match = toy(*choices, seats=seats)
    assert not match.can_undo
    assert reason in match.why_no_undo
    with pytest.raises(GameError, match=reason):
        match.undo()


def test_a_turn_can_be_taken_back_until_the_next_player_has_chosen(toy):
    match = toy(TAKE, PASS)
    match.undo()
    assert match.game.decision.seat == 0


def test_a_player_takes_back_their_own_choice_but_not_the_one_before_it(toy, tmp_path):
    match = toy(BEG, YES)
    match.undo()
    assert "Another player" in match.why_no_undo
    assert "Another player" in reloaded(match, tmp_path).why_no_undo


def test_redo_lasts_until_another_way_is_taken(toy):
    match = toy(TAKE, TAKE, BEG)
    match.restart_turn()
    assert [event.type for event in match.redo()] == ["toy_paid"]
    match.choose(TAKE)
    assert match.can_redo
    match.choose(TAKE)
    assert not match.can_redo
    with pytest.raises(GameError, match="nothing to redo"):
        match.redo()


def test_restarting_the_turn_stops_at_the_last_reveal(toy):
    match = toy(TAKE, DRAW, TAKE, TAKE)
    match.restart_turn()
    assert match.decisions == 2


def test_free_rewind_restarts_the_whole_turn_and_no_more(toy):
    match = toy(PASS, TAKE, DRAW, BEG, NO, free_rewind=True)
    match.restart_turn()
    assert (match.decisions, match.can_undo, match.can_restart_turn) == (1, True, False)


def test_free_rewind_steps_over_a_rivals_moves_both_ways(toy):
    match = toy(TAKE, PASS, DRAW, PASS, seats=("human", "easy"), free_rewind=True)
    match.undo()
    assert (match.decisions, match.game.decision.seat) == (1, 0)
    match.redo()
    assert match.decisions == 4


def test_neither_rewinding_nor_reloading_changes_a_draw(toy, tmp_path):
    match = toy(DRAW, free_rewind=True)
    drawn = list(match.game.state.coins)
    match.undo()
    match = reloaded(match, tmp_path)
    match.choose(DRAW)
    assert (match.game.state.coins, match.free_rewind) == (drawn, True)


@pytest.mark.parametrize(
    ("choices", "ends"),
    [([TAKE], False), ([TAKE, DRAW], True), ([BEG], True), ([PASS], True), ([SPIN], False)],
)
def test_a_move_that_will_end_undo_is_known_beforehand(toy, traps, choices, ends):
    match = toy()
    assert match.ends_undo(choices) == ends
    imagined = match.game.imagined(match.game.decision.seat, 0)
    untouched = imagined.digest()
    assert (match.ends_undo(choices, imagined), imagined.digest()) == (ends, untouched)
    assert match.game.digest() == toy().game.digest()
    assert not toy(free_rewind=True).ends_undo(choices)


@pytest.mark.parametrize(
    ("option", "error"), [(YES, NotOnOffer), (SPIN, EndlessEffect), (CRASH, ZeroDivisionError)]
)
def test_a_choice_that_fails_leaves_the_match_as_it_was(toy, traps, option, error):
    match = toy(TAKE, TAKE)
    match.undo()
    game, before = match.game, (match.game.digest(), match.game.decision, match.log())
    with pytest.raises(error):
        match.choose(option)
    assert (game.digest(), game.decision, match.log()) == before
    assert match.can_redo


def test_a_seat_handed_to_a_rival_stays_so(toy, tmp_path):
    match = toy(TAKE)
    match.hand_over(1, "hard")
    assert reloaded(match, tmp_path).controllers == ("human", "hard")
    for seat, kind in ((1, "wizard"), (2, "easy"), (-1, "easy")):
        with pytest.raises(GameError):
            match.hand_over(seat, kind)


def test_undoing_and_redoing_all_that_is_allowed_ends_as_the_unbroken_game(game_id):
    match, undone = Match(fullest_game(game_id)), 0
    while match.game.decision:
        match.choose(any_option(match.game))
        reached = match.decisions
        while match.can_undo:
            assert "revealed" not in [entry.event.type for entry in match.log(match.decisions)]
            match.undo()
            undone += 1
        while match.can_redo:
            match.redo()
        assert match.decisions == reached
    unbroken = played(game_id)
    assert undone
    assert (match.game.digest(), match.log()) == (unbroken.game.digest(), unbroken.log())


def test_a_whole_game_rewinds_to_its_beginning_after_loading(game_id, tmp_path):
    match = reloaded(play(Match(fullest_game(game_id), free_rewind=True)), tmp_path)
    while match.can_undo:
        match.undo()
    assert match.game.digest() == fullest_game(game_id).digest()


def test_undo_names_the_draw_that_stops_it():
    match = Match(new_game(["human", "human"], 1, game="antiquity"))
    match.choose(DrawFromDeck())
    assert match.why_no_undo == "A card has been drawn from the deck."


def test_every_reveal_has_its_own_reason(game_id):
    reveals = {entry.event.what for entry in played(game_id).log() if entry.event.type == "revealed"}
    assert reveals and reveals <= catalog.game_type(game_id).reveals.keys()
