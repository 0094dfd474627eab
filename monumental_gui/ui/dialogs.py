"""Messages and small windows. All text in them is plain, and none of them stops the event loop."""

import platform
from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt, qVersion
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QDialogButtonBox,
    QLabel,
    QMessageBox,
    QPlainTextEdit,
    QVBoxLayout,
    QWidget,
)

from monumental_gui.ui.kit import theme, tr


def tell(
    parent: QWidget, title: str, text: str, answers: Mapping[str, Callable[[], object]] | None = None
) -> None:
    """A message. Each of the `answers` is a button beside Cancel."""
    buttons = QMessageBox.StandardButton
    box = QMessageBox(QMessageBox.Icon.NoIcon, title, "", buttons.Cancel if answers else buttons.Ok, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    acts = {box.addButton(name, box.ButtonRole.AcceptRole): act for name, act in (answers or {}).items()}

    def answered() -> None:
        for button, act in acts.items():
            if button is box.clickedButton():
                act()

    box.finished.connect(answered)
    box.open()


def plain_label(text: str, tone: str = "") -> QLabel:
    label = QLabel()
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setText(text)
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


class Leaflet(QDialog):
    """A heading, its parts one below the other, and a Close button."""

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
        for part in (heading, *parts, self.buttons):
            column.addWidget(part)


class FaultReport(Leaflet):
    """What to send us about an unexpected exception."""

    def __init__(self, parent: QWidget, trace: str) -> None:
        # `about` is built from this file's parts.
        from monumental_gui.ui.about import own_version

        system = f"Python {platform.python_version()}, Qt {qVersion()}, {platform.platform()}"
        self.text = f"Monumental {own_version()}\n{system}\n\n{trace}"
        comfort = tr("Your game is kept, and you can play on. This report helps to mend the fault.")
        super().__init__(
            parent, tr("Something went wrong"), plain_label(comfort), reader(self.text, tr("Report"))
        )
        copy = self.buttons.addButton(tr("Copy the report"), QDialogButtonBox.ButtonRole.ActionRole)
        copy.clicked.connect(lambda: QApplication.clipboard().setText(self.text))
        self.resize(760, 480)
