"""What a command does for itself on Windows. These run on any system."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from monumental_gui import cli
from monumental_gui.cli import windows
from tests.match.playing import played


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("game1.monumental", "game[1].monumental", "b[2].toml", "a[2].toml", "a2.toml"):
        Path(name).touch()


@pytest.fixture
def double_click(tmp_path, monkeypatch):
    """Runs the program with nowhere to print, and returns its status and its dialogs."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        dialogs = []
        with monkeypatch.context() as patch, pytest.raises(SystemExit) as ending:
            patch.setattr(sys, "stderr", None)
            patch.setattr(windows, "show_failure", dialogs.append)
            with windows.failure_shown():
                cli._run(list(arguments))
        return ending.value.code, dialogs

    return run


@pytest.mark.parametrize(
    "name", ["game[1].monumental", "$PATH.monumental", "%PATH%.monumental", "~game", "no*"]
)
def test_a_name_is_taken_as_it_is_written(folder, name):
    assert windows.expanded(["verify", name]) == ["verify", name]


def test_a_star_stands_for_the_files_that_it_matches_and_brackets_for_themselves(folder):
    assert windows.expanded(["check", "*[2].toml"]) == ["check", "a[2].toml", "b[2].toml"]


def test_a_tilde_stands_for_the_home_folder():
    assert windows.expanded(["~/games"]) == [str(Path.home() / "games")]


def test_a_missing_save_is_told_in_a_dialog(double_click):
    told = "Error: gone.monumental: There is no such file or command."
    assert double_click("gone.monumental") == (2, [told])


def test_a_missing_qt_is_told_in_a_dialog(double_click, monkeypatch):
    monkeypatch.setitem(sys.modules, "PySide6.QtWidgets", None)
    status, [dialog] = double_click()
    assert status == 2
    assert "Qt cannot be loaded" in dialog


def test_a_command_that_succeeds_shows_no_dialog(double_click):
    assert double_click("--version") == (0, [])


def test_writing_to_a_closed_pipe_is_a_broken_pipe_once_and_then_silent():
    reading, writing = os.pipe()
    os.close(reading)
    with windows.Pipe(writing, "w") as pipe:
        with pytest.raises(BrokenPipeError) as raised:
            pipe.write(b"a line")
        assert pipe.write(b"the rest") == 8
    assert raised.value.errno == errno.EPIPE


def test_the_program_verifies_the_save_with_brackets_and_not_its_neighbour(folder):
    match = played("antiquity", 4)
    match.save("game[1].monumental")
    command = [sys.executable, "-m", "monumental_gui", "verify", "game[1].monumental"]
    assert match.game.digest() in subprocess.run(command, capture_output=True, text=True).stdout
