"""Games from the first click to the score sheet, by mouse and key events on the real views alone."""

from itertools import islice

import pytest

from monumental_gui import starting
from monumental_gui.ui.kit import motion
from monumental_gui.ui.kit.scene import audit
from tests.ui import hands
from tests.ui.games.monumental.play import EVERYTHING, by_keys, by_mouse, glowing, models, moves, open_game


@pytest.fixture
def short_eras(tmp_path):
    """A pack with which a whole game has about half as many turns."""
    cards = "{ wonder = 2, building = 0, knowledge = 3 }"
    pack = tmp_path / "short-eras.toml"
    pack.write_text(
        "".join(
            f"[eras.{id}]\ncards = {cards}\ncards_for_five = {cards}\n"
            for id in ("classical", "medieval", "modern")
        )
    )
    return pack


def assert_finished(stage):
    game = stage.match.game
    game.check()
    assert game.decision is None
    assert game.state.round == game.state.last_round
    assert stage.score_sheet.isVisible()


def test_a_solo_game_is_played_to_the_score_sheet_by_mouse(window, every_frame):
    stage = open_game(window)
    kinds = {decision.kind for decision in moves(stage)}
    assert_finished(stage)
    assert {"activate_city", "take_actions"} <= kinds
    assert any(entry.event.type == "automa_action" for entry in stage.match.log())


def test_a_five_player_hot_seat_game_is_played_to_the_score_sheet_by_mouse(window, short_eras):
    names = ["Ann", "", "Ann", "<b>Bo</b>", "雪" * 80]
    stage = open_game(window, ["human"] * 5, names=names, packs=[short_eras])
    assert {decision.seat for decision in moves(stage)} == {0, 1, 2, 3, 4}
    assert_finished(stage)


def assert_all_is_named_and_says_why_it_cannot_be_chosen(stage):
    for spot in stage.spots():
        offer = spot.row.offer
        assert str(spot.row.name)
        assert offer is None or offer.choices or offer.why_not not in ("", "It is not on offer."), spot.row


def is_taken_back_by_esc(stage):
    """Only an unfinished move may be, and no other question is harmed."""
    match = stage.match
    digest, unfinished = match.game.digest(), stage.table.mid_move(match.game) and match.can_undo
    hands.press(stage, "Esc", "Esc")
    assert (match.game.digest() != digest) == unfinished
    assert glowing(stage)
    return unfinished


def test_a_game_with_all_three_modules_is_legible_throughout_and_survives_esc(window, tmp_path):
    # This player never saves Gold, so only free Heroes are sure to be hired.
    pack = tmp_path / "free-heroes.toml"
    pack.write_text(
        "".join(f"[heroes.{id}]\nprice = 0\n" for id in starting.content_of("monumental").data["heroes"])
    )
    stage = open_game(window, ["human", "automa:2", "automa"], modules=EVERYTHING, packs=[pack])
    taken_back = {}
    for count, decision in enumerate(moves(stage)):
        assert stage.table.tray.isVisible() <= (decision.kind != "take_actions")
        if count % 30 == 0 or decision.kind not in taken_back:
            assert audit.text_faults(stage) == []
            assert_all_is_named_and_says_why_it_cannot_be_chosen(stage)
        if decision.kind not in taken_back:
            stage.grab()
            taken_back[decision.kind] = is_taken_back_by_esc(stage)
    assert_finished(stage)
    assert taken_back["walk"] and taken_back["march"]
    assert not any(taken_back[kind] for kind in ("take_actions", "activate_city", "automa_step"))
    assert {"hero_hired", "monster_attacked", "automa_card"} <= {
        entry.event.type for entry in stage.match.log()
    }


def test_a_solo_game_is_played_to_the_score_sheet_by_keys(window, short_eras):
    stage = open_game(window, modules=["heroes", "monsters"], packs=[short_eras])
    assert list(moves(stage, act=by_keys))
    assert_finished(stage)


def test_animations_never_stand_in_the_way_of_a_click(window, every_frame):
    stage = open_game(window, modules=EVERYTHING)
    motion.set_pace(1)
    assert len(list(islice(moves(stage), 40))) == 40
    motion.finish_all()
    assert audit.text_faults(stage) == []


def test_every_model_keeps_qts_contract_through_a_game(window, qtmodeltester):
    stage = open_game(window, modules=EVERYTHING)
    found = models(stage)
    assert len(found) > 18
    for count, _ in enumerate(islice(moves(stage), 50)):
        # The tester stays attached, and so watches the changes of the next move.
        qtmodeltester.check(found[count % len(found)])


def test_a_piece_picked_up_is_put_back_by_esc(window):
    stage = open_game(window)
    by_mouse(stage, "slot:4")
    before = stage.match.game.digest()
    by_mouse(stage, "explorer:0:1")
    assert stage.spot("explorer:0:1").marked
    hands.press(stage, "Esc")
    assert stage.match.game.digest() == before
    assert not stage.spot("explorer:0:1").marked
