"""The picture of a sketch. A change costs only the hexagons that it touches."""

from itertools import zip_longest

from PySide6.QtCore import QPoint, QRect, QRectF
from PySide6.QtGui import QPainter, QPixmap, QRegion

from monumental_gui.games.monumental.maps.sketch import Hex
from monumental_gui.ui.games.monumental.map.terrain import paint_sky
from monumental_gui.ui.games.monumental.map.terrain.land import Coat, room_of_tile
from monumental_gui.ui.games.monumental.painter.coats import GRID, Coats
from monumental_gui.ui.games.monumental.painter.frame import Frame
from monumental_gui.ui.kit import to_pixmap
from monumental_gui.ui.kit.paint.art import cached_pixmap

_ROOM = room_of_tile(GRID)
# With more changes than this, it is quicker to draw everything.
_MOST_PATCHES = 40


class SketchPicture:
    """In one frame. Its lengths are the device's pixels, of which `density` make one of the widget's."""

    def __init__(self, frame: Frame, density: float) -> None:
        self._frame = frame._replace(scale=frame.scale * density)
        self._sky = cached_pixmap("painter's sky", frame.world.size() * frame.scale, density, paint_sky)
        self.pixmap = self._sky.copy()
        self._stamps: dict[Coat, QPixmap] = {}
        self._rooms: dict[Hex, QRect] = {}
        self._shown: dict[Hex, Coats] = {}

    def show(self, coats: dict[Hex, Coats]) -> None:
        changed = [place for place in {*coats, *self._shown} if coats.get(place) != self._shown.get(place)]
        self._shown = coats
        patch = QRegion(self.pixmap.rect())
        if len(changed) <= _MOST_PATCHES:
            patch = sum((QRegion(self._room(place)) for place in changed), QRegion())
        places = sorted(place for place in coats if patch.intersects(self._room(place)))
        with QPainter(self.pixmap) as painter:
            painter.setClipRegion(patch)
            painter.drawPixmap(QPoint(), self._sky)
            for layer in zip_longest(*(coats[place] for place in places)):
                for place, coat in zip(places, layer, strict=True):
                    if coat:
                        painter.drawPixmap(self._rooms[place].topLeft(), self._stamp(coat))

    def _room(self, place: Hex) -> QRect:
        if place not in self._rooms:
            scale = self._frame.scale
            corner = self._frame.centre(place) + _ROOM.topLeft() * scale
            self._rooms[place] = QRect(corner.toPoint(), (_ROOM.size() * scale).toSize())
        return self._rooms[place]

    def _stamp(self, coat: Coat) -> QPixmap:
        def draw(painter: QPainter, _: QRectF) -> None:
            painter.translate(-_ROOM.topLeft())
            coat.paint(painter)

        if coat not in self._stamps:
            self._stamps[coat] = to_pixmap(_ROOM.size(), self._frame.scale, draw)
        return self._stamps[coat]
