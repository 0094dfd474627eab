"""Keys as X11 delivers them: to the window, with a key code and a time stamp."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit

from monumental_gui.ui.kit.widgets.dialogs import InfoDialog, tell
from monumental_gui.ui.kit.widgets.key_filter import KeyFilter
from tests.ui import hands
from tests.ui.play import begun, first_move, message, sit

CTRL, ALT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.AltModifier
PRESS, RELEASE = QEvent.Type.KeyPress, QEvent.Type.KeyRelease
# Key codes, by what a US keyboard has there.
CODES = {"W": 25, "Y": 29, "G": 42, "Z": 52, "N": 57, "/": 61}


@pytest.fixture
def keys(window):
    keys = KeyFilter(window, "linux")
    keys.watch(window.windowHandle())
    return keys


def send(widget, kind, key, modifiers=hands.PLAIN, *, code=0, time=0, text=""):
    event = QKeyEvent(kind, key, modifiers, code, 0, 0, text)
    event.setTimestamp(time)
    QApplication.sendEvent(widget.windowHandle(), event)
    QApplication.processEvents()


def strike(window, sign, at, modifiers=CTRL):
    for kind in (PRESS, RELEASE):
        send(window, kind, ord(sign.upper()), modifiers, code=CODES[at], text=sign)


def test_a_held_shortcut_acts_once_though_its_repeats_come_as_new_presses(window, keys):
    heard = []
    window.menus.add(window.menus.game, "probe", "Probe", lambda: heard.append("Ctrl+F9"), "Ctrl+F9")
    send(window, PRESS, Qt.Key.Key_F9, CTRL, time=1000)
    for time in (1500, 1540, 1580):
        send(window, RELEASE, Qt.Key.Key_F9, CTRL, time=time)
        send(window, PRESS, Qt.Key.Key_F9, CTRL, time=time)
    assert len(heard) == 1
    send(window, RELEASE, Qt.Key.Key_F9, CTRL, time=1600)
    send(window, PRESS, Qt.Key.Key_F9, CTRL, time=1650)
    assert len(heard) == 2


def test_a_held_enter_does_not_answer_the_question_that_it_raised(window, keys):
    deleted = []
    tell(window, "Delete a game", "For good?", {"Delete": lambda: deleted.append(True)})
    box = message(window)
    keys.watch(box.windowHandle())
    send(box, RELEASE, Qt.Key.Key_Return, time=1500)
    send(box, PRESS, Qt.Key.Key_Return, time=1500)
    assert (box.isVisible(), deleted) == (True, [])
    send(box, RELEASE, Qt.Key.Key_Return, time=1520)
    send(box, PRESS, Qt.Key.Key_Return, time=2500)
    assert deleted == [True]


def test_text_is_typed_in_the_layouts_own_letters_and_a_held_letter_repeats(window, keys):
    field = QLineEdit(window)
    field.show()
    field.setFocus()
    for down, up in ((1000, 1500), (1500, 1540), (1540, 1560)):
        send(window, PRESS, ord("Я"), code=CODES["Z"], time=down, text="я")
        send(window, RELEASE, ord("Я"), code=CODES["Z"], time=up, text="я")
    assert field.text() == "яяя"


@pytest.mark.parametrize(
    ("sign", "at", "undoes"),
    [
        pytest.param("я", "Z", True, id="Russian"),
        pytest.param("ζ", "Z", True, id="Greek"),
        pytest.param("ז", "Z", True, id="Hebrew"),
        pytest.param("ผ", "Z", True, id="Thai"),
        pytest.param("z", "W", True, id="AZERTY's Z"),
        pytest.param("z", "Y", True, id="QWERTZ's Z"),
        pytest.param("z", "/", True, id="Dvorak's Z"),
        pytest.param("y", "Z", False, id="QWERTZ's Y"),
        pytest.param(";", "Z", False, id="Dvorak's semicolon"),
        pytest.param("à", "Z", False, id="BEPO's a grave"),
    ],
)
def test_ctrl_z_undoes_in_every_layout(window, keys, sign, at, undoes):
    match = begun(free_rewind=True)
    screen = sit(window, match)
    hands.click(screen, first_move(screen))
    strike(window, sign, at)
    assert match.can_redo == undoes


@pytest.mark.parametrize("sign", ["Я", "Z", "~", "("], ids=["Russian", "Hebrew", "Arabic", "Thai"])
def test_ctrl_shift_z_redoes_whatever_shift_makes_of_the_key(window, keys, sign):
    match = begun(free_rewind=True)
    screen = sit(window, match)
    hands.click(screen, first_move(screen))
    hands.click(screen, "undo")
    strike(window, sign, "Z", CTRL | hands.SHIFT)
    assert (match.decisions, match.can_redo) == (1, False)


def test_a_russian_keyboard_works_the_menus_by_their_letters(window, keys):
    strike(window, "п", "G", ALT)
    assert window.menus.game.isVisible()
    strike(window, "т", "N", hands.PLAIN)
    assert window.stage.accessibleName() == "New game"


def test_a_russian_keyboard_lists_the_shortcuts_by_the_key_marked_with_a_slash(window, keys):
    strike(window, ".", "/")
    assert [dialog.windowTitle() for dialog in window.findChildren(InfoDialog)] == ["Keyboard shortcuts"]
