"""The keyboard's way through a form whose controls come and go."""

from itertools import pairwise

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QScrollArea, QWidget

# By then, what has just been made has its place.
_SETTLED_MS = 30


def controls_in(holder: QWidget) -> list[QWidget]:
    """In the order of the tree of widgets. Qt's own order is that in which they were made."""
    return [
        widget
        for widget in holder.findChildren(QWidget)
        if widget.focusPolicy() & Qt.FocusPolicy.TabFocus
        and not widget.focusProxy()
        and widget.window() is holder.window()
    ]


def order_tabs(holder: QWidget) -> None:
    for first, second in pairwise(controls_in(holder)):
        QWidget.setTabOrder(first, second)


def focus_first(holder: QWidget, or_else: QWidget | None = None) -> None:
    """And scrolls there."""
    usable = (control for control in controls_in(holder) if control.isVisible() and control.isEnabled())
    if (control := next(usable, or_else)) is None:
        return
    control.setFocus(Qt.FocusReason.TabFocusReason)
    outer = control.parentWidget()
    while outer and not isinstance(outer, QScrollArea):
        outer = outer.parentWidget()
    if isinstance(area := outer, QScrollArea):
        QTimer.singleShot(_SETTLED_MS, control, lambda: area.ensureWidgetVisible(control, 0, 70))
