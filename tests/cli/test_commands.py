import sys
from importlib.metadata import version
from pathlib import Path
from types import SimpleNamespace

import pytest

from monumental_gui import Match
from monumental_gui.match import Library
from tests.match.playing import any_option, played


@pytest.fixture
def match(tmp_path):
    match = played("antiquity", 12)
    match.save(tmp_path / "a.monumental")
    return match


def test_the_version_is_that_of_the_package(run):
    assert run("--version").stdout.split()[-1] == version("monumental-gui")


@pytest.mark.parametrize(("line", "save"), [("", None), ("a.monumental", Path("a.monumental"))])
def test_without_a_command_the_window_opens_and_its_status_is_passed_on(run, match, monkeypatch, line, save):
    window = SimpleNamespace(run=lambda opened, language: 7 if opened == save else 0)
    monkeypatch.setitem(sys.modules, "monumental_gui.ui.app", window)
    assert run(line).exit_code == 7


def test_a_challenge_is_handed_to_the_window(run, monkeypatch):
    Path("ford.toml").write_text('[challenge]\ntitle = "The Ford"')
    window = SimpleNamespace(run=lambda opened, language: 7 if opened == Path("ford.toml") else 0)
    monkeypatch.setitem(sys.modules, "monumental_gui.ui.app", window)
    assert run("ford.toml").exit_code == 7


def test_a_cut_off_save_is_refused_before_the_window_opens_with_its_last_good_autosave(
    run, match, monkeypatch, tmp_path
):
    monkeypatch.setenv("MONUMENTAL_HOME", str(tmp_path / "home"))
    autosave = Library().autosave(match, on_error=print)
    autosave.save()
    autosave.close()
    Path("cut.monumental").write_bytes(Path("a.monumental").read_bytes()[:-500])
    result = run("cut.monumental")
    assert result.exit_code == 2
    assert "cut.monumental: The file is cut off" in result.stderr
    assert str(autosave.path) in result.stderr


def test_a_screenshot_is_taken_of_the_moment_and_at_the_size_asked(run, match, monkeypatch):
    taken = []
    camera = SimpleNamespace(take_screenshot=lambda match, *how: taken.append((match.id, *how)))
    monkeypatch.setitem(sys.modules, "monumental_gui.ui.app.screenshot", camera)
    run("screenshot a.monumental a.png --size 1920x1080 --at 5")
    assert taken == [(match.id, Path("a.png"), (1920, 1080), 5, "en")]


def test_a_language_that_there_is_not_is_refused_with_those_that_there_are(run):
    result = run("--language tlh")
    assert result.exit_code == 2
    assert "'tlh'" in result.stderr and "'en'" in result.stderr


def test_the_window_is_told_the_language_of_this_run(run, match, monkeypatch):
    opened = []
    window = SimpleNamespace(run=lambda *how: opened.append(how) or 0)
    monkeypatch.setitem(sys.modules, "monumental_gui.ui.app", window)
    for line in ("--language EN", "--language en a.monumental", "a.monumental"):
        run(line)
    assert opened == [(None, "en"), (Path("a.monumental"), "en"), (Path("a.monumental"), "")]


def test_a_sound_save_is_verified(run, match):
    result = run("verify a.monumental")
    assert result.exit_code == 0
    assert match.game.digest() in result.stdout


def test_a_history_that_misses_a_choice_does_not_verify(run, match):
    match.game.choose(any_option(match.game))
    match.save("a.monumental")
    result = run("verify a.monumental")
    assert result.exit_code == 1
    assert "by decision 12" in result.stderr
    assert Match.load("a.monumental").game.digest() == match.game.digest()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("simulat", "Did you mean 'simulate'"),
        ("missing.monumental", "missing.monumental: There is no such file"),
        ("verify missing.monumental", "missing.monumental: It cannot be read"),
        ("verify .", "not a file"),
        ("screenshot a.monumental a.png --size big", "WIDTHxHEIGHT"),
        ("screenshot a.monumental a.png --size 0x0", "WIDTHxHEIGHT"),
        ("screenshot a.monumental a.png --at 13", "0 to 12"),
        ("screenshot a.monumental missing/a.png", "no folder missing"),
        ("screenshot a.monumental a.monumental", "would overwrite a.monumental"),
    ],
)
def test_bad_input_ends_with_status_2_and_its_cause(run, match, line, cause):
    result = run(line)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr
