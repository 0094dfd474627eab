import json
from pathlib import Path

import pytest

from monumental_gui.ui.app.window import MainWindow
from monumental_gui.ui.kit import motion, theme
from monumental_gui.ui.kit.scene.audit import text_faults
from monumental_gui.ui.settings import Preferences, Settings

FIXTURES = Path(__file__).parents[2] / "fixtures" / "settings"


def test_settings_of_version_1_open():
    now = Preferences(FIXTURES / "settings-1.json").now
    assert (now.pace, now.animations, now.text_scale, now.decide_for_others) == ("step", False, 1.15, True)
    assert now.last_setups["monumental"].setup.seats[0].name == "Zoë" and now.geometry
    assert (now.volume, now.muted) == (80, False)


@pytest.mark.parametrize("content", [b"", b"[1]", b'{"pace": "ste', b"\xff\xfe", b"[" * 100_000])
def test_damaged_settings_are_the_defaults(tmp_path, content):
    (tmp_path / "settings.json").write_bytes(content)
    assert Preferences(tmp_path / "settings.json").now == Settings()


def test_a_bad_or_unknown_setting_costs_no_other(tmp_path):
    path = tmp_path / "settings.json"
    path.write_text('{"version": 9, "pace": "step", "text_scale": 80, "music": true}')
    preferences = Preferences(path)
    assert preferences.now == Settings(pace="step")
    preferences.change(animations=False)
    assert json.loads(path.read_text()).items() >= {"version": 9, "music": True, "animations": False}.items()


def test_settings_that_cannot_be_written_still_hold(tmp_path):
    preferences = Preferences(tmp_path)
    preferences.change(pace="step")
    assert preferences.now.pace == "step"


def test_the_menus_settings_and_the_windows_size_are_remembered(window, qtbot):
    window.menus.actions["pace:step"].trigger()
    window.menus.actions["animations"].trigger()
    assert motion.enabled()
    window.resize(800, 555)
    window.close()
    qtbot.addWidget(later := MainWindow())
    assert later.menus.actions["pace:step"].isChecked() and later.menus.actions["animations"].isChecked()
    assert later.height() == 555


def test_the_largest_text_still_fits_the_title(window):
    window.menus.actions["text_scale:1.3"].trigger()
    try:
        assert theme.scaled(20) == 26
        window.show_title()
        assert text_faults(window.stage) == []
    finally:
        window.menus.actions["text_scale:1.0"].trigger()
