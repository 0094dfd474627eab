"""What the window does when files are oddly named, missing, locked or out of reach."""

import io
import os
import shutil
import sqlite3
from contextlib import closing

import pytest
from PySide6.QtWidgets import QFileDialog

from monumental_gui import Match
from monumental_gui.ui.app.window import MainWindow
from monumental_gui.ui.settings import Preferences
from tests.ui import hands
from tests.ui.play import PAIR, answer, begun, finished, first_move, message, played_until, sit


@pytest.fixture
def save_as(window, monkeypatch):
    def save_as(path):
        monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *shown: (str(path), ""))
        window.save_as()

    return save_as


@pytest.fixture
def other_window(qtbot):
    """Opens a second window on the same folder, at its title."""
    opened = []

    def other_window():
        opened.append(hands.show(qtbot, MainWindow(), 1366, 768))
        opened[-1].title_screen.fill()
        return opened[-1]

    yield other_window
    for window in opened:
        window.close()


def before_the_last_move():
    decisions = finished().decisions - 1
    return played_until(begun(PAIR), lambda game: game.state.decisions == decisions)


@pytest.mark.parametrize(
    ("typed", "written"),
    [("game 25.12", "game 25.12.monumental"), ("a.", "a.monumental"), ("b.MONUMENTAL", "b.MONUMENTAL")],
)
def test_a_save_always_gets_its_extension(window, save_as, tmp_path, typed, written):
    sit(window, begun())
    save_as(tmp_path / typed)
    assert [path.name for path in tmp_path.iterdir() if path.is_file()] == [written]


def test_a_name_that_is_taken_once_it_has_its_extension_is_asked_about(window, save_as, tmp_path):
    (taken := tmp_path / "friday.monumental").write_text("mine")
    screen = sit(window, begun())
    save_as(tmp_path / "friday")
    answer(window, "Cancel")
    assert taken.read_text() == "mine"
    save_as(tmp_path / "friday")
    answer(window, "Replace it")
    assert Match.load(taken).id == screen.match.id and not (tmp_path / "friday").exists()


def test_an_own_save_that_was_played_to_the_end_is_not_offered_to_continue(window, tmp_path):
    before_the_last_move().save(tmp_path / "mine.monumental")
    window.open(tmp_path / "mine.monumental")
    hands.click(window.stage, "end-turn")
    window.show_title()
    assert window.stage.spot("continue") is None


def test_continue_says_which_game(window):
    sit(window, begun(names=["Ann", ""]))
    window.show_title()
    assert window.stage.spot("continue").row.name.startswith("Continue: Monumental, round 1 · Ann, ")


def test_a_result_that_the_locked_records_refused_is_entered_after_a_restart(window, home, other_window):
    screen = sit(window, before_the_last_move())
    with closing(sqlite3.connect(home / "records.sqlite")) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        hands.click(screen, "end-turn")
        assert "in use by another program" in message(window).text()
        answer(window, "OK")
        window.close()
    assert [game[0].id for game in other_window().saves.library.records.games()] == [screen.match.id]


def test_damaged_records_are_offered_to_be_set_aside_when_a_game_ends(window, home):
    screen = sit(window, before_the_last_move())
    (home / "records.sqlite").write_bytes(b"?" * 999)
    hands.click(screen, "end-turn")
    answer(window, "Set them aside")
    assert "new records: 1." in message(window).text()
    answer(window, "OK")


@pytest.mark.parametrize("has_played", [False, True])
def test_continue_follows_what_another_window_has_played(window, other_window, has_played):
    sit(window, begun(PAIR))
    window.saves.flush()
    if has_played:
        window.show_title()
        waiting, playing = window, other_window()
        hands.click(playing.stage, "continue")
    else:
        window.close()
        waiting, playing = other_window(), other_window()
        hands.click(playing.stage, "continue")
    hands.click(playing.stage, first_move(playing.stage))
    playing.saves.flush()
    hands.click(waiting.stage, "continue")
    assert waiting.stage.match.decisions == playing.stage.match.decisions == 1


def test_a_resumed_game_outlives_the_deletion_of_the_data_folder(window, home, other_window):
    match = sit(window, begun(PAIR)).match
    window.close()
    resumed = other_window()
    hands.click(resumed.stage, "continue")
    shutil.rmtree(home)
    resumed.close()
    assert [listing.match.id for listing in resumed.saves.recent()] == [match.id]


def lock_out(monkeypatch, home):
    """As for a user who may not enter it. Real permissions would not bind the administrator."""

    def refusing(original):
        def call(path, *more, **named):
            if not isinstance(path, int) and os.fspath(path).startswith(str(home)):
                raise PermissionError(13, "Permission denied", os.fspath(path))
            return original(path, *more, **named)

        return call

    for name in ("stat", "lstat", "mkdir", "listdir", "scandir", "link", "unlink"):
        monkeypatch.setattr(os, name, refusing(getattr(os, name)))
    monkeypatch.setattr(io, "open", refusing(io.open))


def test_a_data_folder_that_may_not_be_entered_gets_plain_messages(window, home, monkeypatch):
    sit(window, begun(PAIR))
    window.saves.flush()
    lock_out(monkeypatch, home)
    hands.click(window.stage, first_move(window.stage))
    window.show_title()
    assert "Permission denied" in message(window).text()
    answer(window, "OK")
    window.overlays.show_records()
    assert "Permission denied" in window.overlays.records.advice.text()
    window.close()
    assert "latest moves are lost" in message(window).text()
    answer(window, "Leave it")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_settings_are_read_as_an_editor_saves_them(tmp_path, encoding):
    (tmp_path / "settings.json").write_text('{"pace": "step"}', encoding=encoding)
    assert Preferences(tmp_path / "settings.json").now.pace == "step"


def test_settings_that_cannot_be_read_are_kept_and_told_of(window, home):
    (home / "settings.json").write_text('{"pace": "step",}')
    window.preferences.change(text_scale=1.0, decide_for_others=True)
    assert "settings-damaged.json" in message(window).text()
    answer(window, "OK")
    assert (home / "settings-damaged.json").read_text() == '{"pace": "step",}'
