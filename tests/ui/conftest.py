"""Every window test runs offscreen, themed and without animations.

pytest-qt fails a test when paint() or any other Qt callback raises, as long as the test has a `qtbot`.
"""

import os

import pytest
from PySide6.QtCore import QEvent

from monumental_gui.ui.kit import apply_theme, motion

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


@pytest.fixture(scope="session")
def themed_app(qapp):
    apply_theme(qapp)
    return qapp


@pytest.fixture(autouse=True)
def still_table(themed_app, qtbot):
    motion.set_pace(0)
    yield
    motion.set_pace(0)
    # Without a running event loop, nothing else would carry out deleteLater().
    themed_app.sendPostedEvents(None, QEvent.Type.DeferredDelete)
