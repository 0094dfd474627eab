"""The journey's page, and the ways to it from the title screen."""

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QFileDialog

from monumental_gui import challenges
from monumental_gui.challenges import accepting
from monumental_gui.ui.kit.scene.audit import text_faults
from tests.progress.results import ended, note
from tests.ui import hands
from tests.ui.play import answer, begun, click_all, finished, first_move, message, sit
from tests.ui.screens.challenges.staged import before_the_end, name, pass_the_turn, playing, write


def open_journey(window):
    window.show_title()
    click_all(window, "challenges")


def test_a_stop_tells_what_awaits_and_the_keyboard_starts_it(window, short_campaign):
    open_journey(window)
    assert name(window, "stop:rich") == "Rich. No star yet. Next"
    hands.press(window.stage, "PgDown")
    assert name(window, "briefing:title") == "Far"
    hands.press(window.stage, "PgUp")
    hands.tab_to(window.stage, "stop:poor")
    hands.press(window.stage, "Return")
    assert name(window, "briefing:story") == "The treasury is counted tonight."
    assert name(window, "briefing:star:3") == "Third star. Have 90 Gold. Have 1 Policy"
    assert name(window, "briefing:rules") == "You have 1 turn. Nobody lends."
    assert "as Egypt against Japan (Automa, level 0)" in name(window, "briefing:setup")
    hands.press(window.stage, "Return")
    assert playing(window) == "poor" and "Nobody lends." in str(window.stage.latest_banner.subtitle)


def test_a_stop_that_was_left_goes_on_where_it_was(window, short_campaign):
    left = sit(window, before_the_end("far")).match
    open_journey(window)
    assert name(window, "stop:far").endswith("Under way")
    click_all(window, "briefing:play")
    assert (window.stage.match.id, window.stage.match.decisions) == (left.id, left.decisions)


def test_the_flag_passes_a_stop_that_was_skipped_and_comes_back_for_it(window, short_campaign):
    note(window.saves.library, ended("automa", challenge="rich"), ended("automa", challenge="poor", stars=2))
    open_journey(window)
    assert name(window, "stop:far").endswith("Next")
    assert name(window, "era:classical") == "Classical era, 2 stars of 6"
    note(window.saves.library, ended("automa", challenge="far", stars=1))
    open_journey(window)
    assert name(window, "stop:rich").endswith("Next")


def test_damaged_records_hide_the_stars_and_close_no_stop(window, short_campaign, home):
    (home / "records.sqlite").write_bytes(b"no database" * 99)
    open_journey(window)
    assert "cannot be shown" in name(window, "journey:summary")
    assert window.stage.spot("briefing:play").can_choose


def test_every_stop_of_the_campaign_can_be_clicked_and_fits_the_largest_text(window, largest_text):
    open_journey(window)
    for era in dict.fromkeys(stop.era for stop in challenges.campaign()):
        click_all(window, f"era:{era}")
        assert text_faults(window.stage) == []
        for stop in challenges.campaign():
            if stop.era == era:
                spot = window.stage.spot(f"stop:{stop.id}")
                assert window.stage.item_at(spot.stage_rect.center()) is spot


# A player's own


@pytest.fixture
def untried(monkeypatch):
    """The trial games have their own tests."""
    monkeypatch.setattr(accepting, "_tried", lambda game: ())


def drop(window, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    how = (QPointF(600, 400), Qt.DropAction.CopyAction, data, hands.LEFT, hands.PLAIN)
    QApplication.sendEvent(window.windowHandle(), QDragEnterEvent(*how))
    QApplication.sendEvent(window.windowHandle(), QDropEvent(*how))
    QApplication.processEvents()


def test_a_dropped_challenge_is_played_and_earns_nothing_even_under_a_stops_id(
    window, short_campaign, untried, tmp_path
):
    drop(window, write(tmp_path, "rich", title="<b>Mine</b>"))
    assert name(window, "briefing:title") == "<b>Mine</b>"
    assert "earns no progress" in name(window, "briefing:warning")
    click_all(window, "briefing:play")
    pass_the_turn(window)
    assert "earns no progress" in name(window, "scores:news:0") and not window.stage.spot("scores:next")
    click_all(window, "scores:journey")
    assert "No star yet" in name(window, "stop:rich")


def test_a_bad_challenge_names_its_fault_and_opens_once_it_is_mended(
    window, short_campaign, untried, tmp_path, monkeypatch
):
    path = write(tmp_path, "mine")
    path.write_text(path.read_text().replace("policies =", "polices ="))
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *shown: (str(path), ""))
    open_journey(window)
    click_all(window, "open-own")
    assert all(word in message(window).text() for word in ("mine.toml", "polices", "policies"))
    answer(window, "OK")
    write(tmp_path, "mine")
    click_all(window, "open-own")
    assert name(window, "briefing:title") == "Mine"


# Two clicks


def finish_a_challenge(window):
    sit(window, before_the_end("rich"))
    click_all(window, "goals:retry")
    pass_the_turn(window)


@pytest.mark.parametrize(
    ("last_time", "invitation"),
    [
        (lambda window: sit(window, begun()), "Continue: Monumental, round 1"),
        (lambda window: sit(window, finished(["human", "automa"])), "Rematch. Monumental"),
        (finish_a_challenge, "Next challenge. Poor"),
        (lambda window: note(window.saves.library, ended("automa")), "Next challenge. Rich"),
    ],
    ids=["under way", "finished", "a challenge after giving up one try", "only records"],
)
def test_a_returning_player_makes_a_move_with_the_second_click(
    window, short_campaign, launch, last_time, invitation
):
    last_time(window)
    window.close()
    later = launch()
    first = later.stage.spots()[0].row
    assert first.name.startswith(invitation)
    click_all(later, first.key)
    click_all(later, first_move(later.stage))
    assert later.stage.match.decisions > 0
