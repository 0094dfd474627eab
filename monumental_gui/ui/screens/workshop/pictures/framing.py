"""Which part of a photo is kept."""

from dataclasses import dataclass, replace
from math import copysign

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt

MOST_ZOOM = 8.0


@dataclass(frozen=True)
class Framing:
    """A frame of a fixed shape that never leaves the photo. All lengths are in the photo's pixels."""

    photo: QSizeF
    # Width to height.
    shape: float
    centre: QPointF
    # At 1 the frame is as large as it can be.
    zoom: float = 1.0

    @classmethod
    def whole(cls, photo: QSizeF, shape: float) -> "Framing":
        return cls(photo, shape, QPointF(photo.width() / 2, photo.height() / 2))

    @property
    def frame(self) -> QRectF:
        size = self._largest / self.zoom
        left = min(max(self.centre.x() - size.width() / 2, 0), self.photo.width() - size.width())
        top = min(max(self.centre.y() - size.height() / 2, 0), self.photo.height() - size.height())
        return QRectF(QPointF(left, top), size)

    def moved(self, by: QPointF) -> "Framing":
        return replace(self, centre=self.frame.center() + by)

    def zoomed(self, zoom: float) -> "Framing":
        return replace(self, centre=self.frame.center(), zoom=min(max(zoom, 1), MOST_ZOOM))

    def spanned(self, anchor: QPointF, towards: QPointF) -> "Framing":
        """With one corner at the anchor, and the opposite one as near to the other point as can be."""
        reach = towards - anchor
        across = self.photo.width() - anchor.x() if reach.x() >= 0 else anchor.x()
        down = self.photo.height() - anchor.y() if reach.y() >= 0 else anchor.y()
        wanted = max(abs(reach.x()), abs(reach.y()) * self.shape)
        width = max(min(wanted, across, down * self.shape), self._largest.width() / MOST_ZOOM)
        half = QPointF(copysign(width, reach.x()), copysign(width / self.shape, reach.y())) / 2
        return replace(self, centre=anchor + half, zoom=self._largest.width() / width)

    def turned(self) -> "Framing":
        """On the same spot, after the photo has made a quarter turn to the right."""
        spot = self.frame.center()
        centre = QPointF(self.photo.height() - spot.y(), spot.x())
        return replace(self, photo=self.photo.transposed(), centre=centre)

    @property
    def _largest(self) -> QSizeF:
        return QSizeF(self.shape, 1).scaled(self.photo, Qt.AspectRatioMode.KeepAspectRatio)
