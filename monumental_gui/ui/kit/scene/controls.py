"""Ready-made buttons, labels, panels and sheets."""

from collections.abc import Hashable
from functools import partial
from typing import Literal

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter

from monumental_gui.engine.words import Text, tr
from monumental_gui.ui.kit.models.rows import Row, Tip
from monumental_gui.ui.kit.paint import theme
from monumental_gui.ui.kit.paint.art import centred, draw_glyph
from monumental_gui.ui.kit.paint.shapes import draw_panel, inset
from monumental_gui.ui.kit.paint.text import Align, draw_text, measure_text
from monumental_gui.ui.kit.scene import motion
from monumental_gui.ui.kit.scene.item import Item
from monumental_gui.ui.kit.scene.spot import Spot

Look = Literal["primary", "secondary", "icon"]

_BUTTON_TEXT = 15
_GLYPH_ROOM = 24


class ButtonRow(Row, frozen=True):
    """`name` is the label. With no offer the button is always live: connect its spot's `pressed`.

    With an offer it acts like any spot, and is greyed, with the reason in its tip, when that has no choices.
    """

    look: Look = "secondary"
    glyph: str = ""


def _glyph_room(row: ButtonRow) -> float:
    return _GLYPH_ROOM if row.glyph else 0


class ButtonSpot(Spot[ButtonRow]):
    lift = 0.0
    glows = False

    @staticmethod
    def width_for(row: ButtonRow) -> float:
        """The width at which the label is comfortable."""
        return measure_text(row.name, _BUTTON_TEXT, weight=600).width() + 30 + _glyph_room(row)

    @property
    def tab_stop(self) -> bool:
        return self.row.offer is None or self.can_choose

    def tip(self) -> Tip | None:
        return super().tip() or (Tip(lines=(self.row.name,)) if self.row.look == "icon" else None)

    def drawn_of(self, row: ButtonRow) -> object:
        # The reason why it is greyed changes with most moves, and shows only in the tip.
        return replace(row, tip=None, offer=None), row.offer is None or row.offer.is_open

    def likeness(self) -> Hashable:
        return str(self.row.name), self.row.look, self.row.glyph, self.tab_stop, self.hovered

    def set_attention(self, *, hovered: bool, focused: bool) -> None:
        super().set_attention(hovered=hovered, focused=focused)
        self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        row = self.row
        live = self.tab_stop
        fill, ink = (theme.ACCENT, theme.INK) if row.look == "primary" else (theme.RAISED, theme.PARCHMENT)
        if not live:
            fill = theme.WELL
            ink = theme.readable(theme.LINE, theme.WELL)
        elif self.hovered:
            fill = theme.mix(fill, theme.WHITE, 0.14)
        if row.look == "icon":
            if live and self.hovered:
                draw_panel(painter, rect, fill, self.radius)
            draw_glyph(painter, row.glyph, inset(rect, rect.height() * 0.17), ink)
            return
        draw_panel(painter, rect, fill, self.radius, border=None if live else theme.RAISED, shadow=live)
        room = inset(rect, 6, 2).adjusted(_glyph_room(row), 0, 0, 0)
        label = draw_text(painter, row.name, room, _BUTTON_TEXT, ink, weight=600, align="centre")
        if row.glyph:
            draw_glyph(painter, row.glyph, centred(QPointF(label.left() - 14, rect.center().y()), 19), ink)


class Label(Item):
    """A piece of plain text; the arguments are those of `draw_text`."""

    def __init__(
        self,
        text: Text = "",
        size: float = 13,
        colour: str = theme.PARCHMENT,
        *,
        weight: int | None = None,
        heading: bool = False,
        align: Align = "left",
        elide: bool = False,
    ) -> None:
        super().__init__()
        self.text = text
        self._draw = partial(
            draw_text, size=size, colour=colour, weight=weight, heading=heading, align=align, elide=elide
        )

    def set_text(self, text: Text) -> None:
        if text != self.text:
            self.text = text
            self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        self._draw(painter, self.text, rect)


class PanelItem(Item):
    """A panel, perhaps with a heading, and a note at the right of that."""

    margin = 0.0

    def __init__(self, heading: Text = "", note: Text = "") -> None:
        super().__init__()
        # Parts of their own, so that a changing note never repaints a large panel.
        self.heading = self.add(Label(heading, 14, theme.ACCENT, heading=True, elide=True))
        self.note = self.add(Label(note, 12, theme.MUTED, align="right"))

    @property
    def body(self) -> QRectF:
        """The room below the heading, in the panel's own coordinates."""
        top = 22 if self.heading.text or self.note.text else 0
        return inset(self.rect, 10).adjusted(0, top, 0, 0)

    def set_heading(self, heading: Text, note: Text = "") -> None:
        self.heading.set_text(heading)
        self.note.set_text(note)
        self._place_heading()

    def lay_out(self) -> None:
        self._place_heading()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_panel(painter, rect)

    def _heading_line(self) -> QRectF:
        return QRectF(11, 7, self.rect.width() - 22, 20)

    def _place_heading(self) -> None:
        line = self._heading_line()
        note = min(line.width() * 0.6, measure_text(self.note.text, 12).width() + 6)
        self.heading.set_place(line.adjusted(0, 0, -note, 0))
        self.note.set_place(line.adjusted(line.width() - note, 0, 0, 0))


class Sheet(PanelItem):
    """A panel that floats over the table while play goes on around it; it starts closed.

    Add its contents to it, within `body`. Its close button and Esc close it.
    The next Tab goes to its first answer, and when it closes the focus returns to what opened it.
    """

    closed = Signal()

    margin = 8.0
    solid = True
    floats = True
    returns_focus = True

    def __init__(self, title: Text = "", key: str = "sheet") -> None:
        """The close button's key is `f"{key}:close"`."""
        super().__init__(title)
        self._close = self.add(ButtonSpot(ButtonRow(f"{key}:close", tr("Close"), "icon", "mdi6.close")))
        self._close.pressed.connect(self.close)
        self._opener: Hashable | None = None
        self.setZValue(100)
        self.hide()

    @property
    def body(self) -> QRectF:
        return inset(self.rect, 14).adjusted(0, 28, 0, 0)

    def open(self) -> None:
        self.show()
        motion.fade_in(self)
        if stage := self.stage:
            attention = stage.attention
            opener = attention.focused
            self._opener = opener.row.key if opener and self.returns_focus else None
            if opener and attention.first_answer(self) is None:
                attention.set_focus(self._close)
            elif opener:
                stage.say(self.heading.text)
                if attention.covered(opener):
                    attention.set_focus(None)
            attention.lead_into(self)
            attention.refresh_soon()

    def close(self) -> None:
        if self.isVisible():
            self.hide()
            if stage := self.stage:
                focused = stage.attention.focused
                inside = self in focused.lineage() if focused else stage.attention.is_led_into(self)
                if inside and self._opener is not None:
                    stage.focus(self._opener)
                stage.attention.refresh()
            self.closed.emit()

    def lay_out(self) -> None:
        super().lay_out()
        self._close.set_place(QRectF(self.rect.width() - 38, 8, 28, 28))

    def on_key(self, key: int) -> bool:
        if key == Qt.Key.Key_Escape:
            self.close()
        return key == Qt.Key.Key_Escape

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_panel(painter, rect, theme.PANEL, 12, border=theme.ACCENT, border_width=1, shadow=True)

    def _heading_line(self) -> QRectF:
        return QRectF(14, 11, self.rect.width() - 60, 22)
