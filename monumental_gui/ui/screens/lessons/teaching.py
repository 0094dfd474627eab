"""Begins and resumes lessons, and asks for the tables that they are played at."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from monumental_gui.ui.screens.lessons.coach import BACK, Coach
from monumental_gui.ui.screens.lessons.course import Course
from monumental_gui.ui.screens.lessons.lesson import Lesson, lessons
from monumental_gui.ui.screens.lessons.opening import begin
from monumental_gui.ui.screens.lessons.progress import left_lessons
from monumental_gui.ui.table.screen import TableScreen


def course_at(table: TableScreen | None) -> Course | None:
    return table.guide.course if table and isinstance(table.guide, Coach) else None


class Teacher(QObject):
    table_wanted = Signal(object, object)  # A match, and what to call with its new table.
    return_wanted = Signal()  # The lesson that was asked for waits at the open table.
    lessons_wanted = Signal()
    finished = Signal(object)  # The match, which is now an ordinary one.

    def resume(self, id: str, open_table: TableScreen | None) -> None:
        """Goes on with a lesson where it was left, or else from its first step."""
        course = course_at(open_table)
        lesson = next((lesson for lesson in lessons() if lesson.id == id), None)
        if lesson is None:
            self.lessons_wanted.emit()
        elif course and course.lesson == lesson:
            self.return_wanted.emit()
        elif left := left_lessons().get(id):
            self.teach(begin(lesson, left.step, left.choices))
        else:
            self.restart(lesson)

    def restart(self, lesson: Lesson) -> None:
        self.teach(begin(lesson))

    def teach(self, course: Course, *, focus_back: bool = False) -> None:
        def coach(table: TableScreen) -> None:
            finish = partial(self.finished.emit, course.match)
            rewind = partial(self._rewind, table, course)
            Coach(table, course, leave=self.lessons_wanted.emit, finish=finish, rewind=rewind)
            if focus_back:
                table.focus(BACK)

        self.table_wanted.emit(course.match, coach)

    def _rewind(self, table: TableScreen, course: Course, number: int) -> None:
        """Undo stops at whatever was revealed, so the lesson is played anew up to that step."""
        by_keys = table.attention.focused is not None
        self.teach(begin(course.lesson, number, course.choices), focus_back=by_keys)
