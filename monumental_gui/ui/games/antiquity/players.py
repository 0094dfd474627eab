"""Each player's unused historians, and the size of their hand."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from monumental_gui.engine.words import plural
from monumental_gui.games.antiquity import historians_at_risk
from monumental_gui.ui.games.antiquity import keys, looks
from monumental_gui.ui.games.antiquity.situation import Situation
from monumental_gui.ui.kit import (
    Layer,
    PanelItem,
    Row,
    RowModel,
    Spot,
    Text,
    Tip,
    centred,
    draw_disc,
    draw_glyph,
    draw_panel,
    draw_text,
    theme,
    tr,
    trn,
)
from monumental_gui.ui.table.contract import SeatLook

_LINE = 29
_QUILLS = 58
_HAND = 44


class PlayerRow(Row, frozen=True):
    look: SeatLook
    cards: int
    historians: int
    dealt: int
    at_risk: bool


class PlayerSpot(Spot[PlayerRow]):
    def draw(self, painter: QPainter, rect: QRectF) -> None:
        row = self.row
        middle = rect.center().y()
        draw_panel(painter, rect, theme.WELL, self.radius)
        draw_disc(painter, row.look.glyph, centred(QPointF(14, middle), 20), row.look.colour)
        quills = rect.adjusted(rect.width() - _QUILLS - 4, 2, -4, -2)
        hand = QRectF(quills.left() - _HAND, 0, _HAND, rect.height())
        name = QRectF(29, 0, hand.left() - 32, rect.height())
        draw_text(painter, row.look.name, name, 13, weight=600, wrap=False, elide=True)
        draw_glyph(painter, looks.CARDS, centred(QPointF(hand.left() + 8, middle), 16), theme.MUTED)
        draw_text(painter, str(row.cards), hand.adjusted(19, 0, 0, 0), 14, weight=600)
        if row.at_risk:
            draw_panel(painter, quills, theme.WARNING, 6)
        unused = theme.INK if row.at_risk else theme.ACCENT
        spent = theme.faded(theme.INK, 0.2) if row.at_risk else theme.RAISED
        for at in range(row.dealt):
            centre = QPointF(quills.left() + quills.width() * (at + 0.5) / row.dealt, middle)
            draw_glyph(
                painter, looks.HISTORIAN, centred(centre, 17), unused if at < row.historians else spent
            )


class PlayersView(PanelItem):
    def __init__(self, seats: int) -> None:
        super().__init__(tr("Players"), tr("Hand and historians"))
        self.natural_height = 39 + _LINE * seats
        self._rows = RowModel[PlayerRow]()
        self.add(Layer(self._rows, PlayerSpot, lambda row, index: self._place_row(index)))

    def seat_on_stage(self, seat: int) -> QRectF:
        return self.to_stage().mapRect(self._place_row(seat))

    def present(self, situation: Situation) -> None:
        self._rows.set_rows(
            _row(situation, seat, score.total) for seat, score in enumerate(situation.game.scores())
        )

    def _place_row(self, seat: int) -> QRectF:
        return QRectF(self.body.left(), self.body.top() + seat * _LINE, self.body.width(), _LINE - 3)


def _row(situation: Situation, seat: int, total: int) -> PlayerRow:
    look = situation.seats[seat]
    held = len(situation.state.players[seat].hand)
    unused = situation.state.players[seat].historians
    at_risk = historians_at_risk(situation.game, seat)
    cards = plural("{n} card", "{n} cards", held)
    name = trn(
        "{name}: {cards} in hand, {n} unused historian",
        "{name}: {cards} in hand, {n} unused historians",
        unused,
    ).format(name=look.name, cards=cards, n=unused)
    lines = (
        plural(
            "{cards} in hand, {n} unused historian.",
            "{cards} in hand, {n} unused historians.",
            unused,
            cards=cards,
        ),
        *_warnings(situation, unused, at_risk=at_risk),
        trn("If the game ended now: {n} point.", "If the game ended now: {n} points.", abs(total)).format(
            n=total
        ),
    )
    return PlayerRow(
        keys.player(seat),
        name,
        look,
        held,
        unused,
        situation.rules.historians,
        at_risk,
        tip=Tip(look.name, lines),
        topic=looks.rules_topic("A historian turn"),
    )


def _warnings(situation: Situation, unused: int, *, at_risk: bool) -> Iterator[Text]:
    if situation.rules.penalty_for(unused):
        yield plural(
            "Each that is still unused at the end costs {n} point.",
            "Each that is still unused at the end costs {n} points.",
            situation.rules.historian_penalty,
        )
    if at_risk and not situation.over:
        yield tr("The deck is running low: few turns are left to use them.")
