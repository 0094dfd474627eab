"""Over the hand: the actions left, and what a Score action pays in each symbol."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from monumental_gui.games.antiquity import SYMBOLS, Symbol, preview_score
from monumental_gui.ui.games.antiquity import keys, looks
from monumental_gui.ui.games.antiquity.scene import Scene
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


def actions_row(scene: Scene) -> ActionsRow:
    state = scene.state
    left, total = state.actions_left, scene.rules.numbers.actions + state.actions_bought
    about = tr("Each action is a Draw, a Build, an Extend or a Score. A history takes the whole turn.")
    return ActionsRow(
        keys.ACTIONS_LEFT,
        tr("{actions} left").format(actions=looks.n_actions(left)),
        left,
        total,
        scene.seats[state.active].colour,
        tip=Tip(lines=(about,)),
        topic=looks.rules_topic("Your turn"),
    )


def pay_rows(scene: Scene) -> list[PayRow]:
    return [] if scene.viewer is None else [_pay_row(scene, scene.viewer, symbol) for symbol in SYMBOLS]


def _pay_row(scene: Scene, seat: int, symbol: Symbol) -> PayRow:
    points, cards = preview_score(scene.game, seat, symbol).points, scene.rules.cards
    name = tr("Scoring the {symbol} brings you {points}.").format(
        symbol=looks.symbol_name(symbol), points=looks.n_points(points)
    )
    return PayRow(
        keys.symbol(symbol),
        name,
        Chip(*looks.SYMBOL_ICONS[symbol], points),
        scene.score is not None and cards[min(scene.selected)].symbol == symbol,
        tip=Tip(lines=(name, tr("Every card with that symbol in your monuments counts."))),
        topic=looks.rules_topic("A monument turn"),
    )
