"""Mends key events before any shortcut or widget sees them."""

import sys
import unicodedata

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QWindow
from PySide6.QtWidgets import QApplication, QMenu

from monumental_gui.ui.kit.keyboard import ENTER_KEYS

_Type = QEvent.Type
_KEY_EVENTS = (_Type.ShortcutOverride, _Type.KeyPress, _Type.KeyRelease)
# They answer questions, so that a repeat would answer the next one too.
_NEVER_REPEATED = (*ENTER_KEYS, Qt.Key.Key_Escape)
_CONTROL = Qt.KeyboardModifier.ControlModifier
_CONTROL_SHIFT = _CONTROL | Qt.KeyboardModifier.ShiftModifier
_COMMAND = _CONTROL | Qt.KeyboardModifier.AltModifier
# A US keyboard by the key codes of X11 and Wayland. On other systems Qt finds the Latin letter itself.
_US_ROWS = {10: "1234567890-=", 24: "QWERTYUIOP[]", 38: "ASDFGHJKL;'", 52: "ZXCVBNM,./"}
_US_KEYS = {code: sign for first, row in _US_ROWS.items() for code, sign in enumerate(row, first)}
# What Russian, Hebrew, Arabic and Thai layouts have on keys that shortcuts need, and each key's US sign.
# No Latin layout has any of these pairs.
_DISPLACED = {(".", "/"), ("/", "Q"), ("'", "W"), ("~", "Z"), ("(", "Z")}


class KeyFilter(QObject):
    """Tells a held key from a new press, and makes shortcuts work in layouts without Latin letters."""

    def __init__(self, parent: QObject, system: str = sys.platform) -> None:
        super().__init__(parent)
        self._us_keys = _US_KEYS if system == "linux" else {}
        self._last_release: tuple[int, int] | None = None

    def watch(self, window: QWindow | None) -> None:
        # A filter on the whole application would run Python for every event of every object.
        if window:
            window.installEventFilter(self)

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if event.type() not in _KEY_EVENTS or not isinstance(event, QKeyEvent):
            return False
        if event.type() == _Type.KeyRelease:
            self._last_release = (event.key(), event.timestamp())
            return False
        disguised = self._is_disguised_repeat(event)
        sign = self._us_sign(event)
        if event.type() == _Type.ShortcutOverride:
            held_back = disguised or bool(sign and event.modifiers() & _CONTROL)
            if held_back:
                event.accept()  # No shortcut fires, and the press comes next.
            return held_back
        repeat = disguised or event.isAutoRepeat()
        if repeat and event.key() in _NEVER_REPEATED:
            return True
        if sign:
            text = sign.lower() if sign.isalpha() else event.text()
            QApplication.sendEvent(
                window, QKeyEvent(_Type.KeyPress, ord(sign), event.modifiers(), text, repeat)
            )
        elif disguised:
            again = QKeyEvent(_Type.KeyPress, event.key(), event.modifiers(), event.text(), autorep=True)
            QApplication.sendEvent(window, again)
        return bool(sign) or disguised

    def _is_disguised_repeat(self, press: QKeyEvent) -> bool:
        """X11 repeats a key as a release and a press with one time stamp.

        Qt marks the pair only if both have arrived when it looks, which on a busy machine they have not.
        """
        return press.timestamp() != 0 and (press.key(), press.timestamp()) == self._last_release

    def _us_sign(self, press: QKeyEvent) -> str:
        """What a US keyboard has on this key, if the layout's own sign is of no use to a command."""
        sign = self._us_keys.get(press.nativeScanCode())
        if sign is None or not 0 < press.key() <= sys.maxunicode:
            return ""
        typed = chr(press.key())
        if press.modifiers() == _CONTROL_SHIFT and typed == sign and sign.isalpha():
            return sign  # Hebrew has Latin capitals on Shift, and Qt would take Ctrl+Shift+Z for Ctrl+Z.
        if press.modifiers() & _COMMAND or isinstance(QApplication.activePopupWidget(), QMenu):
            return sign if _is_of_another_script(typed) or (typed, sign) in _DISPLACED else ""
        return sign if typed.isdecimal() and sign.isdecimal() and not typed.isascii() else ""


def _is_of_another_script(sign: str) -> bool:
    """Letters, digits and vowel marks: Latin layouts keep their own order, whichever it is."""
    if sign.isascii() or "LATIN" in unicodedata.name(sign, ""):
        return False
    return unicodedata.category(sign).startswith(("L", "M", "Nd"))
