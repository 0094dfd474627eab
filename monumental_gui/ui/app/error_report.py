"""What to send us about an unexpected exception."""

import platform

from PySide6.QtCore import qVersion
from PySide6.QtWidgets import QApplication, QDialogButtonBox, QWidget

from monumental_gui.ui.kit import tr
from monumental_gui.ui.kit.widgets.dialogs import InfoDialog, plain_label, reader
from monumental_gui.version import own_version


class ErrorReport(InfoDialog):
    def __init__(self, parent: QWidget, trace: str) -> None:
        system = f"Python {platform.python_version()}, Qt {qVersion()}, {platform.platform()}"
        self.text = f"Monumental {own_version()}\n{system}\n\n{trace}"
        comfort = tr("Your game is kept, and you can play on. This report helps to mend the fault.")
        super().__init__(
            parent, tr("Something went wrong"), plain_label(comfort), reader(self.text, tr("Report"))
        )
        copy = self.buttons.addButton(tr("Copy the report"), QDialogButtonBox.ButtonRole.ActionRole)
        copy.clicked.connect(lambda: QApplication.clipboard().setText(self.text))
        self.resize(760, 480)
