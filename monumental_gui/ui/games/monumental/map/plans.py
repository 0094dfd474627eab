"""A move that is being considered: arrows from where its pieces come, and a label with its price."""

from collections import Counter
from math import inf
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPainterPathStroker, QPolygonF

from monumental_gui.engine.words import Text, listed, message
from monumental_gui.games.monumental.actions.conquest import Proposal
from monumental_gui.games.monumental.actions.explorers import Walk
from monumental_gui.games.monumental.actions.movement import March
from monumental_gui.games.monumental.model.board import Board, Tile, TileId
from monumental_gui.games.monumental.model.picks import PickTile
from monumental_gui.games.monumental.model.resources import Bundle
from monumental_gui.ui.games.monumental.map.hardships import hardships
from monumental_gui.ui.games.monumental.map.terrain import HEIGHT, Grid
from monumental_gui.ui.games.monumental.situation import Situation
from monumental_gui.ui.kit import (
    Chip,
    Item,
    centred,
    draw_chip,
    draw_outline,
    draw_panel,
    draw_text,
    inset,
    measure_text,
    theme,
)
from monumental_gui.ui.kit.paint.chips import chip_width

_LABEL_TEXT = 14
_CHIP = 18
_HEAD = 13


class Plan(NamedTuple):
    goal: TileId
    # Each tile that pieces leave, with a chip that counts them.
    sources: tuple[tuple[TileId, Chip], ...]
    label: Text


def plan_for(situation: Situation, tile: Tile, proposal: Proposal | None) -> Plan | None:
    """What a click on the tile would set in motion."""
    question = situation.question
    if question is None:
        return None
    colour = situation.seats[question.seat].colour
    place = tile.id.upper()
    notes = hardships(situation, tile.id, proposal)
    if proposal:
        counts = Counter(source for source, _ in proposal.army)
        sources = tuple((source, Chip("pieces/soldier", colour, count)) for source, count in counts.items())
        label = _priced(situation, message("Conquer {tile}", tile=place), proposal.price)
        return Plan(tile.id, sources, _noted(label, notes))
    if isinstance(question, March | Walk) and PickTile(tile.id) in situation.options(PickTile):
        if isinstance(question, March):
            source = question.source, Chip("pieces/soldier", colour)
        else:
            source = (
                situation.state.players[question.seat].explorers[question.explorer],
                Chip("pieces/explorer", colour),
            )
        price = question.price(situation.game, tile.id)
        label = _priced(situation, message("Move to {tile}", tile=place), price)
        return Plan(tile.id, (source,), _noted(label, notes))
    return None


def _noted(label: Text, notes: list[Text]) -> Text:
    return message("{plan} ({notes})", plan=label, notes=listed(notes)) if notes else label


def _priced(situation: Situation, deed: Text, price: Bundle) -> Text:
    if not any(price.values()):
        return deed
    # Translators: "Conquer B2 · 3 Military".
    return message(
        "{deed} · {price}", deed=deed, price=listed(chip.words for chip in situation.payment(price))
    )


class PlanItem(Item):
    """Lies in the world, and paints in its coordinates."""

    floats = True

    def __init__(self, board: Board) -> None:
        super().__init__()
        self._board = board
        self.plan: Plan | None = None
        self._arcs: list[tuple[QPainterPath, Chip]] = []
        self._label = QRectF()
        self.hide()

    def present(self, plan: Plan | None, grid: Grid, in_view: QRectF) -> None:
        self.plan = plan
        self.setVisible(plan is not None)
        if plan is None:
            return
        goal = grid.centre(self._board.tiles[plan.goal])
        self._arcs = [
            (_arc(grid.centre(self._board.tiles[source]), goal), chip) for source, chip in plan.sources
        ]
        self._label = self._label_place(plan, goal, inset(in_view, 3))
        place = QRectF(self._label)
        for arc, _ in self._arcs:
            place |= inset(arc.boundingRect(), -_CHIP)
        self.set_place(place)
        self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        if self.plan is None:
            return
        painter.translate(-self.place.topLeft())
        for arc, _ in self._arcs:
            arrow = _arrow(arc)
            draw_outline(painter, arrow, theme.faded(theme.TABLE, 0.85), 2.6)
            painter.fillPath(arrow, QColor(theme.GLOW))
        for arc, chip in self._arcs:
            draw_chip(
                painter,
                chip,
                centred(arc.pointAtPercent(0.4), chip_width(chip, _CHIP), _CHIP),
                border=theme.GLOW,
            )
        draw_panel(painter, self._label, theme.TABLE, inf, border=theme.GLOW, shadow=True)
        draw_text(
            painter,
            self.plan.label,
            self._label,
            _LABEL_TEXT,
            theme.GLOW,
            weight=600,
            align="centre",
            wrap=False,
        )

    def _label_place(self, plan: Plan, goal: QPointF, room: QRectF) -> QRectF:
        """Over the goal or under it, whichever is in view and hides the least of the arrows."""
        size = measure_text(plan.label, _LABEL_TEXT, weight=600)
        width, height = size.width() + 22, size.height() + 8
        x = max(room.left() + width / 2, min(room.right() - width / 2, goal.x()))
        places = [
            centred(QPointF(x, goal.y() + way * (HEIGHT + height) / 2), width, height) for way in (-0.9, 1)
        ]

        def faults(place: QRectF) -> tuple[bool, int]:
            points = (arc.pointAtPercent(step / 6) for arc, _ in self._arcs for step in range(7))
            return not room.contains(place), sum(map(inset(place, -8).contains, points))

        return min(places, key=faults)


def _arc(source: QPointF, goal: QPointF) -> QPainterPath:
    """It bows upward, as a thrown thing would."""
    way = QLineF(source, goal)
    start = way.pointAt(12 / way.length()) + QPointF(0, -14)
    end = way.pointAt(1 - 12 / way.length()) + QPointF(0, -6)
    path = QPainterPath(start)
    sideways = 14 if abs(way.dx()) < 1 else 0
    path.quadTo((start + end) / 2 + QPointF(sideways, -min(46, 14 + abs(way.dx()) * 0.2)), end)
    return path


def _arrow(arc: QPainterPath) -> QPainterPath:
    neck = arc.percentAtLength(arc.length() - _HEAD)
    shaft = QPainterPath()
    shaft.addPolygon(QPolygonF([arc.pointAtPercent(neck * step / 24) for step in range(25)]))
    stroker = QPainterPathStroker()
    stroker.setWidth(4.5)
    point = QLineF(arc.pointAtPercent(neck), arc.pointAtPercent(1))
    barb = QPointF(point.dy(), -point.dx()) * 0.62
    head = QPainterPath()
    head.addPolygon(QPolygonF([point.p1() + barb, point.p2(), point.p1() - barb, point.p1() + barb]))
    return stroker.createStroke(shaft).united(head)
