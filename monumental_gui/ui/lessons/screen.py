"""The list of lessons."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QKeyEvent, QPainter

from monumental_gui.ui.buttons import button, call
from monumental_gui.ui.kit import Label, Offer, Stage, draw_panel, draw_picture, draw_text, theme, tr
from monumental_gui.ui.lessons.coach import Coach
from monumental_gui.ui.lessons.lesson import Lesson, lessons
from monumental_gui.ui.lessons.opening import begin
from monumental_gui.ui.page import Backdrop, Face, Page, Placed, is_default_key

if TYPE_CHECKING:
    from monumental_gui.ui.table.screen import TableScreen
    from monumental_gui.ui.window import MainWindow

_WIDTH = 680
_PITCH = 116
_HEAD = 110


def teach(window: MainWindow, lesson: Lesson) -> None:
    def coach(screen: TableScreen) -> None:
        Coach(screen, lesson, window.learn, partial(window.keeper.keep, screen.match))

    window.play(begin(lesson), coach)


class _Lesson(Face, frozen=True):
    blurb: str
    portrait: str
    note: str
    suggested: bool
    radius = 12

    def draw(self, painter: QPainter, rect: QRectF, hovered: bool) -> None:
        edge = theme.ACCENT if hovered or self.suggested else theme.LINE
        draw_panel(
            painter, rect, theme.RAISED if hovered else theme.PANEL, self.radius, border=edge, shadow=True
        )
        face = QRectF(12, 12, rect.height() - 24, rect.height() - 24)
        draw_picture(painter, self.portrait, face, face.height() / 2, fallback="mdi6.school")
        left, width = face.right() + 16, rect.width() - face.right() - 32
        draw_text(painter, self.note, QRectF(left, 9, width, 17), 13, theme.MUTED, weight=600)
        draw_text(painter, self.name, QRectF(left, 26, width, 28), 21, theme.ACCENT, heading=True, wrap=False)
        draw_text(painter, self.blurb, QRectF(left, 56, width, rect.height() - 62), 14, top=True)


class LessonsScreen(Stage):
    def __init__(self, window: MainWindow, back: Callable[[], object]) -> None:
        super().__init__()
        self._window, self._back, self._lessons = window, back, lessons()
        guide = window.table_screen and window.table_screen.guide
        self._course = guide.course if isinstance(guide, Coach) else None
        # The one under way, or else the first.
        self._suggested = self._course.lesson if self._course else next(iter(self._lessons), None)
        self._backdrop = self.add(Backdrop(0.55))
        self._heading = self.add(Label(tr("Learn to play"), 44, theme.ACCENT, heading=True, align="centre"))
        about = tr("Each lesson is a real game with a coach at your side. When it is over, you may play on.")
        self._about = self.add(Label(about, 16, align="centre"))
        self._page = self.add(Page())
        self.setAccessibleName(tr("Lessons"))
        self.laid_out.connect(self._place)
        self.chosen.connect(call)
        self.cancelled.connect(back)
        self._place(self.logical_size)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_default_key(self, event) and self._suggested:
            self.activate(self._page.spots[f"lesson:{self._suggested.id}"])
        else:
            super().keyPressEvent(event)

    def _place(self, size: QSizeF) -> None:
        room = QRectF(QPointF(), size)
        top = (room.height() - _HEAD - _PITCH * len(self._lessons) - 50) / 2
        self._backdrop.set_place(room)
        self._heading.set_place(QRectF(0, top, room.width(), 60))
        self._about.set_place(QRectF(0, top + 60, room.width(), 28))
        self._page.present(
            self._things(QRectF(room.center().x() - _WIDTH / 2, top + _HEAD, _WIDTH, _PITCH - 12))
        )

    def _things(self, place: QRectF) -> Iterator[Placed]:
        for lesson in self._lessons:
            start = partial(teach, self._window, lesson)
            if self._course and self._course.lesson == lesson:
                note = tr("Go on from step {n} of {count}").format(
                    n=self._course.number, count=len(lesson.steps)
                )
                yield self._row(lesson, note, self._window.return_to_table), place
                again = button("lesson-again", tr("Start again"), start, glyph="mdi6.restart")
                yield again, QRectF(place.right() + 12, place.center().y() - 20, 150, 40)
            else:
                yield self._row(lesson, tr("About {n} minutes").format(n=lesson.minutes), start), place
            place = place.translated(0, _PITCH)
        yield (
            button("back", tr("Back"), self._back),
            QRectF(place.center().x() - 70, place.top() + 6, 140, 40),
        )

    def _row(self, lesson: Lesson, note: str, act: Callable[[], object]) -> _Lesson:
        looks = (tr(lesson.blurb), lesson.portrait, note, lesson == self._suggested)
        return _Lesson(f"lesson:{lesson.id}", tr(lesson.title), *looks, offer=Offer((act,)))
