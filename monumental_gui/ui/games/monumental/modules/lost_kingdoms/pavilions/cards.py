"""A Pavilion's whole card, and the small one at the end of its line."""

from collections.abc import Sequence
from typing import Literal

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from monumental_gui.engine.words import Text, message, paragraph
from monumental_gui.games.monumental.core.ruleset import Ruleset
from monumental_gui.games.monumental.core.vocabulary import Effect
from monumental_gui.games.monumental.effects.drawing import Draw
from monumental_gui.games.monumental.model.resources import words
from monumental_gui.games.monumental.modules.lost_kingdoms.pavilions.cards import Pavilion
from monumental_gui.games.monumental.modules.lost_kingdoms.pavilions.state import numbers_of
from monumental_gui.ui.games.monumental.cards.frames import CardFrame, CardLook
from monumental_gui.ui.games.monumental.cards.painting import SHADE, draw_art, draw_price
from monumental_gui.ui.games.monumental.looks import chips
from monumental_gui.ui.games.monumental.player.line_ends import LineEnds
from monumental_gui.ui.kit import (
    Chip,
    Row,
    Spot,
    draw_chips,
    draw_panel,
    draw_text,
    has_art,
    inset,
    rounded,
    theme,
)
from monumental_gui.ui.kit.paint.chips import chips_width

FRAME = CardFrame(message("Pavilion"), "#96404f", 6)
TOPIC = "lost-kingdoms#The Mughals"
_CHIP = 17
_RIM = 2
_NAME_LINE = 14

Standing = Literal["planned", "raised", "fired", "idle"]


def pavilion_key(pavilion: str) -> str:
    return f"pavilion:{pavilion}"


def face_of(rules: Ruleset, pavilion: Pavilion) -> CardLook:
    picture = pavilion.art("pavilions")
    is_drawn = has_art(picture)
    return CardLook(
        pavilion.title,
        FRAME,
        picture if is_drawn else "backdrops/classical",
        "" if is_drawn else pavilion.glyph,
        paragraph([*pavilion.firing_text(), pavilion.gathering_text(numbers_of(rules))]),
        chips(pavilion.yields),
        chips({"gold": pavilion.price}),
        yield_words=message("Yields {gains}.", gains=words(pavilion.yields)) if pavilion.yields else "",
    )


def effect_chips(effects: Sequence[Effect]) -> tuple[Chip, ...]:
    """There is no room for words. A star stands for what only the whole card can tell."""
    match effects:
        case ():
            return ()
        case (Draw(count),):
            return (Chip("mdi6.cards", theme.RAISED, count),)
    return (Chip("mdi6.star-four-points", theme.RAISED),)


class SiteRow(Row, frozen=True):
    face: CardLook
    line: int
    standing: Standing
    # What it would give if it fired now, and the Gold that waits on it.
    gives: tuple[Chip, ...]
    gathered: tuple[Chip, ...]


class SiteSpot(Spot[SiteRow]):
    """Upright at the end of a row, and on its side under a column."""

    radius = FRAME.radius
    draws_offer = False

    def tip_avoids(self) -> QRectF:
        """The city and its other sites."""
        return next(item for item in self.lineage() if isinstance(item, LineEnds)).stage_rect

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        row = self.row
        ground = {"planned": theme.WELL, "fired": theme.ACCENT}.get(row.standing, FRAME.colour)
        draw_panel(painter, rect, ground, self.radius)
        is_upright = rect.height() > rect.width()
        band = QRectF(1, 1, rect.width() - 2, _NAME_LINE * (2 if is_upright else 1))
        ink = theme.MUTED if row.standing == "planned" else theme.ink_on(ground)
        _draw_band(painter, row.face.name, band, ink)
        art = inset(rect, _RIM)
        art.setTop(band.bottom())
        draw_art(painter, art, row.face, self.radius - _RIM)
        if row.standing in ("planned", "idle"):
            draw_panel(painter, art, SHADE, self.radius - _RIM)
        _draw_gains(painter, row.gives, inset(art, 1))
        if row.standing == "planned":
            draw_price(painter, row.face.costs, art.bottomLeft())
            dashes = QPen(QColor(theme.MUTED), 1, Qt.PenStyle.DashLine)
            painter.strokePath(rounded(inset(rect, 0.5), self.radius), dashes)
        else:
            foot = QRectF(art.bottomLeft() + QPointF(1, -_CHIP - 1), art.bottomRight() - QPointF(1, 1))
            draw_chips(painter, _signed(row.gathered), foot, border=theme.INK)


def _draw_band(painter: QPainter, name: Text, band: QRectF, ink: str) -> None:
    if band.height() > _NAME_LINE:
        draw_text(painter, name, band, theme.MIN_TEXT, ink, weight=600, align="centre", elide=True)
    else:
        draw_text(painter, name, band, theme.MIN_TEXT, ink, weight=600, align="centre", elide=True)


def _draw_gains(painter: QPainter, gains: Sequence[Chip], art: QRectF) -> None:
    """At the top right, side by side if they fit, and else one under another."""
    signed = _signed(gains)
    fits = chips_width(signed, _CHIP) <= art.width()
    line = QRectF(art.left(), art.top(), art.width(), _CHIP)
    for shown in [signed] if fits else [[chip] for chip in signed]:
        if line.bottom() <= art.bottom():
            draw_chips(painter, shown, line, "right", border=theme.faded(theme.WHITE, 0.85))
        line.translate(0, _CHIP + 1)


def _signed(gains: Sequence[Chip]) -> list[Chip]:
    return [chip._replace(number=f"+{chip.number}") if chip.number != "" else chip for chip in gains]
