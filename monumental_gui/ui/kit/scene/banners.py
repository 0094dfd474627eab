"""Announcements. They carry meaning, so they also show, standing still, with animations off."""

from functools import partial

from PySide6.QtCore import QRectF, QTimer

from monumental_gui.ui.kit.scene import motion
from monumental_gui.ui.kit.scene.fleeting import Banner
from monumental_gui.ui.kit.scene.item import Item

# High on the stage, so that what they speak of can be seen on a map below.
_TOP = 76
_GAP = 6
_MOST = 3
_LEAST_MS = 1300
_LETTER_MS = 30
_FADE_MS = 300


class Banners(Item):
    """Banners that come together stand one below another, and leave from the top as they are read."""

    def __init__(self) -> None:
        super().__init__()
        self._standing: list[Banner] = []
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._fade_first)

    def raise_up(self, banner: Banner) -> Banner:
        if len(self._standing) == _MOST:
            self.take_down(self._standing[0])
        self._standing.append(self.add(banner))
        place = self._places()[-1]
        motion.slide(banner, place, place.translated(50, 0))
        motion.fade_in(banner)
        if len(self._standing) == 1:
            self._time_first()
        return banner

    def take_down(self, banner: Banner) -> None:
        if banner in self._standing:
            self._make_way(banner)
            banner.remove()

    def clear(self) -> None:
        for banner in self._standing[::-1]:
            self.take_down(banner)

    def _fade_first(self) -> None:
        self._make_way(banner := self._standing[0])
        motion.animate(banner, "opacity", _FADE_MS, partial(_fade, banner), banner.remove)

    def _make_way(self, banner: Banner) -> None:
        was_first = banner is self._standing[0]
        self._standing.remove(banner)
        for other, place in zip(self._standing, self._places(), strict=True):
            motion.slide(other, place)
        if was_first:
            self._time_first()

    def _time_first(self) -> None:
        self._timer.stop()
        if self._standing:
            self._timer.start(_LEAST_MS + _LETTER_MS * self._standing[0].letters)

    def _places(self) -> list[QRectF]:
        places = []
        top = float(_TOP)
        middle = self.holder.rect.center().x() if self.holder else 0
        for size in (banner.size() for banner in self._standing):
            places.append(QRectF(middle - size.width() / 2, top, size.width(), size.height()))
            top += size.height() + _GAP
        return places


def _fade(banner: Banner, share: float) -> None:
    banner.setOpacity(1 - share)
