import pytest

from monumental_gui.ui.kit.scene.audit import text_faults
from monumental_gui.ui.table import playback
from tests.ui import forms, hands
from tests.ui.play import ODD_NAMES, PAIR, at_actions, begun, first_move, played_until, said, sit


@pytest.fixture
def watching(window):
    """The automa's turn has begun, at the pace of one step at a time."""
    # A tie would interrupt it, on some deals.
    window.preferences.change(pace="step", decide_for_others=True)
    screen = sit(window, at_actions(free_rewind=True))
    hands.click(screen, "end-turn")
    return screen


def asked_for_another():
    def reached(game):
        return game.decision.seat != game.decision.question.seat

    matches = (played_until(begun(seed=seed), reached) for seed in range(50))
    return next(match for match in matches if match.game.decision)


def test_undo_and_redo_by_button_and_by_key(window):
    match = begun()
    screen, start, lines = sit(window, match), match.game.digest(), len(window.stage.chronicle.rows)
    hands.click(screen, first_move(screen))
    moved = match.game.digest()
    hands.click(screen, "undo")
    assert (match.game.digest(), len(screen.chronicle.rows)) == (start, lines)
    hands.press(window, "Ctrl+Y")
    assert match.game.digest() == moved
    hands.press(window, "Ctrl+R")
    assert match.game.digest() == start


@pytest.mark.parametrize("key", ["Esc", "Ctrl+Z"])
def test_a_move_that_is_half_made_is_taken_back_whole(window, key):
    match = played_until(begun(PAIR), lambda game: game.decision.kind == "muster")
    screen = sit(window, match)
    hands.press(screen, key)
    assert match.game.decision.kind == "take_actions"


def test_every_greyed_button_says_why_in_the_bar(window):
    screen = sit(window, begun())
    for key in ("undo", "redo", "end-turn"):
        hands.click(screen, key)
        assert str(screen.bottom_bar.words.note) == str(screen.spot(key).row.offer.why_not) != ""


def test_a_table_is_never_given_the_real_order_of_the_decks(window):
    match = begun()
    seen = sit(window, match).moment.game
    assert seen.digest() == match.game.imagined(0, 0).digest() != match.game.digest()


def test_a_click_on_a_seat_inspects_it_until_esc(window):
    screen = sit(window, begun(PAIR))
    hands.hover(screen, "seat:1")
    assert "Knowledge: 1 point" in hands.tip_text(screen)
    hands.click(screen, "seat:1")
    assert (screen.moment.viewer, screen.moment.inspected) == (0, 1)
    hands.press(screen, "Esc")
    assert screen.moment.inspected == 0


def test_five_odd_names_are_told_apart_and_fit_the_bars(window):
    screen = sit(window, begun(["human"] * 5, names=ODD_NAMES))
    names = [look.name for look in screen.moment.seats]
    assert len(set(names)) == 5 and all(names) and names[0] == "<b>Ann</b> & Bo"
    screen.turn_banner.dismiss()
    screen.table.hide()
    assert text_faults(screen) == []


def test_the_automas_turn_is_shown_step_by_step(watching):
    told = len(watching.moment.events)
    assert not watching.moment.live and "is playing" in said(watching)
    assert all(row.offer.choices or row.offer.why_not for row in watching.bottom_bar.buttons.rows)
    hands.click(watching, "next")
    assert told < len(watching.moment.events) < len(watching.session.log)
    assert list(watching.moment.fresh) == list(watching.moment.events[told:])
    hands.click(watching, "skip")
    assert watching.moment.live and len(watching.moment.events) == len(watching.session.log)


def test_at_the_normal_pace_the_playback_runs_by_itself(window, qtbot, monkeypatch):
    for time in ("GLANCE_MS", "LETTER_MS", "BREATH_MS"):
        monkeypatch.setattr(playback, time, 0)
    window.preferences.change(pace="normal")
    screen = sit(window, at_actions())
    screen.gestures.end_turn()
    assert not screen.moment.live
    qtbot.waitUntil(lambda: screen.moment.live)


def test_changing_the_pace_to_instant_ends_a_playback(window, watching):
    window.menus.actions["pace:instant"].trigger()
    assert watching.moment.live


def test_undo_cancels_a_playback(watching):
    hands.click(watching, "undo")
    assert watching.moment.live
    assert (watching.match.game.state.round, watching.match.game.decision.kind) == (1, "take_actions")


def test_a_new_game_in_the_middle_of_the_automas_turn(window, watching, qtbot):
    old = watching.match
    window.preferences.change(pace="normal", animations=True)
    hands.click(watching, "next")
    hands.press(window, "Ctrl+N")
    with qtbot.waitSignal(watching.destroyed):
        forms.click(window.stage, "start")
    assert window.stage.moment.live and window.stage.match.decisions == 0
    assert old.id in [listing.match.id for listing in window.saves.recent()]


def test_backing_out_of_a_new_game_finds_the_table_as_it_was(window, watching):
    told = len(watching.moment.events)
    hands.press(window, "Ctrl+N")
    hands.press(window.stage, "Esc")
    assert window.stage is watching and len(watching.moment.events) == told


def test_deciding_for_another_seat_says_for_whom_and_can_be_left_to_the_program(window):
    match = asked_for_another()
    screen = sit(window, match)
    assert f"for {screen.moment.seats[1].name}:" in said(screen)
    hands.click(screen, "always-decide")
    assert screen.session.decides_for is None
    window.menus.actions["decide_for_others"].trigger()
    assert not window.preferences.now.decide_for_others


def test_the_models_keep_qts_rules_through_play_undo_and_replay(window, qtmodeltester):
    screen = sit(window, played_until(begun(free_rewind=True), lambda game: game.state.round == 2))
    hands.click(screen, first_move(screen))
    for model in (screen.chronicle, screen.top_bar.seats, screen.bottom_bar.buttons):
        qtmodeltester.check(model)
        rows = list(model.rows)
        for key in ("undo", "redo", "replay", "turn-on", "leave-replay"):
            hands.click(screen, key)
        assert [row.name for row in model.rows] == [row.name for row in rows]
