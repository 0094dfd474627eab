"""How large a window may be."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

# For the title bar and the frame, whose size is not known before a window is shown.
_BORDER = QSize(24, 56)


def room_for(window: QWidget) -> QSize:
    """The most that it may take of its screen. A dialog's is that of its parent."""
    return (window.parentWidget() or window).screen().availableSize() - _BORDER
