"""The running account of a game."""

from collections.abc import Hashable
from functools import partial

from PySide6.QtCore import QAbstractItemModel, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter

from monumental_gui.engine.words import Text, trn
from monumental_gui.ui.kit.models.reading import on_rearranged, row_at
from monumental_gui.ui.kit.models.rows import Row
from monumental_gui.ui.kit.paint import theme
from monumental_gui.ui.kit.paint.shapes import draw_disc, draw_panel
from monumental_gui.ui.kit.paint.text import draw_text, measure_text
from monumental_gui.ui.kit.scene.controls import ButtonRow, ButtonSpot, PanelItem
from monumental_gui.ui.kit.scene.item import Item
from monumental_gui.ui.kit.scene.spot import Spot

_TEXT = 13
_EMBLEM = 18
_INDENT = 27
_BAR = 8
_NEWS = 24


class LogRow(Row, frozen=True):
    """`name` is the line's text, and `mentions` the keys of the spots that it speaks of."""

    glyph: str = ""
    colour: str = theme.RAISED
    mentions: tuple[Hashable, ...] = ()
    divider: bool = False  # Starts a round or a turn.


class _LineStop(Spot[Row]):
    """Lets the arrow keys reach a line in view. The log itself draws it, and takes the pointer."""

    solid = False
    radius = 6.0
    attended = Signal(bool)

    def set_attention(self, *, hovered: bool, focused: bool) -> None:
        super().set_attention(hovered=hovered, focused=focused)
        self.attended.emit(focused)


class LogView(Item):
    """Shows the newest lines of any Qt item model, the last at the bottom. Only lines in view cost anything.

    The wheel, Page Up and Page Down scroll. The pointer or the focus on a line rings what it mentions.
    Scrolled back, it counts the lines that have come since on a button, which leads to them.
    """

    line_clicked = Signal(object)  # The LogRow.

    margin = 0.0
    solid = True

    def __init__(self, model: QAbstractItemModel) -> None:
        super().__init__()
        self.model = model
        self.lines: list[tuple[LogRow, QRectF]] = []  # Those in view.
        self._end: float | None = None  # How many rows lie above the bottom edge; None follows the newest.
        self._first = 0
        self._hovered: LogRow | None = None
        self._stops: list[_LineStop] = []  # One for each place in view, kept while the lines pass.
        self._known = model.rowCount()  # How many rows there were when the newest was last in view.
        self._news = self.add(ButtonSpot(ButtonRow("new-lines", "")))
        self._news.pressed.connect(self.follow)
        self._news.hide()
        on_rearranged(model, self.lay_out)
        model.dataChanged.connect(self.lay_out)
        self.visibleChanged.connect(self.lay_out)

    def lay_out(self) -> None:
        count = self.model.rowCount()
        if self._end is not None and round(self._end) >= count:
            self._end = None
        self._tell_news()
        if not self.isVisible():
            return
        end = count if self._end is None else round(self._end)
        self.lines = []
        top = 0.0
        for row, height in reversed(self._fitting(range(end - 1, -1, -1))):
            self.lines.append((row, QRectF(0, top, self.rect.width() - _BAR, height)))
            top += height
        self._first = end - len(self.lines)
        self._place_stops()
        self.update()

    def follow(self) -> None:
        """Go to the newest line, and stay with it."""
        if self._end is not None:
            self.scroll_back(-self.model.rowCount())

    def height_for(self, width: float) -> float:
        """At which every line is in view."""
        rows = (row_at(self.model, at, LogRow) for at in range(self.model.rowCount()))
        return sum(_height(row, width - _BAR) for row in rows)

    def go_to_first(self) -> None:
        self.scroll_back(self.model.rowCount())

    def scroll_back(self, lines: float) -> None:
        """Go back so many lines, or forward if negative."""
        count = self.model.rowCount()
        end = (count if self._end is None else self._end) - lines
        self._end = max(len(self._fitting(range(count))), end)
        self.lay_out()
        if stage := self.stage:
            stage.attention.refresh_soon()

    def on_wheel(self, steps: float, point: QPointF) -> bool:
        self.scroll_back(steps * 3)
        return True

    def on_key(self, key: int) -> bool:
        if key not in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            return False
        self.scroll_back(max(1, len(self.lines) - 1) * (1 if key == Qt.Key.Key_PageUp else -1))
        return True

    def on_hover(self, point: QPointF | None) -> None:
        self._point_at(None if point is None else self._line_at(point))

    def _point_at(self, line: LogRow | None) -> None:
        old = self._hovered
        self._hovered = line
        if line != old and (stage := self.stage):
            stage.mark(line.mentions if line else (), instead_of=old.mentions if old else ())
            self.update()

    def on_click(self, point: QPointF) -> None:
        if row := self._line_at(point):
            self.line_clicked.emit(row)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        count = self.model.rowCount()
        for row, box in self.lines:
            if row == self._hovered:
                draw_panel(painter, box, theme.RAISED, 6)
            if row.glyph:
                draw_disc(painter, row.glyph, QRectF(3, box.top() + 3, _EMBLEM, _EMBLEM), row.colour)
            colour = theme.ACCENT if row.divider else theme.PARCHMENT
            room = box.adjusted(_indent(row), 0, 0, 0)
            taken = draw_text(painter, row.name, room, _TEXT, colour, weight=_weight(row), elide=True)
            if row.divider and (spare := box.right() - taken.right() - 8) > 0:
                painter.fillRect(QRectF(taken.right() + 8, box.center().y(), spare, 1), theme.LINE)
        if 0 < len(self.lines) < count:
            length = max(20, rect.height() * len(self.lines) / count)
            top = (rect.height() - length) * self._first / (count - len(self.lines))
            draw_panel(painter, QRectF(rect.right() - 4, top, 4, length), theme.LINE, 2)

    def _tell_news(self) -> None:
        count = self.model.rowCount()
        self._known = count if self._end is None else min(count, max(self._known, round(self._end)))
        new = count - self._known
        self._news.setVisible(new > 0)
        if new:
            name = trn("{n} new line", "{n} new lines", new).format(n=new)
            self._news.set_row(ButtonRow(self._news.row.key, name, "primary", "mdi6.arrow-down"))
            self._news.set_place(QRectF(0, self.rect.height() - _NEWS, self.rect.width() - _BAR, _NEWS))

    def _place_stops(self) -> None:
        for at in range(len(self._stops), len(self.lines)):
            stop = self.add(_LineStop(Row(("line", at), "")))
            stop.attended.connect(partial(self._focus_line, at))
            stop.pressed.connect(partial(self._press_line, at))
            self._stops.append(stop)
        for at, stop in enumerate(self._stops):
            stop.setVisible(at < len(self.lines))
            if at < len(self.lines):
                row, box = self.lines[at]
                stop.row = Row(stop.row.key, row.name)
                stop.set_place(box)
                if stop.focused:
                    self._point_at(row)

    def _focus_line(self, at: int, focused: bool) -> None:
        self._point_at(self.lines[at][0] if focused else None)

    def _press_line(self, at: int) -> None:
        self.line_clicked.emit(self.lines[at][0])

    def _line_at(self, point: QPointF) -> LogRow | None:
        return next((row for row, box in self.lines if box.contains(point)), None)

    def _fitting(self, positions: range) -> list[tuple[LogRow, float]]:
        """As many of these rows, taken in order, as there is room for, with their heights."""
        width = self.rect.width() - _BAR
        whole = self.rect.height()
        if self._known < self.model.rowCount():
            whole -= _NEWS
        room = whole
        fitting = []
        for at in positions:
            row = row_at(self.model, at, LogRow)
            height = min(whole, _height(row, width))
            if room <= 0 or height > room:
                break
            room -= height
            fitting.append((row, height))
        return fitting


class LogPanel(PanelItem):
    """A panel that a log fills."""

    def __init__(self, heading: Text, log: LogView) -> None:
        super().__init__(heading)
        self._log = self.add(log)

    def lay_out(self) -> None:
        super().lay_out()
        self._log.set_place(self.body.adjusted(-3, -2, 5, 5))


def _height(row: LogRow, width: float) -> float:
    text = measure_text(row.name, _TEXT, max(40, width - _indent(row)), weight=_weight(row))
    return max(_EMBLEM, text.height()) + 6


def _indent(row: LogRow) -> float:
    return 3 if row.divider and not row.glyph else _INDENT


def _weight(row: LogRow) -> int:
    return 600 if row.divider else 400
