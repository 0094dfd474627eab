"""A photo to crop, from a file, a drop or the clipboard. Each way raises `PhotoError`."""

from pathlib import Path

from PIL import Image
from PySide6.QtCore import QMimeData
from PySide6.QtGui import QImage

from monumental_gui.content.packs.photos import MOST_PHOTO_BYTES, TOO_MANY_BYTES, Photo, PhotoError, scaled
from monumental_gui.engine.causes import cause_of
from monumental_gui.engine.words import message
from monumental_gui.ui.kit.widgets.dropping import file_in

# Enough for a sharp picture from a quarter of the photo's width.
_WORKING_SIDE = 3000


def from_file(path: Path) -> Image.Image:
    try:
        # A pipe or a device could keep us waiting for ever.
        if path.exists() and not path.is_file():
            raise PhotoError(message("It is not a file."))
        if path.stat().st_size > MOST_PHOTO_BYTES:
            raise PhotoError(TOO_MANY_BYTES)
        with path.open("rb") as file:
            return Photo(file).upright(_WORKING_SIDE)
    except OSError as error:
        raise PhotoError(message("It cannot be read: {cause}.", cause=cause_of(error))) from error


def from_mime(data: QMimeData) -> Image.Image:
    """A file comes first: beside it, a file manager may offer its icon as an image."""
    if path := file_in(data):
        return from_file(path)
    image = QImage(data.imageData()) if data.hasImage() else QImage()
    if image.isNull():
        raise PhotoError(message("There is no picture to paste. Copy one first."))
    image = image.convertToFormat(QImage.Format.Format_RGBA8888)
    pixels = Image.frombytes("RGBA", (image.width(), image.height()), bytes(image.constBits()))
    return scaled(pixels, _WORKING_SIDE)
