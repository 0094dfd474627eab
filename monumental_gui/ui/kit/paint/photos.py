"""Paints the pictures of packs. `Pictured.art` gives their names."""

import math
from contextlib import suppress
from io import BytesIO
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter

if TYPE_CHECKING:
    from PIL.Image import Image


def ours(name: str) -> str:
    """The built-in picture that a pack's takes the place of."""
    return name.partition("#")[0]


def photo_of(name: str) -> bytes | None:
    if not (key := name.partition("#")[2]):
        return None
    # The title's picture need not wait for the readers of content.
    from monumental_gui.content.pictures import held

    return held(key)


def draw_photo(painter: QPainter, data: bytes, rect: QRectF) -> bool:
    """Fills the rectangle, cropping what is spare. False if it is damaged."""
    # The title screen need not wait for Pillow.
    from monumental_gui.content.packs.photos import Photo, PhotoError

    with suppress(PhotoError):
        photo = Photo(BytesIO(data))
        on_screen = painter.deviceTransform().mapRect(rect).size()
        cover = QSizeF(*photo.size).scaled(on_screen, Qt.AspectRatioMode.KeepAspectRatioByExpanding)
        # Qt's scaling would make a small card grainy.
        image = to_qimage(photo.upright(max(1, math.ceil(cover.width()), math.ceil(cover.height()))))
        part = QRectF(image.rect())
        part.setSize(rect.size().scaled(part.size(), Qt.AspectRatioMode.KeepAspectRatio))
        part.moveCenter(QRectF(image.rect()).center())
        painter.drawImage(rect, image, part)
        return True
    return False


def to_qimage(picture: "Image") -> QImage:
    """Of one in RGB."""
    pixels = picture.tobytes()
    return QImage(pixels, *picture.size, 3 * picture.width, QImage.Format.Format_RGB888).copy()
