"""Things that are on the stage only for a moment."""

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from monumental_gui.engine.words import Text
from monumental_gui.ui.kit.paint import theme
from monumental_gui.ui.kit.paint.art import centred, draw_glyph, to_pixmap
from monumental_gui.ui.kit.paint.shapes import draw_panel, inset
from monumental_gui.ui.kit.paint.text import draw_text, measure_text
from monumental_gui.ui.kit.scene.item import Item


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
    floats = True

    def __init__(self, title: Text, subtitle: Text, glyph: str, colour: str) -> None:
        super().__init__()
        self._title = title
        self._subtitle = subtitle
        self._glyph = glyph
        self._colour = theme.readable(colour, theme.TABLE)
        self.letters = len(str(title)) + len(str(subtitle))

    def size(self) -> QSizeF:
        below = measure_text(self._subtitle, 17, 560).height() + 12 if self._subtitle else 0
        return QSizeF(900, 72 + below)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        painter.fillRect(rect, self._band(rect, theme.faded(theme.TABLE, 0.95)))
        for y in (rect.top(), rect.bottom() - 2):
            painter.fillRect(QRectF(0, y, rect.width(), 2), self._band(rect, QColor(self._colour)))
        line = QRectF(160, 10, rect.width() - 320, 52)
        taken = draw_text(
            painter, self._title, line, 34, heading=True, align="centre", wrap=False, elide=True
        )
        if self._glyph:
            for x in (taken.left() - 36, taken.right() + 36):
                draw_glyph(painter, self._glyph, centred(QPointF(x, line.center().y()), 38), self._colour)
        below = QRectF(line.left(), 60, line.width(), rect.height() - 72)
        draw_text(painter, self._subtitle, below, 17, self._colour, align="centre", elide=True)

    @staticmethod
    def _band(rect: QRectF, colour: QColor) -> QLinearGradient:
        band = QLinearGradient(rect.topLeft(), rect.topRight())
        for at, shade in (
            (0, theme.faded(colour, 0)),
            (0.15, colour),
            (0.85, colour),
            (1, theme.faded(colour, 0)),
        ):
            band.setColorAt(at, shade)
        return band
