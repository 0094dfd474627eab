"""Things that are on the stage only for a moment."""

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from monumental_gui.engine.words import Text
from monumental_gui.ui.kit.paint import theme
from monumental_gui.ui.kit.paint.art import centred, draw_picture, to_pixmap
from monumental_gui.ui.kit.paint.shapes import draw_disc, draw_panel, inset
from monumental_gui.ui.kit.paint.text import draw_text, measure_text
from monumental_gui.ui.kit.scene.item import Item

_PAD = 12
_TITLE = 30
_NARROWEST = 420
_WIDEST = 720


class Ghost(Item):
    """A still picture of an item."""

    def __init__(self, model: Item) -> None:
        super().__init__()
        self.setCacheMode(self.CacheMode.NoCache)
        self._model_width = max(1.0, model.rect.width())

        def draw(painter: QPainter, box: QRectF) -> None:
            painter.translate(self.margin, self.margin)
            model.draw(painter, model.rect)

        self._picture = to_pixmap(inset(model.rect, -self.margin).size(), model.pixel_scale, draw)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        box = inset(rect, -self.margin * min(1, rect.width() / self._model_width))
        painter.drawPixmap(box, self._picture, QRectF(self._picture.rect()))


class Note(Item):
    floats = True

    def __init__(self, text: Text) -> None:
        super().__init__()
        self._text = text

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        ink = theme.ink_on(theme.ACCENT)
        draw_panel(painter, rect, theme.readable(theme.ACCENT, ink), rect.height() / 2, shadow=True)
        draw_text(painter, self._text, rect, 17, ink, weight=700, align="centre")


class Banner(Item):
    """A notice, with its glyph on a disc or else its picture."""

    floats = True
    stays = False  # Whether it waits for the player, as long as no other banner needs its place.

    def __init__(self, title: Text, subtitle: Text, glyph: str, colour: str, picture: str = "") -> None:
        super().__init__()
        self.title = title
        self.subtitle = subtitle
        self.glyph = glyph
        self.colour = colour
        self.picture = picture

    def size_in(self, room: QSizeF) -> QSizeF:
        aside = self._emblem_side() + 3 * _PAD
        words = max(
            measure_text(self.title, 24, heading=True).width(), measure_text(self.subtitle, 15).width()
        )
        width = min(room.width(), _WIDEST, max(_NARROWEST, aside + words + _PAD))
        height = _TITLE + measure_text(self.subtitle, 15, width - aside).height()
        return QSizeF(width, min(room.height(), max(height, self._emblem_side()) + 1.5 * _PAD))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        bright = theme.readable(self.colour, theme.TABLE)
        draw_panel(painter, rect, theme.TABLE, 12, border=bright, border_width=2, shadow=True)
        side = self._emblem_side()
        emblem = centred(QPointF(_PAD + side / 2, rect.center().y()), side)
        if self.picture:
            draw_picture(painter, self.picture, emblem, 9, fallback=self.glyph)
        elif self.glyph:
            draw_disc(painter, self.glyph, emblem, self.colour)
        words = rect.adjusted(side + 2 * _PAD, 0.75 * _PAD, -_PAD, -0.75 * _PAD)
        below = min(words.height() - _TITLE, measure_text(self.subtitle, 15, words.width()).height())
        title = QRectF(words.left(), words.center().y() - (_TITLE + below) / 2, words.width(), _TITLE)
        draw_text(painter, self.title, title, 24, heading=True, elide=True)
        under = QRectF(words.left(), title.bottom(), words.width(), below)
        draw_text(painter, self.subtitle, under, 15, bright, elide=True)

    def _emblem_side(self) -> float:
        if self.picture:
            return 84
        return 44 if self.glyph else 0
