"""What the others did since the viewer's last turn: the weightiest of the news, and the rest a click away."""

from collections.abc import Hashable, Sequence
from functools import partial
from math import ceil

from msgspec.structs import replace
from PySide6.QtCore import QMarginsF, QRectF, QSizeF, Signal
from PySide6.QtGui import QPainter

from monumental_gui.ui.kit import (
    ButtonRow,
    ButtonSpot,
    Item,
    Label,
    Layer,
    LogRow,
    LogView,
    Offer,
    RowModel,
    Sheet,
    Spot,
    Text,
    Tip,
    draw_disc,
    draw_glyph,
    draw_panel,
    draw_text,
    inset,
    measure_text,
    theme,
    tr,
    trn,
)
from monumental_gui.ui.kit.paint.text import text_fits
from monumental_gui.ui.kit.scene.buttons import button

_HEADING = 24
_TEXT = 13
_EMBLEM = 14
_INDENT = 21
_WIDEST_GAP = 7
_SHEET_FRAME = QMarginsF(8, 40, 6, 8)


class _LineSpot(Spot[LogRow]):
    """The pointer or the focus on it rings what it mentions."""

    radius = 4.0
    lift = 0.0
    glows = False
    draws_offer = False

    def __init__(self, row: LogRow) -> None:
        self._ringed: tuple[Hashable, ...] = ()
        super().__init__(row)

    def tip(self) -> Tip | None:
        cut_short = _height(self.row, self.rect.width()) > self.rect.height() + 1
        return Tip(lines=(self.row.name,)) if cut_short else None

    def set_attention(self, *, hovered: bool, focused: bool) -> None:
        super().set_attention(hovered=hovered, focused=focused)
        self.update()
        self._ring(self.row.mentions if hovered or focused else ())

    def row_changed(self, old: LogRow) -> None:
        if self.hovered or self.focused:
            self._ring(self.row.mentions)

    def remove(self) -> None:
        self._ring(())
        super().remove()

    def _ring(self, keys: tuple[Hashable, ...]) -> None:
        if stage := self.stage:
            stage.mark(keys, instead_of=self._ringed)
        self._ringed = keys

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        if self.hovered and self.can_choose:
            draw_panel(painter, rect, theme.RAISED, self.radius)
        draw_disc(painter, self.row.glyph, QRectF(2, 1, _EMBLEM, _EMBLEM), self.row.colour)
        draw_text(painter, self.row.name, rect.adjusted(_INDENT, 0, 0, 0), _TEXT, elide=True)


def _height(row: LogRow, width: float) -> float:
    return measure_text(row.name, _TEXT, max(40, width - _INDENT)).height() + 1


class _Link(ButtonSpot):
    """A button small enough for the heading. Its `label` may be shorter than its name."""

    radius = 5.0

    def __init__(self, row: ButtonRow) -> None:
        super().__init__(row)
        self.label = row.name

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        fill = theme.mix(theme.RAISED, theme.WHITE, 0.14) if self.hovered else theme.RAISED
        draw_panel(painter, rect, fill, self.radius)
        draw_glyph(painter, self.row.glyph, QRectF(3, 0, 14, rect.height()), theme.PARCHMENT)
        draw_text(painter, self.label, rect.adjusted(18, 0, -3, 0), 12, weight=600, wrap=False)

    def natural_width(self) -> float:
        return measure_text(self.label, 11, weight=600).width() + 28


class _AllNews(Sheet):
    def __init__(self, news: RowModel[LogRow]) -> None:
        super().__init__(tr("Since your last turn"), "recap")
        self.log = self.add(LogView(news))

    def lay_out(self) -> None:
        super().lay_out()
        self.log.set_place(self.rect.marginsRemoved(_SHEET_FRAME))

    def height_for(self, width: float) -> float:
        lines = self.log.height_for(width - _SHEET_FRAME.left() - _SHEET_FRAME.right())
        return ceil(lines + _SHEET_FRAME.top() + _SHEET_FRAME.bottom()) + 1


class RecapView(Item):
    """It needs no more than its heading's height, and shows as many lines as there is room for."""

    watch_wanted = Signal()
    line_picked = Signal(object)  # The LogRow, from whose deed the player wants to watch.

    margin = 0.0

    def __init__(self) -> None:
        super().__init__()
        self.news = RowModel[LogRow]()
        self.lines = RowModel[LogRow]()  # Those in view.
        self._places: dict[Hashable, QRectF] = {}
        self._heading = self.add(Label(tr("Since your last turn"), 13, theme.ACCENT, weight=700, elide=True))
        self._nothing = self.add(Label("", _TEXT, theme.MUTED, elide=True))
        watch = button("watch-again", tr("Watch it again"), self.watch_wanted.emit, glyph="mdi6.play")
        self._watch = self.add(_Link(watch))
        self._more = self.add(_Link(ButtonRow("recap:more", "")))
        self._layer = self.add(Layer(self.lines, _LineSpot, lambda row, index: self._places[row.key]))
        self.sheet = self.add(_AllNews(self.news))
        self.sheet.log.line_clicked.connect(self._pick)
        self._more.pressed.connect(self._open_sheet)
        self.sheet.closed.connect(partial(self.setZValue, 0))
        self._watchable = False
        self._place_heading()

    def tell(self, news: Sequence[LogRow], otherwise: Text) -> None:
        """The weightiest comes first."""
        self.sheet.close()
        self.news.set_rows(news)
        self._nothing.set_text("" if news else otherwise)
        self._fill()

    def offer_to_watch(self, *, offered: bool) -> None:
        if offered != self._watchable:
            self._watchable = offered
            self._fill()

    def lay_out(self) -> None:
        self.sheet.close()
        self._fill()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_panel(painter, inset(rect, 0.5), theme.WELL, 8, border=theme.LINE, border_width=1)

    def _fill(self) -> None:
        body = self.rect.adjusted(6, _HEADING, -6, -1)
        self._nothing.setVisible(body.height() >= _EMBLEM)
        self._nothing.set_place(QRectF(9, _HEADING, body.width() - 3, min(20, max(0, body.height()))))
        self._places = _fitted(self.news.rows, body)
        self.lines.set_rows(map(self._with_offer, self.news.rows[: len(self._places)]))
        self._layer.lay_out()
        self._place_heading()

    def _with_offer(self, row: LogRow) -> LogRow:
        if not self._watchable:
            return row
        return replace(row, offer=Offer((partial(self._pick, row),), verb=tr("Click to watch from here")))

    def _pick(self, row: LogRow) -> None:
        if self._watchable:
            self.line_picked.emit(row)

    def _place_heading(self) -> None:
        left_out = len(self.news.rows) - len(self.lines.rows)
        name = trn("{n} more line", "{n} more lines", left_out).format(n=left_out)
        tip = Tip(name, (tr("Click to read all."),))
        self._more.label = str(left_out)
        self._more.set_row(ButtonRow("recap:more", name, glyph="mdi6.plus", tip=tip))
        right = self.rect.width() - 3
        for link, shown in ((self._watch, self._watchable), (self._more, left_out > 0)):
            link.setVisible(shown)
            if shown:
                width = min(link.natural_width(), self.rect.width() * 0.4)
                link.set_place(QRectF(right - width, 3, width, _HEADING - 6))
                right -= width + 4
        self._heading.set_place(QRectF(9, 2, right - 9, _HEADING - 4))

    def _open_sheet(self) -> None:
        """It grows upwards from where the lines are."""
        width = self.rect.width()
        room = self.holder.stage_rect if self.holder else self.stage_rect
        most = self.stage_rect.bottom() - room.top()
        height = min(most, max(self.sheet.height_for(width), self.rect.height()))
        self.sheet.set_place(QRectF(0, self.rect.height() - height, width, height))
        self.sheet.log.follow()
        self.sheet.log.go_to_first()
        self.setZValue(self.sheet.zValue())
        self.sheet.open()


def _fitted(news: Sequence[LogRow], body: QRectF) -> dict[Hashable, QRectF]:
    """Places for the first lines. The last of them may have to make do with smaller letters."""
    places: dict[Hashable, QRectF] = {}
    heights = [_height(row, body.width()) for row in news]
    gap = max(0, min(_WIDEST_GAP, (body.height() - sum(heights)) / (len(news) + 1)))
    top = body.top() + gap
    for row, whole in zip(news, heights, strict=True):
        height = min(whole, body.bottom() - top)
        if height < _EMBLEM + 1:
            break
        # The weightiest is shown even if its end must be left to the tip.
        if places and height < whole and not text_fits(row.name, QSizeF(body.width() - _INDENT, height)):
            break
        places[row.key] = QRectF(body.left(), top, body.width(), height)
        top += height + gap
    return places
