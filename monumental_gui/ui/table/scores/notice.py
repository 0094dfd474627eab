"""Tells that a lead has changed hands. It carries meaning, so it also shows with animations off."""

from collections import deque
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QTimer
from PySide6.QtGui import QPainter

from monumental_gui.ui.kit import Item, centred, draw_disc, draw_panel, draw_text, motion, theme, tr
from monumental_gui.ui.table.contract import SeatLook
from monumental_gui.ui.table.scoreboard import Column

_READING_MS = 3200
# More would still be told when the next player is long at work.
_MOST_WAITING = 2


class LeadChange(NamedTuple):
    look: SeatLook
    # The race, or None for the lead on points.
    column: Column | None

    @property
    def heading(self) -> str:
        if self.column:
            # Translators: a race is what is counted for dominance, such as "Provinces".
            return tr("New leader in {race}").format(race=self.column.name)
        return tr("Now ahead on points")

    @property
    def sentence(self) -> str:
        if self.column:
            return tr("{name} takes the lead in {race}.").format(name=self.look.name, race=self.column.name)
        return tr("{name} is now ahead on points.").format(name=self.look.name)


class Notice(Item):
    """Shows one change after another, each for long enough to be read."""

    floats = True

    def __init__(self) -> None:
        super().__init__()
        self.change: LeadChange | None = None
        self._waiting: deque[LeadChange] = deque(maxlen=_MOST_WAITING)
        self._timer = QTimer(self, singleShot=True, interval=_READING_MS)
        self._timer.timeout.connect(self.show_next)
        self.hide()

    def tell(self, change: LeadChange) -> None:
        if stage := self.stage:
            stage.say(change.sentence)
        # What was still to be told of this lead is no longer true.
        self._waiting = deque((old for old in self._waiting if old.column != change.column), _MOST_WAITING)
        if self.change is None or self.change.column == change.column:
            self._show(change)
        else:
            self._waiting.append(change)

    def show_next(self) -> None:
        if self._waiting:
            self._show(self._waiting.popleft())
        else:
            self.clear()

    def clear(self) -> None:
        self._waiting.clear()
        self._timer.stop()
        self.change = None
        self.hide()

    def _show(self, change: LeadChange) -> None:
        self.change = change
        self.update()
        self.show()
        motion.fade_in(self)
        self._timer.start()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        if (change := self.change) is None:
            return
        draw_panel(painter, rect, theme.PARCHMENT, 8, border=theme.ACCENT, border_width=2)
        line = QRectF(7, 4, rect.width() - 12, 13)
        draw_text(painter, change.heading, line, 13, theme.INK, weight=600, wrap=False, elide=True)
        draw_disc(
            painter, change.look.glyph, centred(QPointF(15, 26), 16), change.look.colour, border=theme.INK
        )
        name = QRectF(27, 18, rect.width() - 32, 16)
        draw_text(painter, change.look.name, name, 16, theme.INK, weight=700, wrap=False, elide=True)
