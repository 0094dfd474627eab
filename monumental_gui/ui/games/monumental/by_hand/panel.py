"""The panel: the text above the resources, and the other steps beside them."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from monumental_gui.games.monumental.actions.by_hand import HandQuestion
from monumental_gui.ui.games.monumental.by_hand import rows
from monumental_gui.ui.games.monumental.situation import Situation
from monumental_gui.ui.kit import (
    ButtonRow,
    ButtonSpot,
    Item,
    Label,
    Layer,
    Row,
    RowModel,
    Spot,
    cell,
    draw_chip,
    draw_panel,
    draw_text,
    inset,
    theme,
)
from monumental_gui.ui.kit.scene.buttons import RepeatingButton

_WIDTH = 640
_MOST_HEIGHT = 200
_PAD = 10
_GAP = 5
_HEADING = 22
_STEPS = 140
_STOCK = 26
_STEPPER = 26


class _WordingSpot(Spot[Row]):
    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_panel(painter, rect, theme.PARCHMENT, 6)
        draw_text(painter, self.row.name, inset(rect, 8, 2), 16, theme.INK, align="centre", elide=True)


class _StockSpot(Spot[rows.StockRow]):
    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_chip(painter, self.row.chip, rect)


class _StepperSpot(RepeatingButton):
    radius = 6.0

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_panel(painter, rect, theme.RAISED if self.can_choose else theme.WELL, self.radius)
        super().draw(painter, rect)


class HandPanel(Item):
    """It lies over the display, so that the map, the city and whatever is drawn stay in view."""

    solid = True
    floats = True

    def __init__(self) -> None:
        super().__init__()
        self._wording = RowModel[Row]()
        self._stocks = RowModel[rows.StockRow]()
        self._steppers = RowModel[ButtonRow]()
        self._steps = RowModel[ButtonRow]()
        self._heading = self.add(Label(size=14, colour=theme.ACCENT, weight=600, elide=True))
        self.add(Layer(self._wording, _WordingSpot, lambda row, index: self._wording_place()))
        self._stock_layer: Layer[rows.StockRow] = self.add(Layer(self._stocks, _StockSpot, self._stock_place))
        self.add(Layer(self._steppers, _StepperSpot, self._stepper_place))
        self._step_layer: Layer[ButtonRow] = self.add(Layer(self._steps, ButtonSpot, self._step_place))
        self.hide()

    def set_room(self, room: QRectF) -> None:
        """It keeps to the right, next to the column."""
        self.set_place(QRectF(room.right() - _WIDTH, room.top(), _WIDTH, min(room.height(), _MOST_HEIGHT)))

    def present(self, situation: Situation) -> None:
        question = situation.question
        if not isinstance(question, HandQuestion):
            self.hide()
            return
        self._heading.set_text(rows.heading(situation, question))
        self._wording.set_rows([rows.wording_row(situation, question)])
        self._stocks.set_rows(list(rows.stock_rows(situation, question)))
        resources = situation.rules.resources
        self._steppers.set_rows(
            [row for resource in resources for row in rows.stepper_rows(situation, question, resource)]
        )
        self._steps.set_rows(list(rows.step_rows(situation, question)))
        if not self.isVisible():
            self.show()
            if stage := self.stage:
                stage.attention.lead_into(self)

    def lay_out(self) -> None:
        room = self._left()
        self._heading.set_place(QRectF(room.left(), room.top() - 4, room.width(), _HEADING))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_panel(painter, rect, theme.PANEL, 12, border=theme.ACCENT, border_width=2, shadow=True)

    def _left(self) -> QRectF:
        return inset(self.rect, _PAD).adjusted(0, 0, -_STEPS - _PAD, 0)

    def _wording_place(self) -> QRectF:
        return self._left().adjusted(0, _HEADING - 2, 0, -_STOCK - _STEPPER - 2 - _GAP)

    def _stock_place(self, row: Row, index: int) -> QRectF:
        line = self._left()
        line.setTop(self._wording_place().bottom() + _GAP)
        return cell(line, index, self._stock_layer.count, _STOCK, _GAP)

    def _stepper_place(self, row: ButtonRow, index: int) -> QRectF:
        """Under its resource: plus at the right, and minus at the left."""
        resource, is_minus = divmod(index, 2)
        above = self._stock_place(row, resource)
        width = above.width() / 2 - 1
        return QRectF(
            above.left() if is_minus else above.right() - width, above.bottom() + 2, width, _STEPPER
        )

    def _step_place(self, row: ButtonRow, index: int) -> QRectF:
        room = inset(self.rect, _PAD)
        room.setLeft(room.right() - _STEPS)
        return cell(room, index, 1, (room.height() + _GAP) / self._step_layer.count - _GAP, _GAP)
