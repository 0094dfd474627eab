"""The tip that is drawn beside a hovered or focused spot."""

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from monumental_gui.engine.words import Text, tr
from monumental_gui.ui.kit.models.rows import Offer, Tip
from monumental_gui.ui.kit.paint import theme
from monumental_gui.ui.kit.paint.art import draw_glyph
from monumental_gui.ui.kit.paint.chips import chip_width, draw_chips
from monumental_gui.ui.kit.paint.shapes import draw_panel, inset
from monumental_gui.ui.kit.paint.text import draw_text, measure_text
from monumental_gui.ui.kit.phrases import in_a_row
from monumental_gui.ui.kit.scene.item import Item

ENDS_UNDO_GLYPH = "mdi6.lock"
_PAD = 11
_GAP = 5
_CLEARANCE = 10
_INDENT = 20
_TITLE = 15
_TEXT = 14
_CHIP = 22


def describe(tip: Tip | None, offer: Offer | None, name: Text = "") -> str:
    """A tip in words alone, for screen readers and ordinary tooltips. `name` has been read out before it."""
    tip = tip or Tip()
    picture = "" if str(tip.picture_words) in str(name) else tip.picture_words
    notes = (text for text, _, _ in _notes(offer))
    said = f"{name} {tip.picture_words}"
    lines = (line for line in tip.lines if str(line) not in said)
    parts = (picture, tip.title, *lines, _chips_in_words(tip), *notes)
    return "\n".join(str(part) for part in parts if part)


def _chips_in_words(tip: Tip) -> str:
    amounts = in_a_row(chip.words or str(chip.number) for chip in tip.chips)
    if amounts and tip.chips_label:
        return tr("{label}: {amounts}").format(label=tip.chips_label, amounts=amounts)
    return amounts


def _notes(offer: Offer | None) -> list[tuple[Text, str, str]]:
    """What the offer adds to a tip: text, glyph and colour."""
    if offer is None:
        return []
    warns = offer.ends_undo and (offer.choices or offer.alternative)
    notes: list[tuple[Text, str, str]] = [
        (offer.verb, "mdi6.cursor-default-click", theme.GLOW)
        if offer.choices
        else (offer.why_not, "mdi6.cancel", theme.WARNING),
        (offer.alternative_verb if offer.alternative else "", "mdi6.mouse", theme.GLOW),
        (tr("This cannot be undone.") if warns else "", ENDS_UNDO_GLYPH, theme.WARNING),
    ]
    return [note for note in notes if note[0]]


class TipItem(Item):
    """The stage has one, and moves it from spot to spot."""

    margin = 0.0
    floats = True

    def __init__(self) -> None:
        super().__init__()
        self.tip = Tip()
        self.offer: Offer | None = None
        self._column = 0.0
        self.hide()

    def present(self, tip: Tip | None, offer: Offer | None, beside: QRectF, within: QRectF) -> None:
        """Show the tip inside one rectangle and clear of another; hide if there is nothing to say."""
        # The same function may give another reason by now.
        offer = offer and replace(offer, reason=offer.why_not)
        if (wanted := (tip or Tip(), offer)) != (self.tip, self.offer):
            self.tip, self.offer = wanted
            self.update()
        self._column = self._natural_width()
        self.setVisible(self._column > 0)
        if not self._column:
            return
        size = QSizeF(self._column + 2 * _PAD, self._flow(None, QPointF()) + 2 * _PAD)
        self.set_place(_beside(size, inset(beside, -_CLEARANCE), inset(within, 4)))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_panel(painter, rect, "#0f1922", 9, border=theme.ACCENT, border_width=1)
        self._flow(painter, QPointF(_PAD, _PAD))
        if self.tip.picture:
            painter.translate((rect.width() - self.tip.picture_size[0]) / 2, _PAD)
            self.tip.picture(painter, QRectF(0, 0, *self.tip.picture_size))

    def _natural_width(self) -> float:
        tip = self.tip
        picture = tip.picture_size[0] if tip.picture else 0
        widest = max(200, picture) if picture else theme.scaled(290)
        widths = [
            picture,
            measure_text(tip.title, _TITLE, widest, heading=self._title_is_heading()).width(),
            *(measure_text(line, _TEXT, widest).width() for line in tip.lines),
            *(
                measure_text(text, _TEXT, widest - _INDENT).width() + _INDENT
                for text, _, _ in _notes(self.offer)
            ),
            self._label_width() + sum(chip_width(chip, _CHIP) + 3 for chip in tip.chips),
        ]
        return max(widths) + 1 if any(widths) else 0

    def _title_is_heading(self) -> bool:
        return "1" not in str(self.tip.title)  # Cinzel's 1 looks like I.

    def _label_width(self) -> float:
        label = self.tip.chips_label
        return measure_text(label, _TEXT).width() + 8 if label and self.tip.chips else 0

    def _flow(self, painter: QPainter | None, corner: QPointF) -> float:
        """Run down the column of text, drawing it if there is a painter, and return its height."""
        tip = self.tip
        y = corner.y()

        def paragraph(text: Text, size: int, colour: str, indent: float = 0, heading: bool = False) -> float:
            width = self._column - indent
            height = measure_text(text, size, width, heading=heading).height()
            if painter:
                box = QRectF(corner.x() + indent, y, width, height)
                draw_text(painter, text, box, size, colour, heading=heading, elide=True)
            return height + _GAP if text else 0

        if tip.picture:
            y += tip.picture_size[1] + _GAP + 3
        y += paragraph(tip.title, _TITLE, theme.ACCENT, heading=self._title_is_heading())
        for line in tip.lines:
            y += paragraph(line, _TEXT, theme.PARCHMENT)
        if tip.chips:
            if painter:
                row = QRectF(corner.x(), y + 1, self._column, _CHIP)
                draw_text(painter, tip.chips_label, row, _TEXT, theme.MUTED)
                draw_chips(painter, tip.chips, row.adjusted(self._label_width(), 0, 0, 0))
            y += _CHIP + _GAP + 3
        for text, glyph, colour in _notes(self.offer):
            if painter:
                draw_glyph(painter, glyph, QRectF(corner.x(), y, 15, theme.scaled(_TEXT) + 2), colour)
            y += paragraph(text, _TEXT, colour, _INDENT)
        return y - corner.y() - _GAP


def _beside(size: QSizeF, spot: QRectF, within: QRectF) -> QRectF:
    width, height = size.width(), size.height()
    x, y = spot.center().x() - width / 2, spot.center().y() - height / 2
    above = (x, spot.top() - height)
    below = (x, spot.bottom())
    left, right = (spot.left() - width, y), (spot.right(), y)
    # Things along an edge have their neighbours along it too, so the tip opens towards the middle.
    across = abs(spot.center().x() / within.width() - 0.5) > abs(spot.center().y() / within.height() - 0.5)
    sideways = [left, right] if spot.center().x() > within.center().x() else [right, left]
    upright = [above, below] if spot.center().y() > within.center().y() else [below, above]
    places = [
        QRectF(
            max(within.left(), min(x, within.right() - width)),
            max(within.top(), min(y, within.bottom() - height)),
            width,
            height,
        )
        for x, y in (sideways + upright if across else upright + sideways)
    ]
    return min(places, key=lambda place: round((place & spot).width() * (place & spot).height()))
