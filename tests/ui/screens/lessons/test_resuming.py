"""A pupil who leaves in the middle, or wants to see a step again."""

import json
import subprocess
import sys
from datetime import UTC, datetime

import pytest
from PySide6.QtWidgets import QApplication

from monumental_gui.ui.app.window import MainWindow
from monumental_gui.ui.kit.scene.audit import text_faults
from monumental_gui.ui.screens.lessons.coach import BACK, LEAVE, NEXT
from monumental_gui.ui.screens.lessons.progress import last_left, left_lessons
from tests.ui import hands
from tests.ui.frames import HeldFrames
from tests.ui.games.monumental.play import by_keys, by_mouse
from tests.ui.play import begun, said, sit
from tests.ui.screens.lessons.play import IDS, gestures, go_to, start, title, under_arrows


@pytest.fixture
def next_window(window, qtbot):
    """Opens another window on the same folder. The first is not closed, as if it had been killed."""

    def opened():
        other = MainWindow(window.preferences)
        hands.show(qtbot, other, 1366, 768)
        HeldFrames(other)
        return other

    return opened


def write(home, lessons, version=1):
    (home / "lessons.json").write_text(json.dumps({"version": version, "lessons": lessons}))


def bookmark(step, **fields):
    return {"step": step, "time": "2026-05-01T18:30:00Z", "choices": []} | fields


@pytest.mark.parametrize(
    ("id", "step"),
    [
        ("monumental", "Second thoughts"),
        ("monumental", "Cash it in"),
        ("heroes", "On guard"),
        ("monsters", "Strike"),
        ("antiquity", "Long histories"),
    ],
)
def test_a_lesson_resumes_in_another_window_and_is_played_to_its_end(window, next_window, id, step):
    left = go_to(start(window, id), step)
    stage = start(next_window(), id)
    assert (title(stage), stage.match.game.digest()) == (step, left.match.game.digest())
    assert list(gestures(stage))[-1] == left.guide.course.lesson.steps[-1]
    assert left_lessons() == {}


@pytest.mark.parametrize("meadow", [0, 1])
def test_the_pupils_own_choice_is_kept(window, next_window, meadow):
    left = go_to(start(window), "Break a tie")
    by_mouse(left, under_arrows(left)[meadow])
    stage = start(next_window())
    assert (title(stage), stage.match.game.state.owners) == ("The automa", left.match.game.state.owners)


def test_a_move_that_was_half_made_is_made_again(window, next_window):
    left = go_to(start(window), "Conquer")
    hands.right_click(left, "tile:b2")
    stage = start(next_window())
    assert (title(stage), under_arrows(stage)) == ("Conquer", ["tile:b2"])


def test_after_another_game_the_list_offers_to_go_on_or_to_start_again(window):
    go_to(start(window), "Conquer")
    go_to(start(window, "heroes"), "Hire a Hero")
    sit(window, begun())
    window.learn()
    assert window.stage.spot("lesson:monumental").row.note == "Go on from step 9 of 29"
    assert text_faults(window.stage) == []
    hands.click(window.stage, "lesson-again:monumental")
    assert title(window.stage) == "Welcome"
    by_mouse(window.stage, LEAVE)
    assert window.stage.spot("lesson-again:monumental") is None
    hands.press(window.stage, "Return")
    assert title(window.stage) == "Hire a Hero"


def test_the_lesson_played_last_is_known_with_its_step_and_time(window, next_window):
    assert last_left() is None
    go_to(start(window), "Resources")
    before = datetime.now(UTC)
    go_to(start(window, "heroes"), "Gold first")
    left = last_left()
    assert (left.title, left.step, left.steps) == ("Heroes", 2, 8)
    assert before <= left.time <= datetime.now(UTC)
    other = next_window()
    other.resume_lesson(left.id)
    assert title(other.stage) == "Gold first"


def test_asking_for_the_last_lesson_imports_no_rules(window, home):
    write(home, {"heroes": bookmark("On guard")})
    code = (
        "import sys, monumental_gui.ui.screens.lessons.progress as p; print(p.last_left().step, *sys.modules)"
    )
    answer = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    step, *modules = answer.stdout.split()
    assert step == "5"
    assert {
        "monumental_gui.games.monumental",
        "monumental_gui.games.antiquity",
        "monumental_gui.match",
    }.isdisjoint(modules)


@pytest.mark.parametrize(
    "data",
    [b"", b"\xff\x00", b"[]", b'{"version": 1, "lessons": {"heroes": {"st', b"[" * 100_000],
    ids=["empty", "binary", "list", "cut", "deep"],
)
def test_a_damaged_file_starts_the_lesson_again_and_is_replaced(window, home, data):
    (home / "lessons.json").write_bytes(data)
    stage = start(window, "heroes")
    assert title(stage) == "The hero row"
    by_mouse(stage, NEXT)
    assert last_left().step == 2


@pytest.mark.parametrize(
    "damaged",
    [
        bookmark("A step of an older release"),
        bookmark("On guard", time="2026-05-01T18:30:00"),
        bookmark("On guard", time="0001-01-01T00:00:00+23:00"),
        bookmark("On guard", choices=[3]),
        None,
    ],
)
def test_a_damaged_bookmark_costs_no_other(window, home, damaged):
    write(home, {"heroes": damaged, "monsters": bookmark("Strike"), "chess": bookmark("Castling")})
    assert list(left_lessons()) == ["monsters"]


def test_a_file_of_a_later_release_is_not_guessed_at(window, home):
    write(home, {"heroes": bookmark("On guard")}, version=2)
    assert last_left() is None


def test_choices_that_no_longer_fit_do_not_strand_the_lesson(window, home):
    write(home, {"monumental": bookmark("A Policy", choices=[{"type": "end_turn"}, {"type": "fly"}, {}])})
    stage = start(window)
    assert title(stage) == "A Policy"
    go_to(stage, "Egypt is yours")


def test_a_place_that_cannot_be_saved_is_told_and_the_lesson_goes_on(window, home):
    (home / "lessons.json").mkdir()
    stage = start(window)
    by_mouse(stage, NEXT)
    assert "Your place in the lesson was not saved." in said(stage)
    by_mouse(stage, LEAVE)
    assert title(start(window)) == "How to score"


@pytest.mark.parametrize("id", [id for id in IDS if "/" not in id])
def test_back_passes_through_every_step_with_the_table_as_it_was(window, id):
    stage, tables = start(window, id), {}
    for step in gestures(stage):
        tables.setdefault(step.title, stage.match.game.digest())
        if stage.guide.course.at_end:
            break
    for step, table in reversed(list(tables.items())[:-1]):
        by_mouse(window.stage, BACK)
        assert (title(window.stage), window.stage.match.game.digest()) == (step, table)
    by_mouse(window.stage, BACK)
    assert "This is the first step." in said(window.stage)


def test_back_by_keys_keeps_the_focus_and_the_lesson_can_be_finished(window):
    by_keys(go_to(start(window, "antiquity"), "Long histories"), BACK)
    QApplication.processEvents()
    hands.press(window.stage, "Return")
    assert title(window.stage) == "Write a history"
    hands.press(window.stage, "Backspace")
    assert (title(window.stage), last_left().step) == ("Out of actions", 5)
    stage = window.stage
    list(gestures(stage))
    hands.press(stage, "Backspace")
    assert (window.stage, stage.guide, stage.match.free_rewind) == (stage, None, False)


def test_the_list_ticks_off_a_finished_lesson_and_suggests_the_next(window, next_window):
    list(gestures(go_to(start(window), "Egypt is yours")))
    other = next_window()
    other.learn()
    first, second = (other.stage.spot(f"lesson:{id}").row for id in ("monumental", "heroes"))
    assert (first.finished, first.suggested, second.finished, second.suggested) == (True, False, False, True)


def test_back_passes_over_a_tie_that_the_program_breaks(window):
    stage = go_to(start(window), "The automa")
    window.preferences.change(decide_for_others=True)
    by_mouse(stage, BACK)
    assert title(window.stage) == "End your turn"


def test_backspace_in_a_replay_or_the_help_leaves_the_lesson_alone(window):
    stage = go_to(start(window), "Acquire a card")
    hands.press(stage, "F1")
    hands.press(window.overlays.help.contents, "Backspace")
    window.overlays.leave()
    by_mouse(stage, "replay")
    hands.press(stage, "Backspace")
    by_mouse(stage, "leave-replay")
    assert (window.stage, title(stage)) == (stage, "Acquire a card")
