"""Opens a lesson in the main window."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from monumental_gui.ui.screens.lessons.coach import BACK, Coach
from monumental_gui.ui.screens.lessons.course import Course
from monumental_gui.ui.screens.lessons.lesson import lessons
from monumental_gui.ui.screens.lessons.opening import begin
from monumental_gui.ui.screens.lessons.progress import left_lessons

if TYPE_CHECKING:
    from monumental_gui.ui.app.window import MainWindow
    from monumental_gui.ui.table.screen import TableScreen


def open_course(window: MainWindow) -> Course | None:
    """That of the window's table, in view or waiting."""
    guide = window.table_screen and window.table_screen.guide
    return guide.course if isinstance(guide, Coach) else None


def resume(window: MainWindow, id: str) -> None:
    """Goes on with a lesson where it was left, or else from its first step."""
    course = open_course(window)
    lesson = next((lesson for lesson in lessons() if lesson.id == id), None)
    if lesson is None:
        window.learn()
    elif course and course.lesson == lesson:
        window.return_to_table()
    elif left := left_lessons().get(id):
        teach(window, begin(lesson, left.step, left.choices))
    else:
        teach(window, begin(lesson))


def teach(window: MainWindow, course: Course) -> None:
    def coach(screen: TableScreen) -> None:
        finish = partial(window.keeper.keep, course.match)
        Coach(screen, course, leave=window.learn, finish=finish, rewind=partial(_rewind, window, course))

    window.play(course.match, coach)


def _rewind(window: MainWindow, course: Course, number: int) -> None:
    """Undo stops at whatever was revealed, so the lesson is played anew up to that step."""
    by_keys = window.stage.attention.focused is not None
    teach(window, begin(course.lesson, number, course.choices))
    if by_keys:
        window.stage.focus(BACK)
