"""Keys that mean the same everywhere."""

from PySide6.QtCore import Qt

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
CHOOSING_KEYS = (*ENTER_KEYS, Qt.Key.Key_Space)
