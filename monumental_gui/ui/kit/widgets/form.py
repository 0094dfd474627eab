"""A screen of ordinary controls that grows with the window, as a stage does.

Lengths given to what is in this file are logical pixels, which the form multiplies by its zoom.
"""

import math

from PySide6.QtCore import QEvent, QMargins, QObject, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QBoxLayout,
    QComboBox,
    QFrame,
    QLayout,
    QScrollArea,
    QWidget,
)

from monumental_gui.ui.kit import theme
from monumental_gui.ui.kit.widgets.style import form_style_sheet
from monumental_gui.ui.kit.widgets.zooming import ZoomingScreen

WIDE_ICON = 1.25
_ZOOM_STEP = 0.05
_LEAST_ZOOM = 0.5
_TEXT_SIZE = 15
_ICON_SIZE = 19
_Direction = QBoxLayout.Direction


class Form(ZoomingScreen):
    """Call `adopt_controls` once all of them are in it. Enter submits it, and Esc leaves it.

    A widget's properties say how it is dressed: `text_size`, `text_weight`, `heading`, `icon_size`,
    `wide_icon`, `line_height` and `line_width`.
    """

    submitted = Signal()

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._pressed: QObject | None = None
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def adopt_controls(self) -> None:
        # The window gives the form its size, not the other way round.
        self.setMinimumSize(1, 1)
        for kind in (QAbstractButton, QComboBox):
            for control in self.findChildren(kind):
                control.installEventFilter(self)
        self.dress()

    def eventFilter(self, control: QObject, event: QEvent) -> bool:
        """A control that appears under the pointer must not take the second half of a double click."""
        if event.type() == QEvent.Type.MouseButtonPress:
            self._pressed = control
        return event.type() == QEvent.Type.MouseButtonDblClick and control is not self._pressed

    def zoom_for(self, fit: float) -> float:
        return max(_LEAST_ZOOM, math.floor(round(fit / _ZOOM_STEP, 3)) * _ZOOM_STEP)

    def enter_pressed(self, event: QKeyEvent) -> None:
        if isinstance(focused := self.focusWidget(), QAbstractButton):
            focused.click()
        else:
            self.submitted.emit()

    def dress(self) -> None:
        if (sheet := form_style_sheet(self.zoom)) != self.styleSheet():
            self.setStyleSheet(sheet)
        dress_within(self)


def dress_within(holder: QWidget) -> None:
    """Sizes what is in it, as its form does. For controls that are made while the form is in use."""
    zoom = zoom_of(holder)
    for widget in holder.findChildren(QWidget):
        _dress(widget, zoom)
    for layout in holder.findChildren(QBoxLayout):
        if (gap := layout.property("gap")) is not None:
            layout.setSpacing(round(gap * zoom))
            layout.setContentsMargins(layout.property("margins") * zoom)


def _dress(widget: QWidget, zoom: float) -> None:
    size = round(theme.scaled(widget.property("text_size") or _TEXT_SIZE) * zoom)
    weight = widget.property("text_weight") or 400
    widget.setProperty("zoom", zoom)
    widget.setFont(theme.font(size, weight, heading=bool(widget.property("heading"))))
    widget.updateGeometry()
    if isinstance(widget, QAbstractButton | QComboBox | QAbstractItemView):
        side = round((widget.property("icon_size") or _ICON_SIZE) * zoom)
        # A wide icon carries the gap before its text, for which Qt has no setting.
        widget.setIconSize(QSize(round(side * WIDE_ICON) if widget.property("wide_icon") else side, side))
    if height := widget.property("line_height"):
        # Qt would add the font's generous line spacing, and large text would crowd out the pictures.
        widget.setFixedHeight(max(round(height * zoom), round(size * 1.55)))
    if width := widget.property("line_width"):
        widget.setFixedWidth(round(theme.scaled(width) * zoom))


def zoom_of(widget: QWidget) -> float:
    """That of the form or the overlay in which it is."""
    if isinstance(widget, ZoomingScreen):
        return widget.zoom
    if zoom := widget.property("zoom"):
        return float(zoom)
    parent = widget.parentWidget()
    return zoom_of(parent) if parent else 1.0


def column(*parts: QWidget | QLayout | None, gap: int = 5, margins: QMargins | int = 0) -> QBoxLayout:
    """The parts one below the other. None takes up what room is spare."""
    return _box(_Direction.TopToBottom, parts, gap, margins)


def row(*parts: QWidget | QLayout | None, gap: int = 8, margins: QMargins | int = 0) -> QBoxLayout:
    """The parts side by side. None takes up what room is spare."""
    return _box(_Direction.LeftToRight, parts, gap, margins)


def _box(
    direction: _Direction, parts: tuple[QWidget | QLayout | None, ...], gap: int, margins: QMargins | int
) -> QBoxLayout:
    box = QBoxLayout(direction)
    box.setProperty("gap", gap)
    box.setProperty("margins", QMargins() + margins)
    for part in parts:
        if part is None:
            box.addStretch(1)
        elif isinstance(part, QLayout):
            box.addLayout(part)
        else:
            box.addWidget(part)
    return box


class Panel(QFrame):
    """A rounded ground."""

    def __init__(self, layout: QLayout | None = None) -> None:
        super().__init__()
        self.setProperty("panel", True)
        if layout is not None:
            self.setLayout(layout)


class ScrollingList(QScrollArea):
    """For what may outgrow its room: more modules, or longer words. It follows the keyboard's focus."""

    def __init__(self, layout: QLayout) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        contents = QWidget()
        contents.setLayout(layout)
        self.setWidget(contents)
        contents.setAutoFillBackground(False)
        self.viewport().setAutoFillBackground(False)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()
