"""A short run. docs/building.md tells how to make a long one."""

import pytest
from PySide6.QtCore import qWarning
from PySide6.QtGui import QPixmapCache

from monumental_gui.ui.app.language import install_language
from monumental_gui.ui.kit.scene.placed import Backdrop
from tests.ui.monkey import screens
from tests.ui.monkey.monkey import let_loose


@pytest.fixture
def monkey(tmp_path):
    with let_loose(tmp_path, seed=1, language="en", text_scale=1.0, animations=False) as monkey:
        yield monkey
    install_language("en")


def test_it_reaches_every_screen_and_meets_no_fault(monkey):
    monkey.share_painted = 0
    near = [screen for screen in screens.WAYS if screen not in screens.FAR]
    for screen in near:
        monkey.dismiss()
        for _ in monkey.visit(screen, 2):
            pass
    assert monkey.faults == {}
    assert set(near) <= set(monkey.actions)


def test_it_notices_a_fault_in_painting_a_warning_and_a_refusal(monkey, monkeypatch, tmp_path):
    """It also shows that the title screen survives the first."""
    monkeypatch.setattr(Backdrop, "draw", lambda *arguments: 1 / 0)
    QPixmapCache.clear()
    monkey.window.title_screen.viewport().update()
    monkey.share_painted = 1
    qWarning("Out of range")
    monkey.window.open(tmp_path / "missing.monumental")
    next(monkey.visit("TitleScreen", 1))
    faults = "\n".join(monkey.faults)
    for words in ("ZeroDivisionError", "Out of range", "cannot be opened"):
        assert words in faults
