"""What lies beside a city: resources, the Warlord, Policies, the Wonder under construction, kept things."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from monumental_gui.ui.games.monumental.cards.faces import FRAMES
from monumental_gui.ui.games.monumental.cards.spots import CardRow, TabSpot
from monumental_gui.ui.games.monumental.looks import resource_icons
from monumental_gui.ui.games.monumental.player.holding_rows import (
    HoldingRow,
    PolicyRow,
    ResourceRow,
    construction_row,
    kept_rows,
    policy_row,
    policy_words,
    resource_rows,
    warlord_row,
)
from monumental_gui.ui.games.monumental.situation import Situation
from monumental_gui.ui.kit import (
    Item,
    Label,
    Layer,
    RowModel,
    Spot,
    cell,
    centred,
    draw_chip,
    draw_chips,
    draw_disc,
    draw_panel,
    draw_picture,
    draw_text,
    inset,
    motion,
    theme,
    tr,
)
from monumental_gui.ui.kit.paint.chips import chip_width

HEIGHT = 178
_LINE = 33
_DISC = 27


class ResourceSpot(Spot[ResourceRow]):
    def draw(self, painter: QPainter, rect: QRectF) -> None:
        room = rect.adjusted(0, 0, 0, -14)
        # Among many resources a chip is too narrow for its number, unless it is lower too.
        share = min(1, room.width() / chip_width(self.row.chip, room.height()))
        draw_chip(painter, self.row.chip, centred(room.center(), room.width(), room.height() * share))
        label = rect.adjusted(-3, rect.height() - 14, 3, 0)
        draw_text(painter, self.row.label, label, 11, theme.MUTED, align="centre", wrap=False, elide=True)

    def row_changed(self, old: ResourceRow) -> None:
        if old.chip != self.row.chip:
            motion.pulse(self)


class HoldingSpot(Spot[HoldingRow]):
    draws_offer = False
    lift = 0.0

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        row = self.row
        draw_panel(painter, rect, theme.RAISED if row.call else theme.WELL, 8)
        medallion = QRectF(3, 3, rect.height() - 6, rect.height() - 6)
        if row.picture and not row.glyph:
            draw_picture(painter, row.picture, medallion, medallion.width() / 2)
        else:
            draw_disc(painter, row.glyph or "pieces/wonder", medallion, theme.RAISED)
        name = QRectF(medallion.right() + 6, 1, 118, rect.height() - 2)
        if row.call:
            draw_text(painter, row.call, name.adjusted(0, 16, 0, 0), 11, theme.GLOW, weight=600, elide=True)
        title = name.adjusted(0, 0, 0, -14 if row.call else 0)
        draw_text(painter, row.title, title, 13, theme.PARCHMENT, heading=True, elide=True)
        price = draw_chips(painter, row.price, inset(rect, 6, 6), "right")
        room = QRectF(name.right() + 4, 1, price.left() - name.right() - 6, rect.height() - 2)
        draw_text(painter, row.words, room, 12, theme.PARCHMENT, icons=resource_icons(), elide=True)


class PolicySpot(Spot[PolicyRow]):
    draws_offer = False
    radius = _DISC / 2
    lift = 0.0

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colour = FRAMES["policy"].colour if self.row.developed else theme.RAISED
        border = None
        if self.row.developed:
            border = theme.ACCENT if self.row.newest else theme.MUTED
        draw_disc(painter, self.row.glyph, rect, colour, border=border)


class HoldingsView(Item):
    def __init__(self) -> None:
        super().__init__()
        self.resources = RowModel[ResourceRow]()
        self.lines = RowModel[HoldingRow]()
        self.policies = RowModel[PolicyRow]()
        self.kept = RowModel[CardRow]()
        self._resource_layer = self.add(Layer(self.resources, ResourceSpot, self._resource_place))
        self.add(Layer(self.lines, HoldingSpot, lambda row, index: self._line(row.at)))
        self._policy_layer = self.add(Layer(self.policies, PolicySpot, self._policy_place))
        self._policy_words = self.add(Label(size=12, elide=True))
        self._nothing_kept = self.add(Label(size=11, colour=theme.MUTED, align="centre"))
        self._kept_layer = self.add(Layer(self.kept, TabSpot, self._kept_place))

    def _line(self, index: int) -> QRectF:
        return QRectF(0, 44 + index * (_LINE + 3), self.rect.width(), _LINE if index < 3 else 24)

    def _resource_place(self, row: ResourceRow, index: int) -> QRectF:
        return cell(self.rect, index, self._resource_layer.count, 41, 6)

    def _policy_place(self, row: PolicyRow, index: int) -> QRectF:
        step = min(_DISC + 3, 150 / self._policy_layer.count)
        return QRectF(3 + index * step, self._line(1).top() + 3, _DISC, _DISC)

    def _kept_place(self, row: CardRow, index: int) -> QRectF:
        return cell(self._line(3), index, max(3, self._kept_layer.count), 24, 4)

    def lay_out(self) -> None:
        self._policy_words.set_place(self._line(1).adjusted(158, 1, -4, -1))
        self._nothing_kept.set_place(self._line(3))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_panel(painter, self._line(1), theme.WELL, 8)

    def present(self, situation: Situation) -> None:
        self.resources.set_rows(resource_rows(situation))
        self.lines.set_rows([warlord_row(situation), construction_row(situation)])
        self.policies.set_rows(
            policy_row(situation, policy) for policy in situation.rules.civs[situation.shown].policies
        )
        self._policy_words.set_text(policy_words(situation))
        self.kept.set_rows(kept_rows(situation))
        empty = not self._kept_layer.count and situation.game.has_city(situation.shown)
        self._nothing_kept.set_text(
            tr("Cards that you draw and Market tokens will lie here.") if empty else ""
        )
