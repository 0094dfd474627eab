"""Over the hand: the actions left, and what a Score action pays in each symbol."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from monumental_gui.games.antiquity import (
    SYMBOL_NAMES,
    SYMBOLS,
    Symbol,
    actions_this_turn,
    has_paid,
    preview_score,
)
from monumental_gui.ui.games.antiquity import keys, looks
from monumental_gui.ui.games.antiquity.situation import Situation
from monumental_gui.ui.kit import (
    Chip,
    Row,
    Spot,
    Tip,
    centred,
    draw_chip,
    draw_panel,
    draw_text,
    motion,
    theme,
    tr,
    trn,
)

_PIP = 18


class ActionsRow(Row, frozen=True):
    left: int
    total: int
    # Of the seat whose turn it is.
    colour: str


class ActionsSpot(Spot[ActionsRow]):
    radius = 12.0

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        row = self.row
        draw_panel(painter, rect, theme.WELL, self.radius)
        pitch = min(_PIP, rect.width() * 0.46 / row.total)
        first = rect.right() - 5 - pitch * row.total
        draw_text(painter, row.name, QRectF(10, 0, first - 10, rect.height()), 13, weight=600, wrap=False)
        for pip in range(row.total):
            disc = centred(QPointF(first + pitch * (pip + 0.5), rect.center().y()), pitch - 4)
            fill, border = (row.colour, theme.PARCHMENT) if pip < row.left else (theme.WELL, theme.LINE)
            draw_panel(painter, disc, fill, _PIP, border=border)


class PayRow(Row, frozen=True):
    chip: Chip
    chosen: bool


class PaySpot(Spot[PayRow]):
    radius = 12.0

    def row_changed(self, old: PayRow) -> None:
        if old.chip != self.row.chip:
            motion.pulse(self)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_chip(painter, self.row.chip, rect, border=theme.WHITE if self.row.chosen else None)


def actions_row(situation: Situation) -> ActionsRow:
    state = situation.state
    left = state.actions_left
    about = tr("Each action is a Draw, a Build, an Extend or a Score. A history takes the whole turn.")
    return ActionsRow(
        keys.ACTIONS_LEFT,
        trn("{n} action left", "{n} actions left", left).format(n=left),
        left,
        actions_this_turn(situation.game),
        situation.seats[state.active].colour,
        tip=Tip(lines=(about,)),
        topic=looks.rules_topic("Your turn"),
    )


def pay_rows(situation: Situation) -> list[PayRow]:
    return (
        []
        if situation.viewer is None
        else [_pay_row(situation, situation.viewer, symbol) for symbol in SYMBOLS]
    )


def _pay_row(situation: Situation, seat: int, symbol: Symbol) -> PayRow:
    points = preview_score(situation.game, seat, symbol).points
    cards = situation.rules.cards
    name = trn(
        "Scoring the {symbol} brings you {n} point.", "Scoring the {symbol} brings you {n} points.", points
    ).format(n=points, symbol=SYMBOL_NAMES[symbol])
    return PayRow(
        keys.symbol(symbol),
        name,
        Chip(*looks.SYMBOL_ICONS[symbol], points),
        situation.score is not None and cards[min(situation.selected)].symbol == symbol,
        tip=Tip(lines=(name, _what_counts(situation, seat, symbol))),
        topic=looks.rules_topic("A monument turn"),
    )


def _what_counts(situation: Situation, seat: int, symbol: Symbol) -> str:
    if has_paid(situation.game, seat, symbol):
        return tr("This symbol has paid you already, and in the duel each pays only once.")
    if situation.rules.is_duel:
        return tr("Every card with that symbol in your monuments counts, but in the duel it pays only once.")
    return tr("Every card with that symbol in your monuments counts.")
