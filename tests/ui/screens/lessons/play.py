"""A pupil who knows no rules, and does only what the coach shows."""

from PySide6.QtCore import QPointF

from monumental_gui.ui.screens.lessons.coach import NEXT
from monumental_gui.ui.screens.lessons.lesson import lessons
from tests.ui import hands
from tests.ui.games.monumental.play import by_mouse

IDS = [lesson.id for lesson in lessons()]


def start(window, id="monumental"):
    window.learn()
    hands.click(window.stage, f"lesson:{id}")
    return window.stage


def title(stage):
    return stage.guide.card.speech.title


def under_arrows(stage):
    """The keys of what can be chosen right below an arrow's tip."""
    places = [arrow.place for arrow in stage.guide.arrows.parts if arrow.isVisible()]
    tips = [QPointF(place.center().x(), place.bottom() - 1) for place in places]
    return [
        spot.row.key
        for spot in stage.spots()
        if spot.can_choose and QPointF(spot.stage_rect.center().x(), spot.stage_rect.top()) in tips
    ]


def gestures(stage, act=by_mouse):
    """Pauses before each: Next if it is there, else what an arrow shows, else what is ringed."""
    tried = set()
    while stage.guide:
        yield (step := stage.guide.course.step)
        ringed = [spot.row.key for spot in stage.spots() if spot.marked and spot.can_choose]
        untried = [key for key in ringed if (step.title, key) not in tried]
        going_on = [key for key in ("next", NEXT) if stage.spot(key)]
        key = [*going_on, *under_arrows(stage)[-1:], *untried][0]
        tried.add((step.title, key))
        act(stage, key)


def go_to(stage, wanted):
    assert any(step.title == wanted for step in gestures(stage))
    return stage
