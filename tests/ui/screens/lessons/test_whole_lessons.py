"""Every lesson, played to its end by doing only what the coach shows."""

from fnmatch import filter as matching

import pytest
from PySide6.QtWidgets import QApplication

from monumental_gui.ui.kit.scene.audit import text_faults
from tests.ui import hands
from tests.ui.games.monumental.play import by_keys
from tests.ui.screens.lessons.play import IDS, gestures, start, title, under_arrows


@pytest.mark.parametrize("id", IDS)
def test_a_lesson_is_played_to_its_end_by_mouse_and_every_step_is_in_plain_view(window, id):
    window.preferences.change(warn_before_ending=True)
    stage = start(window, id)
    steps, seen = stage.guide.course.lesson.steps, []
    for step in gestures(stage):
        hands.hover(stage, stage.top_bar.status.stage_rect.center())
        ringed = [spot for spot in stage.spots() if spot.marked]
        assert text_faults(stage) == []
        for pattern in step.point:
            assert matching([str(spot.row.key) for spot in ringed], pattern), (step.title, pattern)
        for spot in (*ringed, *map(stage.spot, under_arrows(stage))):
            assert not spot.stage_rect.intersects(stage.guide.card.stage_rect), (step.title, spot.row.key)
        seen.append(step.title)
    assert list(dict.fromkeys(seen)) == [step.title for step in steps]
    assert stage.session.adviser.worker is None
    assert stage.moment.live
    stage.match.game.check()


def test_the_first_lesson_is_played_by_keys_alone_through_the_automas_steps(window):
    window.preferences.change(pace="step")
    window.title_screen.fill()
    for _ in ("the title", "the list of lessons"):
        hands.press(window.stage, "Return")
        QApplication.processEvents()
    stage = window.stage

    def act(stage, key):
        if key == "next":
            stage.focus(None)
            hands.press(stage, "Return")
        else:
            by_keys(stage, key)

    titles = [title(stage) for _ in gestures(stage, act)]
    assert "Watch a moment" in titles
    assert stage.match.game.state.players[0].built == ("pyramids",)
