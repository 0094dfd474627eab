"""A pupil who does not do as told."""

from PySide6.QtWidgets import QApplication

from monumental_gui.ui.kit import motion
from monumental_gui.ui.kit.scene.audit import text_faults
from monumental_gui.ui.screens.lessons.coach import LEAVE, NEXT
from tests.ui import hands
from tests.ui.games.monumental.play import by_mouse, glowing
from tests.ui.play import begun, said, sit
from tests.ui.screens.lessons.play import gestures, go_to, start, title, under_arrows


def test_only_the_move_that_is_asked_for_glows_and_another_gets_a_reason(window):
    stage = go_to(start(window), "Acquire a card")
    before = stage.match.decisions
    assert glowing(stage) == ["card:workshop"]
    for key in ("card:laboratory", "tile:b1", "end-turn"):
        by_mouse(stage, key)
        assert "Not just yet. Click the Workshop." in said(stage)
    hands.press(window, "Ctrl+E", "Ctrl+I")
    assert stage.match.decisions == before
    assert not stage.session.adviser.busy


def test_nothing_glows_while_the_coach_only_talks(window):
    stage = start(window)
    assert glowing(stage) == []
    by_mouse(stage, "slot:4")
    assert "click Next" in said(stage)


def test_a_double_click_or_a_held_enter_turns_one_page(window):
    stage = start(window)
    hands.double_click(stage, NEXT)
    assert stage.guide.course.number == 2
    stage = start(window, "antiquity")
    hands.hold(stage, "Return")
    assert stage.guide.course.number == 2


def test_undo_takes_the_lesson_back_with_the_game(window):
    stage = go_to(start(window), "Conquer")
    for expected in ("A better buy", "Wake your city"):
        by_mouse(stage, "undo")
        assert title(stage) == expected
    by_mouse(stage, "redo")
    assert title(stage) == "Wake your city"
    go_to(stage, "The spoils")


def test_restarting_the_turn_is_not_the_undo_that_was_asked_for(window):
    stage = go_to(start(window), "Second thoughts")
    hands.press(window, "Ctrl+R")
    assert title(stage) == "Wake your city"


def test_units_may_be_picked_by_hand_and_esc_backs_out_of_that(window):
    stage = go_to(start(window), "Conquer")
    hands.right_click(stage, "tile:b2")
    assert (title(stage), stage.match.game.decision.kind) == ("Conquer", "muster")
    assert "piece:a2:warlord" not in glowing(stage)
    hands.press(stage, "Esc", "Esc")
    assert (title(stage), under_arrows(stage)) == ("Conquer", ["tile:b2"])


def test_a_tie_that_the_program_breaks_is_passed_over(window):
    window.preferences.change(decide_for_others=True)
    stage = go_to(start(window), "End your turn")
    by_mouse(stage, "end-turn")
    assert title(stage) == "The automa"


def test_help_a_replay_and_another_seats_city_leave_the_lesson_where_it_was(window):
    stage = go_to(start(window), "Acquire a card")
    hands.press(stage, "F1")
    assert window.overlays.in_view
    window.overlays.leave()
    by_mouse(stage, "replay")
    assert not stage.guide.card.isVisible()
    assert under_arrows(stage) == []
    by_mouse(stage, "leave-replay")
    by_mouse(stage, "seat:1")
    hands.press(stage, "Esc")
    assert (title(stage), under_arrows(stage)) == ("Acquire a card", ["card:workshop"])


def test_the_card_and_its_arrow_follow_a_resize_a_zoom_and_larger_text(window):
    stage = go_to(start(window), "Conquer")
    window.resize(1920, 900)
    QApplication.processEvents()
    assert under_arrows(stage) == ["tile:b2"]
    hands.wheel(stage, "tile:b2", 2)
    assert under_arrows(stage) == ["tile:b2"]
    hands.press(stage, "0")
    window.preferences.change(text_scale=1.3)
    try:
        QApplication.processEvents()
        assert stage.table.stage_rect.contains(stage.guide.card.stage_rect)
        assert [fault for fault in text_faults(stage) if "CoachCard" in fault] == []
    finally:
        window.preferences.change(text_scale=1.0)


def test_the_arrows_keep_up_with_the_animations(window):
    window.preferences.change(animations=True)
    stage = start(window, "monsters")
    for _ in gestures(stage):
        motion.finish_all()
    assert stage.match.game.counts(0)["monsters"] == 1


def test_a_lesson_is_no_saved_game_and_leaves_the_real_one_alone(window):
    real = sit(window, begun(seed=5)).match
    stage = go_to(start(window), "Resources")
    assert not window.menus.actions["save"].isEnabled()
    assert not window.menus.seats.menuAction().isEnabled()
    by_mouse(stage, LEAVE)
    hands.click(window.stage, "back")
    [listing] = window.saves.recent()
    window.open(listing.path)
    assert (window.stage.match.id, window.stage.guide) == (real.id, None)


def test_a_lesson_that_was_left_goes_on_or_starts_again(window):
    stage = go_to(start(window), "Resources")
    by_mouse(stage, LEAVE)
    assert text_faults(window.stage) == []
    hands.click(window.stage, "lesson:monumental")
    assert (window.stage, title(stage)) == (stage, "Resources")
    by_mouse(stage, LEAVE)
    hands.click(window.stage, "lesson-again:monumental")
    assert title(window.stage) == "Welcome"


def test_after_the_last_step_the_game_is_free_and_saved(window):
    stage = start(window, "heroes")
    for _ in gestures(stage):
        assert window.saves.recent() == []
    assert {"card:workshop", "end-turn"} <= set(glowing(stage))
    assert [spot for spot in stage.spots() if spot.marked] == []
    assert window.menus.actions["save"].isEnabled()
    by_mouse(stage, "card:workshop")
    [listing] = window.saves.recent()
    window.open(listing.path)
    assert window.stage.match.game.digest() == stage.match.game.digest()


def test_the_title_and_the_help_menu_lead_to_the_lessons(window):
    window.title_screen.fill()
    assert text_faults(window.stage) == []
    hands.click(window.stage, "learn")
    assert window.stage.spot("lesson:antiquity")
    table = sit(window, begun())
    window.menus.actions["learn"].trigger()
    hands.press(window.stage, "Esc")
    assert window.stage is table
    window.show_title()
    hands.click(window.stage, "learn")
    assert window.stage.spot("lesson:antiquity")


def test_a_move_on_a_part_of_the_map_that_is_zoomed_out_of_view_is_brought_back(window):
    stage = go_to(start(window), "The map")
    hands.wheel(stage, "tile:f2", 5)
    by_mouse(stage, NEXT)
    assert under_arrows(stage) == ["tile:b2"]
