"""The monster track: a plate for each Monster, sliding along a rail towards its Attack."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from monumental_gui.engine.words import Text
from monumental_gui.ui.games.monumental.looks import resource_icons
from monumental_gui.ui.kit import (
    Item,
    Row,
    Spot,
    centred,
    draw_disc,
    draw_panel,
    draw_picture,
    draw_text,
    inset,
    measure_text,
    theme,
    tr,
)
from monumental_gui.ui.kit.paint.text import text_fits

_GAP = 4
_WIDEST_PLATE = 400
_HEADING = 78
_END = 30
_NEAR = "#8c1c24"
_FAR = "#4a1c28"


class ThreatRow(Row, frozen=True):
    monster: Text
    picture: str
    # Who strikes when and where, and then what that does. Of each, the first wording that fits is shown.
    titles: tuple[Text, ...]
    attacks: tuple[Text, ...]
    # 1 is the front, and 0 is off the track.
    space: int


class ThreatSpot(Spot[ThreatRow]):
    draws_offer = False
    radius = 12.0
    lift = 0.0

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        row = self.row
        near = row.space <= 1
        border = theme.WARNING if near else theme.mix(_FAR, theme.WHITE, 0.3)
        draw_panel(painter, rect, _NEAR if near else _FAR, self.radius, border=border)
        aspect = 1.25 if rect.width() > _WIDEST_PLATE * 0.75 else 0.9
        portrait = inset(QRectF(0, 0, min(rect.width(), rect.height() * aspect), rect.height()), 1.5)
        draw_picture(painter, row.picture, portrait, self.radius - 1.5, fallback="mdi6.paw")
        room = rect.adjusted(portrait.right() + 6, 2, -5, -1)
        if room.width() < 20:
            return
        title = QRectF(room.left(), room.top(), room.width(), 14)
        draw_text(
            painter,
            _fitting(row.titles, title, 700),
            title,
            13,
            theme.WHITE,
            weight=700,
            wrap=False,
            elide=True,
        )
        words = room.adjusted(0, title.height(), 0, 0)
        attack = _fitting(row.attacks, words, 400)
        # Half an Attack would mislead, and the tip has it whole.
        text = attack if text_fits(attack, words.size(), icons=resource_icons()) else row.monster
        draw_text(painter, text, words, 12, icons=resource_icons(), elide=True)


def _fitting(wordings: Sequence[Text], room: QRectF, weight: int) -> Text:
    for text in wordings:
        size = measure_text(
            text, theme.MIN_TEXT, room.width(), weight=weight, icons=resource_icons(), scaled=False
        )
        if size.height() <= room.height() + 2:
            return text
    return wordings[-1]


class Rail(Item):
    """The numbered spaces, with 1 at the front."""

    def __init__(self) -> None:
        super().__init__()
        self.spaces = 1
        self._covered: Sequence[QRectF] = ()

    def places(self, spaces: Sequence[int]) -> list[QRectF]:
        """For plates on these spaces, from the back to the front. They are pushed apart where they crowd."""
        room = self.rect.adjusted(0, 0, -_END - _GAP, 0)
        step = min(_WIDEST_PLATE + _GAP, (room.width() + _GAP) // max(1, len(spaces)))
        lefts: list[float] = []
        for space in spaces:
            least = lefts[-1] + step if lefts else room.left()
            lefts.append(max(least, self._centre(space).x() - step / 2))
        limit = room.right() + _GAP
        for index in reversed(range(len(lefts))):
            limit = min(lefts[index], limit - step)
            lefts[index] = limit
        return [QRectF(left // 1, 0, step - _GAP, room.height()) for left in lefts]

    def cover(self, places: Sequence[QRectF]) -> None:
        if places != self._covered:
            self._covered = places
            self.update()

    def _centre(self, space: int) -> QPointF:
        pitch = (self.rect.width() - _HEADING - _END) / self.spaces
        return QPointF(_HEADING + pitch * (self.spaces - max(space, 1) + 0.5), self.rect.center().y())

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        middle = rect.center().y()
        draw_panel(painter, QRectF(_HEADING, middle - 1.5, rect.width() - _HEADING - 4, 3), theme.LINE)
        heading = QRectF(2, middle - 10, _HEADING - 8, 20)
        if self._is_free(heading):
            draw_text(painter, tr("Monsters"), heading, 12, theme.MUTED, heading=True, wrap=False, elide=True)
        for number in range(1, self.spaces + 1):
            if self._is_free(disc := centred(self._centre(number), 22)):
                draw_panel(painter, disc, theme.WELL, 11, border=theme.LINE)
                draw_text(painter, str(number), disc, 12, theme.MUTED, weight=600, align="centre")
        draw_disc(painter, "mdi6.flash", centred(QPointF(rect.right() - _END / 2, middle), _END), _NEAR)

    def _is_free(self, rect: QRectF) -> bool:
        return not any(place.intersects(rect) for place in self._covered)
