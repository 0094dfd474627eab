"""The monuments, each with its picture, its fame track and a lane for each of its two builders."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from monumental_gui.games.antiquity.actions.building import MOST_BUILDERS
from monumental_gui.games.antiquity.model.ruleset import Ruleset
from monumental_gui.ui.games.antiquity import looks
from monumental_gui.ui.games.antiquity.faces import draw_sliver, draw_view
from monumental_gui.ui.games.antiquity.flights import Flights
from monumental_gui.ui.games.antiquity.sites import (
    Builder,
    FameRow,
    LaidRow,
    SiteRow,
    fame_row,
    laid_rows,
    site_row,
)
from monumental_gui.ui.games.antiquity.situation import Situation
from monumental_gui.ui.kit import (
    Chip,
    Item,
    Layer,
    RowModel,
    Spot,
    centred,
    draw_chips,
    draw_disc,
    draw_glyph,
    draw_outline,
    draw_panel,
    draw_text,
    grid,
    inset,
    motion,
    rounded,
    theme,
)

_PAD = 4
_TRACK = 20
_LANE = 33
_EMBLEM = 26
_POINTS = 24
_SLIVER = 21


def _lane(site: QRectF, lane: int) -> QRectF:
    top = site.bottom() - _PAD - _LANE - (1 - lane) * (_LANE + 2)
    return QRectF(site.left() + _PAD, top, site.width() - 2 * _PAD, _LANE)


def _track(site: QRectF) -> QRectF:
    first = _lane(site, 0)
    return QRectF(first.left(), first.top() - _TRACK - 3, first.width(), _TRACK)


class SiteSpot(Spot[SiteRow]):
    draws_offer = False
    lift = 0.0
    radius = 10.0

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        row = self.row
        draw_panel(painter, rect, theme.PANEL, self.radius)
        view = QRectF(_PAD, _PAD, rect.width() - 2 * _PAD, _track(rect).top() - _PAD - 2)
        draw_view(painter, view, row.picture, row.title)
        if row.held:
            corner = QRectF(view.left(), view.top() + 4, view.width() - 4, 20)
            draw_chips(painter, [Chip(looks.CARDS, theme.PARCHMENT, row.held)], corner, "right")
        for lane, builder in enumerate(row.builders):
            _draw_builder(painter, _lane(rect, lane), builder)
        for lane in range(len(row.builders), MOST_BUILDERS):
            draw_panel(painter, _lane(rect, lane), theme.WELL, 6)
        if row.vacancy:
            _draw_vacancy(painter, _lane(rect, len(row.builders)), row.vacancy, row.wanted)
        if row.dimmed:
            painter.fillPath(self.outline(), theme.faded(theme.TABLE, 0.65))


def _draw_vacancy(painter: QPainter, lane: QRectF, words: str, wanted: int) -> None:
    """An empty place for each card that a new builder needs."""
    glyph = "mdi6.account-plus-outline" if wanted else "mdi6.lock-outline"
    draw_glyph(
        painter, glyph, centred(QPointF(lane.left() + _EMBLEM / 2, lane.center().y()), 17), theme.MUTED
    )
    room = lane.adjusted(_EMBLEM, 0, -2, 0)
    pitch = min(_SLIVER + 1, room.width() * 0.42 / max(1, wanted))
    for at in range(wanted):
        place = QRectF(room.left() + at * pitch, room.top() + 3, pitch - 2, room.height() - 6)
        draw_panel(painter, place, theme.PANEL, 3, border=theme.LINE, border_width=1)
    draw_text(painter, words, room.adjusted(wanted * pitch + 4, 0, 0, 0), 12, theme.MUTED, elide=True)


def _draw_builder(painter: QPainter, lane: QRectF, builder: Builder) -> None:
    look = builder.look
    draw_panel(painter, lane, theme.mix(theme.WELL, look.colour, 0.24), 6)
    draw_disc(
        painter, look.glyph, centred(QPointF(lane.left() + _EMBLEM / 2, lane.center().y()), 21), look.colour
    )
    if builder.points:
        room = lane.adjusted(lane.width() - _POINTS, 0, 0, 0)
        draw_text(painter, str(builder.points), room, 16, weight=700, align="centre")


class FameSpot(Spot[FameRow]):
    radius = 4.0

    def row_changed(self, old: FameRow) -> None:
        if self.row.fame > old.fame:
            motion.pulse(self)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        row = self.row
        count = len(self.row.values)
        for fame, (value, cell) in enumerate(zip(row.values, grid(rect, count, count, 2), strict=True), 1):
            if row.fame < fame <= row.promised:
                fill = theme.GOOD
                ink = theme.INK
            elif fame == row.fame:
                fill = theme.ACCENT
                ink = theme.INK
            elif fame < row.fame:
                fill = theme.mix(theme.WELL, theme.ACCENT, 0.3)
                ink = theme.PARCHMENT
            else:
                fill = theme.WELL
                ink = theme.MUTED
            draw_panel(painter, cell, fill, self.radius)
            weight = 700 if ink == theme.INK else 400
            draw_text(painter, value, inset(cell, 0.5, 0), 12, ink, weight=weight, align="centre", wrap=False)


class LaidSpot(Spot[LaidRow]):
    radius = 3.0

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        fate = self.row.fate
        stock = {"": theme.PARCHMENT, "counts": theme.GOOD, "taken": theme.WARNING}[fate]
        draw_sliver(painter, rect, self.row.face, stock)
        if fate:
            draw_outline(painter, rounded(rect, self.radius), theme.WHITE, 1.5)


class MonumentBoard(Item):
    def __init__(self, rules: Ruleset, flights: Flights) -> None:
        super().__init__()
        self._monuments = list(rules.monuments.values())
        self._sites = RowModel[SiteRow]()
        self._fame = RowModel[FameRow]()
        self._laid = RowModel[LaidRow]()
        self._cells: list[QRectF] = []
        self.add(Layer(self._sites, SiteSpot, lambda row, index: self._cells[index]))
        self.add(Layer(self._fame, FameSpot, lambda row, index: _track(self._cells[index])))
        self.add(
            Layer(self._laid, LaidSpot, self._place_laid, origin=flights.origin, destination=flights.goal)
        )

    def site_on_stage(self, monument: str) -> QRectF:
        index = [site.id for site in self._monuments].index(monument)
        return self.to_stage().mapRect(_lane(self._cells[index], 0))

    def present(self, situation: Situation) -> None:
        monuments = self._monuments
        self._sites.set_rows(site_row(situation, monument) for monument in monuments)
        self._fame.set_rows(fame_row(situation, monument) for monument in monuments)
        self._laid.set_rows(
            row for site, monument in enumerate(monuments) for row in laid_rows(situation, site, monument)
        )

    def lay_out(self) -> None:
        self._cells = grid(self.rect, len(self._monuments), math.ceil(len(self._monuments) / 2))

    def _place_laid(self, row: LaidRow, index: int) -> QRectF:
        room = _lane(self._cells[row.site], row.lane).adjusted(_EMBLEM, 2, -_POINTS, -2)
        pitch = min(_SLIVER + 1, room.width() / row.height)
        return QRectF(room.left() + row.depth * pitch, room.top(), pitch - 1.5, room.height())
