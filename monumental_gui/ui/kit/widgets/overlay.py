"""A screen of ordinary widgets that lies over the stage for a while: the help, the charts, the records."""

from PySide6.QtGui import QFont, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QPushButton, QVBoxLayout, QWidget

from monumental_gui.engine.words import Text
from monumental_gui.ui.kit import theme
from monumental_gui.ui.kit.widgets.dialogs import plain_label
from monumental_gui.ui.kit.widgets.zooming import ZoomingScreen

_STYLE = f"""
QFrame#bar {{ background: {theme.PANEL}; }}
QFrame[panel="true"] QAbstractScrollArea {{ background: transparent; border-color: transparent; }}
QFrame[panel="true"] QAbstractScrollArea:focus {{ border-color: {theme.MUTED}; }}
QAbstractItemView {{ outline: none; }}
"""


def label(text: Text, size: int = 15, tone: str = "", *, heading: bool = False) -> QLabel:
    """Plain text on one line, which an overlay keeps at this size."""
    if heading and not tone:
        tone = "accent"
    made = plain_label(text, tone)
    made.setWordWrap(False)
    made.setProperty("text_size", size)
    made.setProperty("heading", heading)
    return made


def panel(*parts: QWidget | None, margin: int = 8) -> QFrame:
    """The parts one below the other, on a rounded ground. None takes up what room is spare."""
    frame = QFrame()
    frame.setProperty("panel", True)
    column = QVBoxLayout(frame)
    column.setContentsMargins(margin, 8, margin, 8)
    column.setSpacing(2)
    for part in parts:
        if part is None:
            column.addStretch()
        else:
            column.addWidget(part)
    return frame


class SteadyButton(QPushButton):
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """It may lie where the button was that opened the overlay, and must not take the second click."""


class Overlay(ZoomingScreen):
    """Add to `tools` in its bar, and to `body`."""

    def __init__(self, title: Text) -> None:
        super().__init__(str(title))
        self.setStyleSheet(_STYLE)
        self.back = SteadyButton()
        self.back.setProperty("primary", True)
        self.back.clicked.connect(self.left)
        self.tools = QHBoxLayout()
        self.body = QHBoxLayout()
        self.body.setContentsMargins(8, 0, 8, 8)
        bar = QFrame()
        bar.setObjectName("bar")
        line = QHBoxLayout(bar)
        line.setContentsMargins(14, 5, 8, 5)
        line.setSpacing(12)
        line.addWidget(label(title, 23, heading=True))
        line.addSpacing(12)
        line.addLayout(self.tools, 1)
        line.addWidget(self.back)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(8)
        column.addWidget(bar)
        column.addLayout(self.body, 1)

    def px(self, length: float) -> int:
        return round(length * self.zoom)

    def text_px(self, size: float) -> int:
        return self.px(theme.scaled(size))

    def text_font(self, size: float, *, heading: bool = False) -> QFont:
        font = theme.font(self.text_px(size), 700, heading=heading)
        if not heading:
            font.clearVariableAxes()  # A fixed weight would swallow the bold of rich text.
        return font

    def dress(self) -> None:
        """Sizes everything for the window and the text size setting. Subclasses add their own lengths."""
        for widget in self.findChildren(QWidget):
            size = widget.property("text_size") or 15
            heading = bool(widget.property("heading"))
            widget.setFont(self.text_font(size, heading=heading))

    def zoom_for(self, fit: float) -> float:
        return max(0.75, round(fit, 1))

    def enter_pressed(self, event: QKeyEvent) -> None:
        if isinstance(focused := self.focusWidget(), QPushButton):
            focused.click()
        else:
            event.ignore()
