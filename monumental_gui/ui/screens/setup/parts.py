"""Steppers, switches and fields."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter
from PySide6.QtWidgets import QLineEdit

from monumental_gui.ui.kit import (
    ENTER_KEYS,
    Stage,
    centred,
    draw_glyph,
    draw_panel,
    draw_text,
    inset,
    theme,
    tr,
)
from monumental_gui.ui.kit.scene.buttons import button
from monumental_gui.ui.kit.scene.page import Face, Page, Placed

T = TypeVar("T")


class _Value(Face, frozen=True):
    text: str

    def draw(self, painter: QPainter, rect: QRectF, hovered: bool) -> None:
        draw_panel(painter, rect, theme.WELL, self.radius)
        draw_text(painter, self.text, inset(rect, 4, 1), 16, weight=600, align="centre", elide=True)


def stepper(
    key: str, what: str, text: str, values: Sequence[T], now: T, pick: Callable[[T], object], place: QRectF
) -> Iterator[Placed]:
    """A value between two arrows, whose keys end in ":back" and ":on". They go round the `values`."""
    side, at = place.height(), values.index(now) if now in values else 0
    for end, step, name, arrow, left in (
        ("back", -1, tr("{what}: previous"), "left", place.left()),
        ("on", 1, tr("{what}: next"), "right", place.right() - side),
    ):
        act = partial(pick, values[(at + step) % len(values)])
        alone = "" if len(values) > 1 else tr("There is no other to choose.")
        row = button(
            f"{key}:{end}", name.format(what=what), act, "icon", f"mdi6.chevron-{arrow}", unless=alone
        )
        yield row, QRectF(left, place.top(), side, side)
    yield _Value(key, f"{what}: {text}", text), inset(place, side + 2, 0)


class Toggle(Face, frozen=True):
    title: str
    blurb: str
    on: bool
    remark: str = ""

    def draw(self, painter: QPainter, rect: QRectF, hovered: bool) -> None:
        if hovered:
            draw_panel(painter, rect, theme.RAISED, self.radius)
        track = QRectF(8, 7, 38, 20)
        draw_panel(
            painter,
            track,
            theme.ACCENT if self.on else theme.WELL,
            10,
            border=None if self.on else theme.LINE,
        )
        knob = centred(QPointF(track.right() - 10 if self.on else track.left() + 10, track.center().y()), 14)
        draw_panel(painter, knob, theme.INK if self.on else theme.MUTED, 7)
        line = QRectF(56, 5, rect.width() - 62, 22)
        remark = draw_text(painter, self.remark, line, 12, theme.GOOD, weight=600, align="right")
        draw_text(painter, self.title, line.adjusted(0, 0, -remark.width(), 0), 15, weight=600)
        below = QRectF(56, 27, line.width(), rect.height() - 28)
        draw_text(painter, self.blurb, below, 13, theme.MUTED, top=True, elide=True)


class Field(Face, frozen=True):
    """Typed text at rest. An `Editor` lies over it while it is being typed."""

    text: str
    placeholder: str

    def draw(self, painter: QPainter, rect: QRectF, hovered: bool) -> None:
        draw_panel(painter, rect, theme.WELL, self.radius, border=theme.MUTED if hovered else theme.RAISED)
        ink = theme.PARCHMENT if self.text else theme.MUTED
        draw_text(painter, self.text or self.placeholder, rect.adjusted(9, 1, -26, -1), 15, ink, elide=True)
        draw_glyph(
            painter, "mdi6.pencil", centred(QPointF(rect.right() - 15, rect.center().y()), 15), theme.MUTED
        )


class Editor(QLineEdit):
    """A real text box, for the sake of input methods, selection and the clipboard."""

    def __init__(self, stage: Stage, page: Page) -> None:
        super().__init__(stage)
        self._stage, self._page = stage, page
        self._before = ""
        self._store: Callable[[str], object] | None = None
        self.setAcceptDrops(False)
        self.textEdited.connect(self._typed)
        stage.laid_out.connect(self.finish)
        self.hide()

    def edit(self, key: str, text: str, longest: int, store: Callable[[str], object]) -> None:
        spot, scale = self._page.spots[key], self._stage.transform().m11()
        self._before, self._store = text, store
        self.setAccessibleName(spot.row.name)
        self.setFont(theme.font(round(theme.scaled(15) * scale)))
        self.setGeometry(self._stage.mapFromScene(spot.stage_rect).boundingRect())
        self.setMaxLength(longest)
        self.setText(text)
        self.selectAll()
        self.show()
        self.setFocus()

    def finish(self) -> None:
        if self._store:
            self._store = None
            self._stage.setFocus()
            self.hide()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._typed(self._before)
            self.finish()
        elif event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.finish()
        # The stage below must not act on any of them.
        event.accept()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() not in (Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason):
            self.finish()

    def focusNextPrevChild(self, forwards: bool) -> bool:
        self.finish()
        return self._stage.attention.tab(forwards)

    def _typed(self, text: str) -> None:
        if self._store:
            self._store(text)
