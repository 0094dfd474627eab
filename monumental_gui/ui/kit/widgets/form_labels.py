"""What a form shows and takes no input on. All text is plain."""

import html
import math
from collections.abc import Hashable

from PySide6.QtCore import QEvent, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from monumental_gui.engine.words import Text
from monumental_gui.ui.kit import draw_text, measure_text, theme, to_pixmap
from monumental_gui.ui.kit.paint.art import Draw
from monumental_gui.ui.kit.paint.text import Align
from monumental_gui.ui.kit.widgets.form import zoom_of

_Policy = QSizePolicy.Policy
_LONGEST_TIP = 1000


def plain_tip(text: Text) -> str:
    """A tooltip that wraps, and reads no markup in what a pack or a player wrote."""
    shown = html.escape(str(text)[:_LONGEST_TIP])
    return f"<p>{shown}</p>" if shown else ""


def caption(text: Text, size: int = 15, tone: str = "muted") -> QLabel:
    """A few words on one line."""
    label = QLabel()
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setText(str(text))
    label.setProperty("text_size", size)
    label.setProperty("tone", tone)
    return label


def heading(text: Text, size: int = 14) -> QLabel:
    label = caption(text, size, "accent")
    label.setProperty("heading", True)
    label.setProperty("text_weight", 700)
    return label


class Paragraph(QLabel):
    """Text that is set as on the table: its lines are a fifth closer than those of an ordinary label.

    It takes the height that it needs. Given a `height`, it keeps that and shrinks the text to fit, so that
    the controls around it stay in place while it changes. A tooltip then has it at full size.
    """

    def __init__(
        self,
        text: Text = "",
        size: int = 13,
        colour: str = theme.MUTED,
        *,
        weight: int = 400,
        align: Align = "left",
        height: int = 0,
    ) -> None:
        super().__init__()
        self.colour = colour
        self._size = size
        self._weight = weight
        self._align: Align = align
        self._height = height
        self.setTextFormat(Qt.TextFormat.PlainText)
        policy = QSizePolicy(_Policy.Ignored, _Policy.Fixed if height else _Policy.Preferred)
        policy.setHeightForWidth(not height)
        self.setWordWrap(not height)
        self.setSizePolicy(policy)
        self.show_text(text)

    def show_text(self, text: Text) -> None:
        self.setText(str(text))

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip:
            shrunk = self.heightForWidth(self.width()) > self.height()
            self.setToolTip(plain_tip(self.text()) if shrunk else "")
        return super().event(event)

    def heightForWidth(self, width: int) -> int:
        zoom = zoom_of(self)
        needed = measure_text(self.text(), self._size, width / zoom, weight=self._weight)
        return math.ceil(needed.height() * zoom)

    def sizeHint(self) -> QSize:
        return QSize(0, round((self._height or theme.scaled(self._size)) * zoom_of(self)))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        zoom = zoom_of(self)
        room = QRectF(0, 0, self.width() / zoom, self.height() / zoom)
        if self._height:
            room.adjust(0, 1, 0, -1)  # The tails of the last line's letters would be cut off.
        with QPainter(self) as painter:
            painter.scale(zoom, zoom)
            draw_text(
                painter,
                self.text(),
                room,
                self._size,
                self.colour,
                weight=self._weight,
                align=self._align,
                elide=True,
            )


class Picture(QWidget):
    """A drawing in logical pixels, which takes up what room is spare."""

    def __init__(self) -> None:
        super().__init__()
        self._draw: Draw = lambda painter, rect: None
        self._subject: object = None
        self._drawn_for: Hashable = None
        self._pixmap = QPixmap()
        self.setSizePolicy(_Policy.Expanding, _Policy.Expanding)

    def show_drawing(self, subject: object, draw: Draw) -> None:
        """It is drawn again only for another `subject`."""
        if subject != self._subject:
            self._subject = subject
            self._draw = draw
            self._drawn_for = None
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        zoom = zoom_of(self)
        scale = zoom * self.devicePixelRatioF()
        wanted = (self.width(), self.height(), scale, theme.scaled(100))
        if wanted != self._drawn_for:
            self._drawn_for = wanted
            self._pixmap = to_pixmap(QSizeF(self.size()) / zoom, scale, self._draw)
        with QPainter(self) as painter:
            painter.drawPixmap(self.rect(), self._pixmap)
