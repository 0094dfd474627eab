from importlib import import_module

import pytest

from monumental_gui.ui.app.window import MainWindow
from monumental_gui.ui.settings import Preferences
from tests.ui.screens.challenges.staged import write


@pytest.fixture
def short_campaign(tmp_path, monkeypatch):
    """Passing earns two stars at Rich, none at Poor, and one at Far, which lies in another era."""
    folder = tmp_path / "campaign"
    folder.mkdir()
    write(folder, "rich", 2)
    write(folder, "poor", 0)
    write(folder, "far", 1, era="modern")
    (folder / "campaign.toml").write_text('challenges = ["rich", "poor", "far"]')
    # The package has a function of the module's name.
    campaign = import_module("monumental_gui.challenges.campaign")
    monkeypatch.setattr(campaign, "FOLDER", folder)
    for name in ("campaign", "_built_in", "_ids"):
        getattr(campaign, name).cache_clear()
    yield
    for name in ("campaign", "_built_in", "_ids"):
        getattr(campaign, name).cache_clear()


@pytest.fixture
def largest_text(window):
    window.preferences.change(text_scale=1.3)


@pytest.fixture
def launch(qtbot, home):
    """Starts the program again, and returns its window once the title screen is complete."""

    def launched():
        window = MainWindow(Preferences(home / "settings.json"))
        qtbot.addWidget(window)
        window.show()
        qtbot.waitUntil(lambda: window.stage.spot("challenges") is not None)
        return window

    return launched
