"""The list of lessons."""

from collections.abc import Iterator
from functools import partial
from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSizeF, Signal
from PySide6.QtGui import QKeyEvent, QPainter

from monumental_gui.ui.kit import (
    ButtonRow,
    Label,
    Offer,
    Stage,
    Tip,
    centred,
    draw_disc,
    draw_panel,
    draw_picture,
    draw_text,
    theme,
    tr,
    trn,
)
from monumental_gui.ui.kit.scene.buttons import button, call
from monumental_gui.ui.kit.scene.placed import Backdrop, PaintedRow, Placed, PlacedLayer, is_default_key
from monumental_gui.ui.screens.lessons.course import Course
from monumental_gui.ui.screens.lessons.lesson import Lesson, lessons
from monumental_gui.ui.screens.lessons.progress import finished_lessons, left_lessons

_WIDTH = 640
_HEIGHT = 108
_GAP = 14
_HEAD = 110
_FOOT = 50
_AGAIN_WIDTH = 130
_MOST_IN_A_COLUMN = 4


class _Lesson(PaintedRow, frozen=True):
    blurb: str
    portrait: str
    note: str
    suggested: bool
    # Start again lies in its corner.
    unfinished: bool
    finished: bool
    radius = 12

    def draw(self, painter: QPainter, rect: QRectF, hovered: bool) -> None:
        edge = theme.ACCENT if hovered or self.suggested else theme.LINE
        draw_panel(
            painter, rect, theme.RAISED if hovered else theme.PANEL, self.radius, border=edge, shadow=True
        )
        face = QRectF(12, 12, rect.height() - 24, rect.height() - 24)
        draw_picture(painter, self.portrait, face, face.height() / 2, fallback="mdi6.school")
        if self.finished:
            tick = centred(face.bottomRight() - QPointF(10, 10), 26)
            draw_disc(painter, "mdi6.check-bold", tick, theme.GOOD, border=theme.PANEL)
        left, width = face.right() + 16, rect.width() - face.right() - 32
        draw_text(painter, self.note, QRectF(left, 9, width, 17), 13, theme.MUTED, weight=600)
        head = QRectF(left, 26, width - (_AGAIN_WIDTH if self.unfinished else 0), 28)
        draw_text(painter, self.name, head, 21, theme.ACCENT, heading=True, wrap=False)
        draw_text(painter, self.blurb, QRectF(left, 56, width, rect.height() - 62), 14, top=True)


class LessonsScreen(Stage):
    lesson_wanted = Signal(str)  # Where it was left.
    restart_wanted = Signal(object)  # A lesson, from its first step.
    left = Signal()

    def __init__(self, course: Course | None) -> None:
        """`course` is the one that waits at the window's table."""
        super().__init__()
        self._lessons = lessons()
        # By id, the step at which each unfinished lesson goes on. The last was played last.
        self._steps = {left.id: left.step for left in sorted(left_lessons().values(), key=lambda at: at.time)}
        if course and course.number > 1:
            self._steps.pop(course.lesson.id, None)
            self._steps[course.lesson.id] = course.number
        listed = [lesson.id for lesson in self._lessons]
        unfinished = [id for id in reversed(self._steps) if id in listed]
        self._finished = finished_lessons()
        untaken = [id for id in listed if id not in self._finished]
        self._suggested = next(iter(unfinished or untaken or listed), None)
        self._backdrop = self.add(Backdrop(0.55))
        self._heading = self.add(Label(tr("Learn to play"), 44, theme.ACCENT, heading=True, align="centre"))
        about = tr("Each lesson is a real game with a coach at your side. When it is over, you may play on.")
        self._about = self.add(Label(about, 16, align="centre"))
        self._layer = self.add(PlacedLayer())
        self.setAccessibleName(tr("Lessons"))
        self.laid_out.connect(self._place)
        self.chosen.connect(call)
        self.cancelled.connect(self.left)
        self._place(self.logical_size)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_default_key(self, event) and self._suggested:
            self.activate(self._layer.spots[f"lesson:{self._suggested}"])
        else:
            super().keyPressEvent(event)

    def _place(self, size: QSizeF) -> None:
        room = QRectF(QPointF(), size)
        columns = ceil(len(self._lessons) / _MOST_IN_A_COLUMN) or 1
        rows = ceil(len(self._lessons) / columns)
        width = min(columns * (_WIDTH + _GAP) - _GAP, room.width() - 2 * _GAP)
        height = rows * (_HEIGHT + _GAP)
        top = (room.height() - _HEAD - height - _FOOT) / 2
        self._backdrop.set_place(room)
        self._heading.set_place(QRectF(0, top, room.width(), 60))
        self._about.set_place(QRectF(0, top + 60, room.width(), 28))
        grid = QRectF(room.center().x() - width / 2, top + _HEAD, width, height)
        self._layer.present(self._things(grid, rows, columns))

    def _things(self, grid: QRectF, rows: int, columns: int) -> Iterator[Placed]:
        pitch = (grid.width() + _GAP) / columns
        for number, lesson in enumerate(self._lessons):
            column, row = divmod(number, rows)
            corner = grid.topLeft() + QPointF(column * pitch, row * (_HEIGHT + _GAP))
            place = QRectF(corner, QSizeF(pitch - _GAP, _HEIGHT))
            if step := self._steps.get(lesson.id):
                note = tr("Go on from step {n} of {count}").format(n=step, count=len(lesson.steps))
                yield self._row(lesson, note), place
                again = QRectF(place.right() - _AGAIN_WIDTH - 10, place.top() + 10, _AGAIN_WIDTH, 32)
                yield self._again(lesson), again
            elif lesson.id in self._finished:
                yield self._row(lesson, tr("You have finished this lesson")), place
            else:
                note = trn("About {n} minute", "About {n} minutes", lesson.minutes).format(n=lesson.minutes)
                yield self._row(lesson, note), place
        back = QRectF(grid.center().x() - 70, grid.bottom() + 6, 140, 40)
        yield button("back", tr("Back"), self.left.emit), back

    def _row(self, lesson: Lesson, note: str) -> _Lesson:
        looks = (
            tr(lesson.blurb),
            lesson.portrait,
            note,
            lesson.id == self._suggested,
            lesson.id in self._steps,
            lesson.id in self._finished,
        )
        offer = Offer((partial(self.lesson_wanted.emit, lesson.id),))
        return _Lesson(f"lesson:{lesson.id}", tr(lesson.title), *looks, offer=offer, tip=Tip(lines=(note,)))

    def _again(self, lesson: Lesson) -> ButtonRow:
        return button(
            f"lesson-again:{lesson.id}",
            tr("Start again"),
            partial(self.restart_wanted.emit, lesson),
            glyph="mdi6.restart",
            tip=tr("Begin “{lesson}” from its first step.").format(lesson=tr(lesson.title)),
        )
