"""What is said beside the map: how fair its starts are, and its faults."""

from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter

from monumental_gui.engine.words import paragraph, plural, tr, trn
from monumental_gui.games.monumental.maps.fairness import Fairness, fairness_of
from monumental_gui.games.monumental.maps.survey import MapFault, Survey
from monumental_gui.ui.games.monumental.painter.coats import colour_of
from monumental_gui.ui.kit import draw_disc, draw_panel, draw_text, inset, theme
from monumental_gui.ui.kit.phrases import in_a_row, side_by_side
from monumental_gui.ui.kit.widgets.form import Panel, column, dress_within
from monumental_gui.ui.kit.widgets.form_labels import Paragraph, Picture, heading
from monumental_gui.ui.screens.workshop.fault_lines import FaultLines

_BAR_HEIGHT = 23
_FIGURE_WIDTH = 50


class FairnessPanel(Panel):
    def __init__(self) -> None:
        self.size_line = Paragraph(size=14, colour=theme.PARCHMENT, height=20)
        self._bars = Picture()
        self.verdict = Paragraph(size=15, weight=600)
        self._remarks = Paragraph(size=13)
        parts = (
            heading(tr("Fairness of the starts")),
            self.size_line,
            self._bars,
            self.verdict,
            self._remarks,
        )
        super().__init__(column(*parts, gap=6, margins=8))

    def present(self, survey: Survey) -> None:
        board = survey.board
        fairness = fairness_of(board) if survey.holds_together else None
        seats = plural("{n} seat", "{n} seats", len(board.capitals))
        provinces = plural("{n} Province", "{n} Provinces", len(board.provinces))
        self.size_line.show_text(side_by_side([seats, provinces, fairness.room.value if fairness else ""]))
        shares = fairness.shares if fairness else ()
        if (height := len(shares) * _BAR_HEIGHT) != self._bars.property("line_height"):
            self._bars.setProperty("line_height", height)
            self._bars.setVisible(bool(shares))
            dress_within(self)
        self._bars.show_drawing(shares, partial(_draw_bars, shares))
        self._bars.setAccessibleName(in_a_row(map(_percent, shares)))
        self._show_verdict(fairness)

    def _show_verdict(self, fairness: Fairness | None) -> None:
        if fairness is None:
            self.verdict.colour = theme.MUTED
            self.verdict.show_text(tr("The starts are compared once the map holds together."))
        else:
            self.verdict.colour = theme.GOOD if fairness.is_fair else theme.ACCENT
            self.verdict.show_text(fairness.verdict)
        self._remarks.show_text(paragraph(fairness.remarks if fairness else ()))


class FaultPanel(Panel):
    # The hexagons of a fault that the player has picked.
    chosen = Signal(object)

    def __init__(self) -> None:
        self._faults: list[MapFault] = []
        self._verdict = Paragraph(size=15, weight=600, height=22)
        self.lines = FaultLines("map:faults")
        parts = column(self._verdict, self.lines, None, margins=8)
        parts.setStretch(1, 100)
        super().__init__(parts)
        self.lines.chosen.connect(self._choose)

    def present(self, survey: Survey) -> None:
        self._faults = survey.faults
        errors = sum(not fault.is_warning for fault in survey.faults)
        mend = trn("Mend {n} fault before you play.", "Mend {n} faults before you play.", errors)
        self._verdict.colour = theme.WARNING if errors else theme.GOOD
        self._verdict.show_text(mend.format(n=errors) if errors else tr("The map can be played."))
        self.lines.show_lines([(str(fault.text), fault.is_warning) for fault in survey.faults])

    def go_to_first(self) -> None:
        if self._faults:
            self.lines.setCurrentRow(0)
            self.lines.setFocus()
            self._choose(0)

    def _choose(self, at: int) -> None:
        self.chosen.emit(self._faults[at].places)


def _percent(share: float) -> str:
    return tr("{n}%").format(n=round(100 * share))


def _draw_bars(shares: tuple[float, ...], painter: QPainter, rect: QRectF) -> None:
    for seat, share in enumerate(shares, 1):
        line = QRectF(0, (seat - 1) * _BAR_HEIGHT + 1, rect.width(), _BAR_HEIGHT - 3)
        disc = QRectF(1, line.top(), line.height(), line.height())
        draw_disc(painter, f"mdi6.numeric-{seat}", disc, colour_of(seat), border=theme.WHITE)
        track = inset(line, 0, 3).adjusted(disc.right() + 6, 0, -_FIGURE_WIDTH, 0)
        draw_panel(painter, track, theme.WELL, 4)
        draw_panel(painter, track.adjusted(0, 0, (share - 1) * track.width(), 0), colour_of(seat), 4)
        draw_text(painter, _percent(share), line, 13, align="right", wrap=False)
