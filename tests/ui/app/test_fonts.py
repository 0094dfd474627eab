import os
import shutil
import subprocess
import sys

import pytest
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QApplication

from monumental_gui.ui.app.application import platform_arguments
from monumental_gui.ui.kit import apply_theme, theme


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


def test_letters_take_no_local_forms():
    assert theme.font(20, heading=True).isFeatureSet(QFont.Tag("locl"))
    assert theme.font(20, heading=True).featureValue(QFont.Tag("locl")) == 0


# Opens the window, and prints a digest of a heading's pixels.
LIBRARY = """
import hashlib
from PySide6.QtWidgets import QLabel
from monumental_gui.ui.app.application import Application
from monumental_gui.ui.kit import theme

app = Application()
app.make_window()
label = QLabel("Library")
label.setFont(theme.font(30, heading=True))
image = label.grab().toImage()
print(hashlib.sha256(image.constBits()).hexdigest())
"""


def test_with_a_turkish_locale_the_window_opens_and_a_library_has_no_dotted_capital(tmp_path):
    make = ["localedef", "-i", "tr_TR", "-f", "UTF-8", str(tmp_path / "tr_TR.UTF-8")]
    if not shutil.which("localedef") or subprocess.run(make, check=False).returncode:
        pytest.skip("This system cannot make a Turkish locale")

    def drawn_in(locale):
        variables = os.environ | {"LOCPATH": str(tmp_path), "LC_ALL": locale}
        return subprocess.check_output([sys.executable, "-c", LIBRARY], env=variables)

    assert drawn_in("tr_TR.UTF-8") == drawn_in("C")
