import pytest
from PySide6.QtWidgets import QApplication, QFileDialog

from monumental_gui.content.difficulty import Difficulty
from monumental_gui.ui.names import kind_title
from tests.ui.forms import click, control, pick, titles

MEASURED = Difficulty(
    rival="hard",
    games=450,
    fingerprint="",
    spread=10,
    levels=(8, 7, 6, 5, 4, 1, -2, -5, -8),
    civs={"china": 0, "denmark": -6, "egypt": 0, "greece": 6, "japan": 0},
)


@pytest.fixture
def screen(window, monkeypatch):
    monkeypatch.setattr("monumental_gui.ui.screens.setup.levels.measured", lambda *_: MEASURED)
    window.set_up("monumental")
    QApplication.processEvents()
    return window.stage


def how_hard(screen):
    return control(screen, "seat:1:about").text()


def test_the_levels_above_four_are_called_ours(window, screen):
    assert titles(control(screen, "seat:1:level"))[4:6] == ["Level 4", "Our level 5"]
    pick(screen, "seat:1:level", "Our level 8")
    assert "This level is ours" in control(screen, "seat:1:level").accessibleDescription()
    click(screen, "start")
    seat = window.stage.match.game.setup.seats[1]
    assert kind_title("monumental", seat.kind, seat.level) == "Automa 8, ours"


def test_how_hard_it_is_follows_the_level_and_the_civilization(screen):
    pick(screen, "seat:1:civ", "Greece")
    assert how_hard(screen) == "Gentle. The hard rival beats it about 9 times in 10."
    pick(screen, "seat:1:level", "Our level 8")
    assert how_hard(screen) == "Very tough. The hard rival beats it about 4 times in 10."
    pick(screen, "seat:1:civ", "Denmark")
    assert how_hard(screen) == "Fierce. The hard rival beats it about 1 time in 10."


def test_a_random_civilization_has_the_range_of_those_still_free(screen):
    assert how_hard(screen) == "Moderate. The hard rival beats it 6 to 9 times in 10, by civilization."
    pick(screen, "seat:0:civ", "Denmark")
    assert "8 to 9 times" in how_hard(screen)


@pytest.mark.parametrize("change", ["seat:2:add", "module:heroes", "option:renaissance"])
def test_no_figure_is_given_for_a_table_unlike_the_measured_one(screen, change):
    click(screen, change)
    assert how_hard(screen) == "Moderate, as measured with two seats and no modules or options."


def test_the_shipped_measurements_are_those_of_the_shipped_automa(window):
    window.set_up("monumental")
    assert "The hard rival beats it" in how_hard(window.stage)


def test_nothing_is_claimed_of_a_random_civilization_that_may_be_an_unmeasured_one(screen):
    click(screen, "module:lost-kingdoms")
    assert "not been measured" in how_hard(screen)


def test_nothing_is_claimed_once_a_pack_changes_the_game(screen, tmp_path, monkeypatch):
    pack = tmp_path / "box.toml"
    pack.write_text("[cards.workshop]\ncost = 5\n")
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *shown: (str(pack), ""))
    click(screen, "packs", "packs:add", "packs:done")
    assert "has not been measured" in how_hard(screen)
