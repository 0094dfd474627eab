"""The card on which the coach speaks."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from monumental_gui.ui.kit import (
    CHOOSING_KEYS,
    ButtonRow,
    ButtonSpot,
    Item,
    Layer,
    RowModel,
    draw_panel,
    draw_picture,
    draw_text,
    inset,
    measure_text,
    theme,
)

_PAD = 10
_PORTRAIT = 44
_TEXT = 15
_BUTTON = 30
_BUTTON_GAP = 6
# Of the card's width. Each button keeps its place from step to step.
_BUTTON_SHARES = (0.31, 0.29, 0.4)
_TASK_PAD = 6
_FAINT = theme.mix(theme.PARCHMENT, theme.INK, 0.2)


class Speech(NamedTuple):
    title: str = ""
    text: str = ""
    task: str = ""
    progress: str = ""
    share_done: float = 0


class CoachCard(Item):
    solid = True
    floats = True
    radius = 10.0

    def __init__(self, portrait: str) -> None:
        super().__init__()
        self.speech = Speech()
        self._portrait = portrait
        self._buttons = RowModel[ButtonRow]()
        self._layer = self.add(Layer(self._buttons, ButtonSpot, self._place_button))
        # Over the table, and under its sheets.
        self.setZValue(50)

    def present(self, speech: Speech, buttons: Sequence[ButtonRow]) -> None:
        if speech != self.speech:
            self.speech = speech
            self.update()
        self._buttons.set_rows(buttons)

    def height_for(self, width: float) -> float:
        text = measure_text(self.speech.text, _TEXT, width - 2 * _PAD).height()
        return 2 * _PAD + _PORTRAIT + text + self._task_height(width) + _BUTTON + 28

    def lay_out(self) -> None:
        self._layer.lay_out()

    def on_key(self, key: int) -> bool:
        """Enter, while nothing has the focus, stands for the main button."""
        main = next((spot for spot in self._layer.spots.values() if spot.row.look == "primary"), None)
        if key in CHOOSING_KEYS and main and (stage := self.stage):
            stage.activate(main)
            return True
        return False

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        speech = self.speech
        body = inset(rect, _PAD)
        draw_panel(
            painter, rect, theme.PARCHMENT, self.radius, border=theme.ACCENT, border_width=2, shadow=True
        )
        portrait = QRectF(_PAD, _PAD, _PORTRAIT, _PORTRAIT)
        draw_panel(painter, inset(portrait, -2), theme.ACCENT, _PORTRAIT)
        draw_picture(painter, self._portrait, portrait, _PORTRAIT / 2, fallback="mdi6.school")
        head = QRectF(portrait.right() + 9, _PAD - 2, body.width() - _PORTRAIT - 9, 34)
        draw_text(painter, speech.title, head, 15, theme.INK, heading=True)
        self._draw_progress(painter, QRectF(head.left(), head.bottom(), head.width(), 14))
        task = QRectF(body.left(), 0, body.width(), self._task_height(rect.width()))
        task.moveBottom(body.bottom() - _BUTTON - 7)
        text = QRectF(body.left(), portrait.bottom() + 8, body.width(), task.top() - portrait.bottom() - 12)
        draw_text(painter, speech.text, text, _TEXT, theme.INK, top=True)
        if speech.task:
            draw_panel(painter, task, theme.PANEL, 7)
            draw_text(painter, speech.task, inset(task, _TASK_PAD + 2, 2), _TEXT, theme.GLOW, weight=600)

    def _draw_progress(self, painter: QPainter, line: QRectF) -> None:
        taken = draw_text(painter, self.speech.progress, line, 11, theme.INK, align="right")
        bar = QRectF(line.left(), line.center().y() - 2.5, taken.left() - line.left() - 7, 5)
        draw_panel(painter, bar, _FAINT)
        bar.setWidth(max(bar.height(), bar.width() * self.speech.share_done))
        draw_panel(painter, bar, theme.mix(theme.ACCENT, theme.INK, 0.35))

    def _task_height(self, width: float) -> float:
        room = width - 2 * (_PAD + _TASK_PAD + 2)
        task = self.speech.task
        return measure_text(task, _TEXT, room, weight=600).height() + 2 * _TASK_PAD if task else 0

    def _place_button(self, row: ButtonRow, index: int) -> QRectF:
        strip = inset(self.rect, _PAD)
        strip.setTop(strip.bottom() - _BUTTON)
        room = strip.width() - _BUTTON_GAP * (len(_BUTTON_SHARES) - 1)
        left = strip.left() + room * sum(_BUTTON_SHARES[:index]) + _BUTTON_GAP * index
        return QRectF(left, strip.top(), room * _BUTTON_SHARES[index], _BUTTON)
