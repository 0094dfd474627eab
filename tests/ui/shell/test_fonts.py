import pytest
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QApplication

from monumental_gui.ui.application import platform_arguments
from monumental_gui.ui.kit import apply_theme


@pytest.mark.parametrize("kind", ["QMenu", "QMenuBar", "QTipLabel", "QMessageBox"])
def test_our_font_outlasts_a_system_that_restores_its_own_with_the_style_sheet(themed_app, monkeypatch, kind):
    def as_on_windows(sheet):
        QApplication.setStyleSheet(themed_app, sheet)
        QApplication.setFont(QFont("Tahoma", 8), kind)

    monkeypatch.setattr(themed_app, "setStyleSheet", as_on_windows)
    apply_theme(themed_app)
    assert QApplication.font(kind).family() == QApplication.font().family()
    assert QApplication.font(kind).pixelSize() == 15


def test_windows_draws_text_with_freetype_unless_the_user_has_chosen_a_platform():
    assert platform_arguments("win32", {}) == ["-platform", "windows:fontengine=freetype"]
    assert platform_arguments("win32", {"QT_QPA_PLATFORM": "windows"}) == []
    assert platform_arguments("linux", {}) == []
