"""A record's picture in a form, and the ways to give it another."""

from functools import partial
from pathlib import Path
from typing import ClassVar

from PySide6.QtCore import QEvent, QMimeData, QObject, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QDropEvent, QKeySequence, QPainter, QPaintEvent, QShortcut
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from monumental_gui.ui.kit import draw_panel, draw_text, inset, theme, tr
from monumental_gui.ui.kit.paint.art import SMOOTH
from monumental_gui.ui.kit.paint.photos import draw_photo
from monumental_gui.ui.kit.widgets.dialogs import tell
from monumental_gui.ui.kit.widgets.dropping import file_in
from monumental_gui.ui.kit.widgets.form import column, row
from monumental_gui.ui.kit.widgets.form_controls import Button
from monumental_gui.ui.kit.widgets.save_dialog import documents

# Width to height. The table trims a picture to the room that a card's text leaves.
CARD_SHAPE = 4 / 3
# These are the window's to open.
_NO_PHOTOS = (".monupack", ".zip", ".toml", ".monumental")


class PictureWell(QWidget):
    """It shows what `show_picture` gives it, and only reports what the player chooses."""

    picked = Signal(bytes)  # Cropped, and as a pack keeps it.
    removed = Signal()

    # A box's photos are most likely all in one folder.
    _folder: ClassVar[Path | None] = None

    def __init__(self, shape: float = CARD_SHAPE) -> None:
        super().__init__()
        self.shape = shape
        self._preview = _Preview()
        choose = Button("picture:choose", tr("Choose a photo…"), "mdi6.image-plus")
        paste = Button("picture:paste", tr("Paste a picture"), "mdi6.content-paste", "icon")
        self._remove = Button("picture:remove", tr("Remove the picture"), "mdi6.close", "icon")
        self.setLayout(row(self._preview, column(choose, row(paste, self._remove, None), None), None))
        choose.clicked.connect(self.choose)
        paste.clicked.connect(self.paste)
        self._remove.clicked.connect(self.removed)
        keys = QShortcut(QKeySequence.StandardKey.Paste, self)
        keys.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        keys.activated.connect(self.paste)
        self.take_drops_on(self)
        self.show_picture(None)

    def show_picture(self, picture: bytes | None) -> None:
        self._preview.picture = picture
        self._preview.update()
        self._remove.forbid("" if picture else tr("There is no picture to remove."))

    def take_drops_on(self, widget: QWidget) -> None:
        """A photo that is dropped there, as on the live card, counts as dropped here."""
        widget.setAcceptDrops(True)
        widget.installEventFilter(self)

    def choose(self) -> None:
        kinds = tr("Pictures (*.jpg *.jpeg *.png *.webp);;All files (*)")
        name, _ = QFileDialog.getOpenFileName(
            self, tr("Choose a photo"), str(self._folder or documents()), kinds
        )
        if name:
            PictureWell._folder = Path(name).parent
            self._crop(Path(name))

    def paste(self) -> None:
        self._crop(QApplication.clipboard().mimeData() or QMimeData())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QDropEvent) and _offers_a_photo(event.mimeData())):
            return False
        # A move would have the file manager delete the photo.
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        if event.type() == QEvent.Type.Drop:
            # Whoever dragged it waits until this returns, and then takes the data back.
            QTimer.singleShot(0, self, partial(self._crop, _copy_of(event.mimeData())))
        return True

    def _crop(self, source: Path | QMimeData) -> None:
        # Opening the Workshop need not wait for Pillow.
        from monumental_gui.content.packs.photos import PhotoError
        from monumental_gui.ui.screens.workshop.pictures.dialog import CropDialog
        from monumental_gui.ui.screens.workshop.pictures.sources import from_file, from_mime

        try:
            photo = from_file(source) if isinstance(source, Path) else from_mime(source)
        except PhotoError as error:
            tell(self, tr("The picture cannot be used"), error.why)
            return
        dialog = CropDialog(self, photo, self.shape)
        dialog.cropped.connect(self.picked)
        dialog.open()


class _Preview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.picture: bytes | None = None
        self.setFixedSize(QSize(theme.scaled(104), theme.scaled(78)))

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = QRectF(self.rect())
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            draw_panel(painter, rect, theme.WELL, 6, border=theme.MUTED, border_width=1)
            if not (self.picture and draw_photo(painter, self.picture, inset(rect, 3))):
                draw_text(painter, tr("Drop a photo here"), inset(rect, 6), 13, theme.MUTED, align="centre")


def _offers_a_photo(data: QMimeData) -> bool:
    if path := file_in(data):
        return path.suffix.lower() not in _NO_PHOTOS
    return data.hasImage()


def _copy_of(data: QMimeData) -> QMimeData:
    copy = QMimeData()
    copy.setUrls(data.urls())
    if data.hasImage():
        copy.setImageData(data.imageData())
    return copy
