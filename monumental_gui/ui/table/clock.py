"""How far the game has come, and how long is left: a deck as a bar that fills."""

from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from monumental_gui.ui.kit import (
    Row,
    Spot,
    Text,
    Tip,
    draw_panel,
    draw_text,
    inset,
    measure_text,
    motion,
    theme,
    tr,
)
from monumental_gui.ui.kit.phrases import in_a_row

_GAP = 3
_PAD = 5


class Span(NamedTuple):
    """A part of the deck, such as an era, with `left` of its `size` cards."""

    name: Text
    short_name: Text
    left: int
    size: int
    current: bool


class Clock(Row, frozen=True, kw_only=True):
    """`name` is the deck's. It is `closing` once the end is certain."""

    round: int
    time_left: Text
    closing: bool
    spans: tuple[Span, ...]

    @property
    def title(self) -> str:
        return tr("Round {n}").format(n=self.round)


class ClockSpot(Spot[Clock]):
    radius = 6.0

    def tip(self) -> Tip | None:
        """A screen reader is told the face too."""
        return replace(super().tip() or Tip(), picture_words=in_a_row((self.row.title, self.row.time_left)))

    def row_changed(self, old: Clock) -> None:
        if self.row.closing and not old.closing:
            motion.pulse(self)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        clock = self.row
        line = QRectF(_PAD, 1, rect.width() - 2 * _PAD, 16)
        title = line.adjusted(0, 0, -line.width() * 0.62, 0)
        taken = draw_text(painter, clock.title, title, 15, weight=700, wrap=False, elide=True)
        line.setLeft(taken.right() + 6)
        colour, weight = (theme.WARNING, 700) if clock.closing else (theme.PARCHMENT, 400)
        draw_text(
            painter, clock.time_left, line, 13, colour, weight=weight, align="right", wrap=False, elide=True
        )
        self._draw_spans(painter, QRectF(_PAD, 19, rect.width() - 2 * _PAD, rect.height() - 19))

    def _draw_spans(self, painter: QPainter, room: QRectF) -> None:
        spans = self.row.spans
        length = room.width() - _GAP * (len(spans) - 1)
        cards = max(1, sum(span.size for span in spans))
        widths = [length * span.size / cards for span in spans]
        all_named = all(_name_width(span) <= width for span, width in zip(spans, widths, strict=True))
        left = room.left()
        for span, width in zip(spans, widths, strict=True):
            _draw_track(painter, span, QRectF(left, room.top(), width, 6))
            # The top bar cannot grow with the text size setting, so neither does this line.
            label = QRectF(left, room.top() + 8, width, theme.MIN_TEXT)
            if span.current and not all_named:
                label = inset(label, -width / 4, 0) & inset(room, -_PAD, 0)
            _draw_label(painter, span, label, in_full=span.current or all_named)
            left += width + _GAP


def _draw_track(painter: QPainter, span: Span, track: QRectF) -> None:
    draw_panel(painter, track, theme.LINE, 3)
    if span.left < span.size:
        draw_panel(painter, track.adjusted(0, 0, -track.width() * span.left / span.size, 0), theme.ACCENT, 3)


def _draw_label(painter: QPainter, span: Span, room: QRectF, *, in_full: bool) -> None:
    colour, weight = (theme.ACCENT, 700) if span.current else (theme.MUTED, 400)
    name = span.name if in_full else span.short_name
    draw_text(painter, name, room, 11, colour, weight=weight, align="centre", wrap=False, elide=True)


def _name_width(span: Span) -> float:
    """At the least size, whatever the setting."""
    width = measure_text(span.name, theme.MIN_TEXT, weight=700).width()
    return width * theme.MIN_TEXT / theme.scaled(theme.MIN_TEXT)
