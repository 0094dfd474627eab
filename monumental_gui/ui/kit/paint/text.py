"""Plain text that wraps and shrinks to fit, and that tests can audit. Markup is never interpreted."""

import math
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from typing import Literal, NamedTuple, cast

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QTextLayout, QTextOption, QTransform

from monumental_gui.engine.words import IconToken, Text
from monumental_gui.ui.kit.paint import theme
from monumental_gui.ui.kit.paint.art import Draw, centred, draw_cached
from monumental_gui.ui.kit.paint.shapes import draw_disc
from monumental_gui.ui.kit.paint.theme import Colour, Icon

Align = Literal["left", "centre", "right"]

# At the least size, letters are narrowed to these shares of their width. Any further, they look wrong.
NARROWEST = 0.78
NARROWINGS = (1.0, 0.94, 0.86, NARROWEST)

_LEADING = 1.18
_SLACK = 0.5
# Unseen letters that keep an icon's room in the line, and hold it to its number.
_ICON_ROOM = "\u202fnn"
_ALIGN = {
    "left": Qt.AlignmentFlag.AlignLeft,
    "centre": Qt.AlignmentFlag.AlignHCenter,
    "right": Qt.AlignmentFlag.AlignRight,
}


class DrawnText(NamedTuple):
    """One text as it was drawn, in the coordinates of the painter's device."""

    text: str
    rect: QRectF
    size: float
    fits: bool
    cut_short: bool
    breaks_word: bool


class _Style(NamedTuple):
    weight: int
    heading: bool
    align: Align
    wrap: bool


class _Spelt(NamedTuple):
    """A text in the player's language, with room kept for each icon at an index of the letters."""

    letters: str
    icons: tuple[tuple[int, Icon], ...] = ()

    def cut(self, length: int) -> "_Spelt":
        kept = self.letters[:length].rstrip()
        icons = tuple((at, icon) for at, icon in self.icons if at + len(_ICON_ROOM) <= len(kept))
        for at, _ in self.icons[len(icons) :]:
            kept = kept[:at]
        return _Spelt(kept + "…", icons)


class _Block(NamedTuple):
    layout: QTextLayout
    size: int
    bounds: QRectF
    icons: list[tuple[QPointF, Icon]]
    cut_short: bool = False
    narrowing: float = 1.0

    def narrowed(self, share: float) -> "_Block":
        scale = QTransform.fromScale(share, 1)
        icons = [(scale.map(centre), icon) for centre, icon in self.icons]
        return self._replace(bounds=scale.mapRect(self.bounds), icons=icons, narrowing=share)

    def fits(self, width: float, height: float) -> bool:
        # A line's spacing may overhang: its letters do not.
        spacing = (_LEADING - 1) * self.size
        return self.bounds.width() <= width + _SLACK and self.bounds.height() - spacing <= height + _SLACK

    def breaks_word(self) -> bool:
        letters = self.layout.text()
        starts = (self.layout.lineAt(line).textStart() for line in range(1, self.layout.lineCount()))
        return any(letters[at - 1 : at + 1].isalpha() for at in starts)


_recordings: list[list[DrawnText]] = []


def draw_text(
    painter: QPainter,
    text: Text,
    rect: QRectF,
    size: float = 13,
    colour: Colour = theme.PARCHMENT,
    *,
    weight: int | None = None,
    heading: bool = False,
    align: Align = "left",
    top: bool = False,
    wrap: bool = True,
    elide: bool = False,
    icons: Mapping[str, Icon] | None = None,
) -> QRectF:
    """Draw text at `size` pixels, or as much smaller (down to 11) and narrower as it takes; return its room.

    It is centred vertically unless `top`. `weight` runs from 200 to 900 (400, or 700 for a heading).
    What still does not fit is cut short only with `elide`, which is meant for names that users type;
    otherwise it overflows, and the audit says so. A message's `IconToken` whose `icon` is a key of `icons`
    is drawn as its number and a disc; any other as its words.
    """
    if not text:
        return QRectF(rect.topLeft(), QSizeF(0, 0))
    style = _style(weight, heading, align, wrap)
    block = _fit(_spell(text, icons), theme.scaled(size), style, rect.width(), rect.height(), elide)
    corner = rect.topLeft() + QPointF(0, 0 if top else (rect.height() - block.bounds.height()) / 2)
    _paint(painter, block, corner, colour)
    taken = block.bounds.translated(corner)
    for recording in _recordings:
        transform = painter.transform()
        margin = block.size * 0.2
        letters = transform.mapRect(taken.adjusted(0, margin, 0, -margin))
        seen_size = block.size * math.hypot(transform.m21(), transform.m22())
        fits = block.fits(rect.width(), rect.height())
        recording.append(DrawnText(str(text), letters, seen_size, fits, block.cut_short, block.breaks_word()))
    return taken


def measure_text(
    text: Text,
    size: float = 13,
    width: float = 10_000,
    *,
    weight: int | None = None,
    heading: bool = False,
    icons: Mapping[str, Icon] | None = None,
    scaled: bool = True,
) -> QSizeF:
    """The room that `draw_text` needs to show this without shrinking, wrapped to a width.

    Unless `scaled`, at this very size, whatever the text size setting.
    """
    if not text:
        return QSizeF(0, 0)
    style = _style(weight, heading, "left", True)
    pixels = theme.scaled(size) if scaled else max(theme.MIN_TEXT, round(size))
    return _lay_out(_spell(text, icons), pixels, style, width, True).bounds.size()


def text_fits(
    text: Text,
    room: QSizeF,
    *,
    weight: int | None = None,
    heading: bool = False,
    icons: Mapping[str, Icon] | None = None,
) -> bool:
    """Whether `draw_text` can show it whole in that room, however small and narrow."""
    style = _style(weight, heading, "left", True)
    block = _lay_out_narrowed(_spell(text, icons), style, room.width(), NARROWEST)
    return block.fits(room.width(), room.height())


def draw_cached_with_text(painter: QPainter, key: str, rect: QRectF, draw: Draw, scale: float) -> None:
    """`draw_cached` for a drawing with text, which follows the text size setting and is seen by audits."""
    box = QRectF(QPointF(), rect.size())
    if _recordings:
        painter.save()
        painter.translate(rect.topLeft())
        draw(painter, box)
        painter.restore()
    else:
        # Whole pixels, or the drawing would be stretched to fill them.
        room = QRectF(rect.topLeft(), QSizeF((rect.size() * scale).toSize()) / scale)
        draw_cached(painter, f"{key} {theme.scaled(100)}", room, lambda on, _: draw(on, box), scale)


@contextmanager
def recorded_texts() -> Iterator[list[DrawnText]]:
    """Collect every text drawn meanwhile, on any painter. For a whole stage, see `audit`."""
    _recordings.append([])
    try:
        yield _recordings[-1]
    finally:
        _recordings.pop()


def _paint(painter: QPainter, block: _Block, corner: QPointF, colour: Colour) -> None:
    painter.save()
    painter.setPen(QColor(colour))
    painter.translate(corner)
    painter.scale(block.narrowing, 1)
    block.layout.draw(painter, QPointF())
    painter.restore()
    for centre, icon in block.icons:
        disc = centred(corner + centre, block.size * block.narrowing * 1.16)
        draw_disc(painter, icon.glyph, disc, icon.colour)


def _style(weight: int | None, heading: bool, align: Align, wrap: bool) -> _Style:
    return _Style(weight or (700 if heading else 400), heading, align, wrap)


def _spell(text: Text, icons: Mapping[str, Icon] | None) -> _Spelt:
    if not icons or isinstance(text, str):
        return _Spelt(str(text))
    letters = ""
    found = []
    for run in text.runs():
        if isinstance(run, IconToken) and run.icon in icons:
            letters += str(run.number)
            found.append((len(letters), icons[run.icon]))
            letters += _ICON_ROOM
        else:
            letters += str(run)
    return _Spelt(letters, tuple(found))


@lru_cache(1024)
def _fit(text: _Spelt, preferred: int, style: _Style, width: float, height: float, elide: bool) -> _Block:
    for size in range(preferred, theme.MIN_TEXT, -1):
        if (block := _lay_out(text, size, style, width, False)).fits(width, height):
            return block
    for share in NARROWINGS:
        if (block := _lay_out_narrowed(text, style, width, share)).fits(width, height):
            return block
    block = _lay_out(text, theme.MIN_TEXT, style, width, True)
    if elide and not block.fits(width, height):
        kept = 0
        too_many = len(text.letters)
        while too_many - kept > 1:
            middle = (kept + too_many) // 2
            if _lay_out(text.cut(middle), theme.MIN_TEXT, style, width, True).fits(width, height):
                kept = middle
            else:
                too_many = middle
        return _lay_out(text.cut(kept), theme.MIN_TEXT, style, width, True)._replace(cut_short=True)
    return block if elide else _lay_out(text, theme.MIN_TEXT, style, width, False)


def _lay_out_narrowed(text: _Spelt, style: _Style, width: float, share: float) -> _Block:
    return _lay_out(text, theme.MIN_TEXT, style, width / share, False).narrowed(share)


@lru_cache(512)
def _lay_out(text: _Spelt, size: int, style: _Style, width: float, split_words: bool) -> _Block:
    # Qt counts in UTF-16.
    icons = {len(text.letters[:at].encode("utf-16-le", "replace")) // 2: icon for at, icon in text.icons}
    font = theme.font(size, style.weight, heading=style.heading)
    layout = QTextLayout(text.letters.replace("\n", "\u2028"), font)
    layout.setCacheEnabled(True)
    option = QTextOption(_ALIGN[style.align] | Qt.AlignmentFlag.AlignAbsolute)
    modes = QTextOption.WrapMode
    wrapping = modes.WrapAtWordBoundaryOrAnywhere if split_words else modes.WordWrap
    option.setWrapMode(wrapping if style.wrap else modes.NoWrap)
    option.setUseDesignMetrics(True)
    layout.setTextOption(option)
    layout.setFormats([_unseen(start) for start in icons])
    pitch = size * _LEADING
    baseline = (pitch + QFontMetricsF(font).capHeight()) / 2
    bounds = QRectF()
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width + _SLACK / 2)
        top = line.lineNumber() * pitch
        line.setPosition(QPointF(0, top + baseline - line.ascent()))
        bounds |= QRectF(line.naturalTextRect().left(), top, line.naturalTextWidth(), pitch)
    layout.endLayout()
    return _Block(
        layout, size, bounds, [(_icon_centre(layout, at, pitch), icon) for at, icon in icons.items()]
    )


def _unseen(start: int) -> QTextLayout.FormatRange:
    # PySide takes milliseconds over this class, and the title screen has no use for it.
    from PySide6.QtGui import QTextCharFormat

    clear = QTextCharFormat()
    clear.setForeground(Qt.GlobalColor.transparent)
    span = QTextLayout.FormatRange()
    span.start = start
    span.length = len(_ICON_ROOM)
    span.format = clear
    return span


def _icon_centre(layout: QTextLayout, start: int, pitch: float) -> QPointF:
    line = layout.lineForTextPosition(start + 2)
    x, _ = cast("tuple[float, int]", line.cursorToX(start + 2))
    return QPointF(x, (line.lineNumber() + 0.5) * pitch)
