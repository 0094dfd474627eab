"""Asks what something new is called."""

from collections.abc import Callable

from PySide6.QtCore import QMargins, Qt
from PySide6.QtWidgets import QDialog, QLineEdit, QWidget

from monumental_gui.engine.words import Text, tr
from monumental_gui.ui.kit.widgets.form import column, dress_within, row, zoom_of
from monumental_gui.ui.kit.widgets.form_controls import Button, named
from monumental_gui.ui.kit.widgets.form_labels import caption, heading

_LONGEST = 40
_WIDTH = 440


def ask_for_name(parent: QWidget, title: Text, suggested: str, then: Callable[[str], object]) -> None:
    dialog = QDialog(parent)
    dialog.setWindowTitle(str(title))
    dialog.setProperty("sheet", True)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    question = tr("What is it called?")
    field = named(QLineEdit(suggested[:_LONGEST], maxLength=_LONGEST), "name:text", question)
    field.setProperty("line_height", 34)
    cancel = Button("name:cancel", tr("Cancel"))
    done = Button("name:done", tr("Done"), look="primary")
    done.setDefault(True)
    cancel.setAutoDefault(True)
    parts = (heading(title, 20), caption(question), field, row(None, cancel, done))
    dialog.setLayout(column(*parts, gap=8, margins=QMargins(16, 10, 16, 14)))

    def follow() -> None:
        done.forbid("" if field.text().strip() else tr("Type a name first."))

    field.textChanged.connect(follow)
    cancel.clicked.connect(dialog.reject)
    done.clicked.connect(dialog.accept)
    dialog.accepted.connect(lambda: then(" ".join(field.text().split())))
    follow()
    dress_within(dialog)
    dialog.setMinimumWidth(round(_WIDTH * zoom_of(parent)))
    field.selectAll()
    field.setFocus()
    dialog.open()
