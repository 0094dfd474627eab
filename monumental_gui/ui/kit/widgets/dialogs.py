"""Messages and small windows. All text in them is plain, and none of them stops the event loop."""

from collections.abc import Callable, Mapping
from typing import cast

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFrame,
    QGridLayout,
    QLabel,
    QMessageBox,
    QPlainTextEdit,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from monumental_gui.engine.words import Text
from monumental_gui.ui.kit import theme
from monumental_gui.ui.kit.widgets.room import room_for


def tell(
    parent: QWidget, title: Text, text: Text, answers: Mapping[str, Callable[[], object]] | None = None
) -> None:
    """A message. Each of the `answers` is a button beside Cancel."""
    buttons = QMessageBox.StandardButton
    box = QMessageBox(
        QMessageBox.Icon.NoIcon, str(title), "", buttons.Cancel if answers else buttons.Ok, parent
    )
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(str(text))
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    acts = {box.addButton(name, box.ButtonRole.AcceptRole): act for name, act in (answers or {}).items()}

    def answered() -> None:
        for button, act in acts.items():
            if button is box.clickedButton():
                act()

    box.finished.connect(answered)
    _scroll_if_long(box)
    box.open()


def _scroll_if_long(box: QMessageBox) -> None:
    """Qt lets a message grow until its buttons are off the screen."""
    room = room_for(box)
    # Qt wraps at half the screen's width, or at 500 pixels if that is less.
    width = min(room.width() // 2, 500) - 50
    wrapping = Qt.TextFlag.TextWordWrap | Qt.TextFlag.TextWrapAnywhere
    height = box.fontMetrics().boundingRect(0, 0, width, 0, wrapping, box.text()).height()
    if height <= room.height() * 0.6:
        return
    label = cast("QLabel", box.findChild(QLabel, "qt_msgbox_label"))
    view = reader(box.text(), box.windowTitle())
    view.setFixedSize(min(round(room.width() * 0.7), theme.scaled(640)), min(round(room.height() * 0.7), 480))
    cast("QGridLayout", box.layout()).replaceWidget(label, view)
    label.hide()


def plain_label(text: Text, tone: str = "") -> QLabel:
    label = QLabel()
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setText(str(text))
    label.setWordWrap(True)
    label.setProperty("tone", tone)
    return label


def reader(text: str, name: str) -> QPlainTextEdit:
    view = QPlainTextEdit(text, readOnly=True, tabChangesFocus=True)
    view.setAccessibleName(name)
    view.setTextInteractionFlags(
        Qt.TextInteractionFlag.TextSelectableByMouse | Qt.TextInteractionFlag.TextSelectableByKeyboard
    )
    return view


class InfoDialog(QDialog):
    """A heading, its parts one below the other, and a Close button. It never outgrows the screen."""

    def __init__(self, parent: QWidget, title: str, *parts: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        heading = plain_label(title, "accent")
        heading.setFont(theme.font(theme.scaled(24), 700, heading=True))
        self.buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        self.buttons.rejected.connect(self.reject)
        column = QVBoxLayout(self)
        column.setContentsMargins(22, 16, 22, 16)
        column.setSpacing(10)
        body = _Body(parts)
        body.setAccessibleName(title)
        for part in (heading, body, self.buttons):
            column.addWidget(part)

    def setVisible(self, visible: bool) -> None:
        if visible:
            wanted = self.size() if self.testAttribute(Qt.WidgetAttribute.WA_Resized) else self.sizeHint()
            self.resize(wanted.boundedTo(room_for(self)))
        super().setVisible(visible)


class _Body(QScrollArea):
    """Asks for room for all of its parts, and scrolls if it gets less."""

    def __init__(self, parts: tuple[QWidget, ...]) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self._sheet = QWidget()
        column = QVBoxLayout(self._sheet)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(10)
        for part in parts:
            column.addWidget(part)
        self.setWidget(self._sheet)

    def sizeHint(self) -> QSize:
        return self._sheet.sizeHint() + QSize(self.verticalScrollBar().sizeHint().width(), 0)
