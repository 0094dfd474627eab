"""The sheet on which a photo is cropped."""

from PIL import Image
from PySide6.QtCore import QMargins, QSize, Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QWidget

from monumental_gui.content.packs.photos import encoded
from monumental_gui.engine.words import tr
from monumental_gui.ui.kit.widgets.form import Form, column, row, zoom_of
from monumental_gui.ui.kit.widgets.form_controls import Button
from monumental_gui.ui.kit.widgets.form_labels import Paragraph, heading
from monumental_gui.ui.kit.widgets.room import room_for
from monumental_gui.ui.screens.workshop.pictures.cropper import Cropper
from monumental_gui.ui.screens.workshop.pictures.framing import MOST_ZOOM

_SIZE = QSize(820, 620)
_STEPS_PER_CLICK = 2


class CropDialog(QDialog):
    """`shape` is the picture's width to its height."""

    cropped = Signal(bytes)  # As a pack keeps it.

    def __init__(self, parent: QWidget, photo: Image.Image, shape: float) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Crop the picture"))
        self.setProperty("sheet", True)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.cropper = Cropper(photo, shape)
        how = tr(
            "Drag the frame or its corners around the part to keep. "
            "The arrow keys move it, + and − size it, and R turns the photo."
        )
        turn = Button("crop:turn", tr("Turn"), "mdi6.rotate-right")
        self._closer = Button("crop:closer", tr("Closer"), "mdi6.magnify-plus-outline")
        self._wider = Button("crop:wider", tr("Wider"), "mdi6.magnify-minus-outline")
        cancel = Button("crop:cancel", tr("Cancel"))
        use = Button("crop:use", tr("Use this part"), look="primary")
        body = column(
            heading(self.windowTitle(), 22),
            Paragraph(how, 15),
            self.cropper,
            row(turn, self._closer, self._wider, None, cancel, use),
            gap=8,
            margins=QMargins(16, 10, 16, 14),
        )
        body.setStretchFactor(self.cropper, 1)
        self.setLayout(body)
        for button in (turn, self._closer, self._wider, cancel):
            # Enter then presses the one that Tab has reached.
            button.setAutoDefault(True)
        use.setDefault(True)
        turn.clicked.connect(self.cropper.turn)
        QShortcut(QKeySequence(Qt.Key.Key_R), self).activated.connect(self.cropper.turn)
        self._closer.clicked.connect(lambda: self.cropper.zoom(_STEPS_PER_CLICK))
        self._wider.clicked.connect(lambda: self.cropper.zoom(-_STEPS_PER_CLICK))
        cancel.clicked.connect(self.reject)
        use.clicked.connect(self._use)
        self.cropper.changed.connect(self._refresh)
        self._refresh()

    def open(self) -> None:
        _have_dressed(self)
        self.resize((_SIZE * zoom_of(self)).boundedTo(room_for(self)))
        self.cropper.setFocus()
        super().open()

    def _refresh(self) -> None:
        zoom = self.cropper.framing.zoom
        self._closer.forbid("" if zoom < MOST_ZOOM else tr("The frame is as small as it can be."))
        self._wider.forbid("" if zoom > 1 else tr("The frame is as large as it can be."))

    def _use(self) -> None:
        self.cropped.emit(encoded(self.cropper.cropped()))
        self.accept()


def _have_dressed(widget: QWidget | None) -> None:
    """A form has sized only the controls that it began with."""
    if isinstance(widget, Form):
        widget.dress()
    elif widget:
        _have_dressed(widget.parentWidget())
