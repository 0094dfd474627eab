import pytest
from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QIcon, QScreen
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QFileDialog,
    QPlainTextEdit,
    QPushButton,
    QScrollArea,
    QToolButton,
)

from monumental_gui.ui.kit import theme
from monumental_gui.ui.kit.widgets.dialogs import tell
from tests.ui.play import message

# 1920×1080 at 200%, less a task bar.
SMALL = QSize(960, 500)
LONG = "A fault in a pack, told at such length that it takes more than one line of a message.\n" * 40
OPENERS = {
    "about": lambda window: window.menus.actions["about"].trigger(),
    "shortcuts": lambda window: window.menus.actions["shortcuts"].trigger(),
    "fault report": lambda window: window.report(LONG),
    "many lines": lambda window: tell(window, "A pack", LONG, {"Use it anyway": print}),
    "some lines": lambda window: tell(window, "A pack", LONG[:400]),
    "one long word": lambda window: tell(window, "A file", "W" * 3000),
}


@pytest.fixture(params=[1.0, 1.3], ids=["normal text", "largest text"])
def small_screen(window, monkeypatch, request):
    monkeypatch.setattr(QScreen, "availableSize", lambda screen: SMALL)
    window.preferences.change(text_scale=request.param)
    yield
    window.preferences.change(text_scale=1.0)


@pytest.mark.parametrize("name", OPENERS)
def test_a_dialog_and_its_buttons_fit_a_small_screen(window, small_screen, name):
    OPENERS[name](window)
    QApplication.processEvents()
    [dialog] = [dialog for dialog in window.findChildren(QDialog) if dialog.isVisible()]
    assert 100 < dialog.height() <= SMALL.height() - 30
    assert dialog.width() <= SMALL.width()
    for button in dialog.findChildren(QPushButton):
        assert dialog.rect().contains(QRect(button.mapTo(dialog, button.rect().topLeft()), button.size()))
    assert not any(area.horizontalScrollBar().maximum() for area in dialog.findChildren(QScrollArea))


def test_a_long_message_can_be_read_to_its_end(window):
    tell(window, "A pack", LONG)
    view = message(window).findChild(QPlainTextEdit)
    assert (view.isVisible(), view.toPlainText()) == (True, LONG)


def test_every_button_of_qts_own_file_dialog_stands_out_from_its_ground(window, tmp_path):
    dialog = QFileDialog(window, "Open", str(tmp_path), options=QFileDialog.Option.DontUseNativeDialog)
    dialog.show()
    buttons = [button for button in dialog.findChildren(QToolButton) if button.isVisible()]
    assert len(buttons) == 6
    for button in buttons:
        image = button.icon().pixmap(32, QIcon.Mode.Normal).toImage()
        pixels = [image.pixelColor(x, y) for x in range(image.width()) for y in range(image.height())]
        contrasts = [theme.contrast(pixel, theme.RAISED) for pixel in pixels if pixel.alpha() == 255]
        assert min(contrasts) >= theme.MIN_CONTRAST
