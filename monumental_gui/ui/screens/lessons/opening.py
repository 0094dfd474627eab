"""Deals a lesson's game with the built-in content, and supplies it so that every step can be paid for."""

from collections.abc import Iterable, Mapping

from monumental_gui import starting
from monumental_gui.content import Content
from monumental_gui.engine import AnyGame, staging
from monumental_gui.match import Match
from monumental_gui.ui.screens.lessons.course import Course
from monumental_gui.ui.screens.lessons.lesson import Lesson, Pattern

# More of a resource than any lesson spends.
_PLENTY = 30


def begin(lesson: Lesson, number: int = 1, choices: Iterable[Pattern] = ()) -> Course:
    """The lesson at that step, reached by these choices of the pupil's."""
    built_in = starting.content_of(lesson.setup.game)
    # Each step back begins the lesson anew, and its rehearsals would come out the same.
    dealt, extras = built_in.derived(("lesson", repr(lesson)), lambda: _rehearsed(lesson, built_in))
    course = _course(lesson, dealt, extras)
    course.play_to(number, choices)
    return course


def _rehearsed(lesson: Lesson, built_in: Content) -> tuple[AnyGame, dict[str, int]]:
    dealt = starting.start(lesson.setup, _content(lesson, built_in))
    return dealt, _least_extras(lesson, dealt)


def _content(lesson: Lesson, built_in: Content) -> Content:
    if not lesson.maps:
        return built_in
    return Content(built_in.data | {"maps": built_in.data["maps"] | lesson.maps})


def _course(lesson: Lesson, dealt: AnyGame, extras: Mapping[str, int]) -> Course:
    return Course(lesson, Match(_staged(dealt, lesson, extras)))


def _staged(dealt: AnyGame, lesson: Lesson, extras: Mapping[str, int]) -> AnyGame:
    """A new game in which no step depends on a shuffle. `extras` are added to the numbers at those paths."""
    state = staging.plain(dealt.dump())
    staging.gather(state, lesson.gather, dealt.rules.content)
    staging.put(state, lesson.put)
    staging.bring(state, lesson.bring)
    staging.put(state, {path: staging.look_up(state, path.split(".")) + n for path, n in extras.items()})
    # As a game already under way, its history starts from this position and not from the seed.
    state["decisions"] += 1
    return dealt.restored(state)


def _least_extras(lesson: Lesson, dealt: AnyGame) -> dict[str, int]:
    """What must be added to each number of `top_up` at today's prices, as rehearsals show."""

    def suffice(extras: Mapping[str, int]) -> bool:
        rehearsal = _course(lesson, dealt, extras)
        rehearsal.play_to(len(lesson.steps))
        return rehearsal.at_end

    if not lesson.top_up or suffice({}):
        return {}
    extras = dict.fromkeys(lesson.top_up, _PLENTY)
    for path in lesson.top_up:
        extras[path] = next((extra for extra in range(_PLENTY) if suffice(extras | {path: extra})), 0)
    return extras
