"""Announcements. They carry meaning, so they also show, standing still, with animations off."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QTimer

from monumental_gui.ui.kit.paint.shapes import inset
from monumental_gui.ui.kit.scene import motion
from monumental_gui.ui.kit.scene.fleeting import Banner
from monumental_gui.ui.kit.scene.item import Item

_GAP = 6
_MOST_WAITING = 3
_LEAST_MS = 1200
_LETTER_MS = 25
_FADE_MS = 300


def reading_ms(banner: Banner) -> int:
    return _LEAST_MS + _LETTER_MS * (len(str(banner.title)) + len(str(banner.subtitle)))


def clearest(rooms: Sequence[QRectF], item: Item) -> QRectF:
    """The first of the places on the stage in which the item would hide the fewest things that glow."""
    spots = item.stage.spots() if item.stage else []
    choices = [spot.stage_rect for spot in spots if spot.can_choose and spot.glows]
    return min(rooms, key=lambda room: sum(map(room.intersects, choices)))


class Banners(Item):
    """Banners that come together stand one below another, and leave from the top as they are read.

    They keep to one of the `rooms`, where those that do not fit wait their turn.
    """

    def __init__(self) -> None:
        super().__init__()
        self.rooms: Sequence[QRectF] = [QRectF(233, 50, 900, 260)]
        self._banners: list[Banner] = []
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._fade_first)

    def raise_up(self, banner: Banner) -> None:
        self._banners.append(banner)
        if sum(one.holder is None for one in self._banners) > _MOST_WAITING:
            self.take_down(self._banners[0])
        self.arrange()
        if not self._timer.isActive():
            self._time_first()

    def take_down(self, banner: Banner) -> None:
        if banner in self._banners:
            self._make_way(banner)
            banner.remove()

    def clear(self) -> None:
        for banner in self._banners[::-1]:
            self.take_down(banner)

    def uncover(self, point: QPointF) -> None:
        """A banner that stays makes way for the pointer, which is after what lies beneath."""
        if len(self._banners) == 1 and (banner := self._banners[0]).stays and banner.place.contains(point):
            self.take_down(banner)

    def arrange(self) -> None:
        """Call it when there are other things to choose, of which banners keep clear."""
        if not self._banners:
            return
        room = inset(clearest(self.rooms, self), _GAP)
        top = room.top()
        for banner in self._banners:
            size = banner.size_in(room.size())
            place = QRectF(room.center().x() - size.width() / 2, top, size.width(), size.height())
            top = place.bottom() + _GAP
            banner.setVisible(place.bottom() <= room.bottom() + 1)
            if banner.holder:
                motion.slide(banner, place)
            elif banner.isVisible():
                motion.slide(
                    self.add(banner, place), place, inset(place, place.width() / 8, place.height() / 8)
                )
                motion.fade_in(banner)

    def _fade_first(self) -> None:
        banner = self._banners[0]
        if banner.stays and len(self._banners) == 1:
            return
        self._make_way(banner)
        motion.animate(banner, "opacity", _FADE_MS, partial(_fade, banner), banner.remove)

    def _make_way(self, banner: Banner) -> None:
        was_first = banner is self._banners[0]
        self._banners.remove(banner)
        self.arrange()
        if was_first:
            self._time_first()

    def _time_first(self) -> None:
        self._timer.stop()
        if self._banners:
            self._timer.start(reading_ms(self._banners[0]))


def _fade(banner: Banner, share: float) -> None:
    banner.setOpacity(1 - share)
