from datetime import date

import pytest

from monumental_gui.match import Library
from monumental_gui.progress.days import calendar_of
from monumental_gui.ui.kit.scene.audit import stage_texts, text_faults
from monumental_gui.ui.screens.challenges.daily import page
from monumental_gui.ui.screens.records import expert
from tests.match.playing import play
from tests.progress.results import ended, note, under_way
from tests.pseudo_language import pseudo_language, untranslated
from tests.ui import hands
from tests.ui.play import answer, click_all, first_move, message
from tests.ui.screens.challenges.stand_in_expert import scores_41

DAY = date(2027, 1, 30)


@pytest.fixture(autouse=True)
def todays_expert_is_quick(monkeypatch):
    monkeypatch.setattr(page, "today", lambda: DAY)
    monkeypatch.setattr(expert, "play_as_expert", scores_41)


def name(window, key):
    return str(window.stage.spot(key).row.name)


def test_a_first_try_is_resumed_after_midnight_and_an_earlier_save_is_no_second(
    window, monkeypatch, tmp_path
):
    window.show_challenges("daily")
    hands.press(window.stage, "Return")
    match = window.table_screen.match
    match.save(tmp_path / "copy.monumental")
    click_all(window, first_move(window.stage))
    assert calendar_of(Library().progress)[DAY].first_try.id == match.id
    while match.can_undo:
        play(match, 1)
    window.saves.save()
    window.saves.release()

    window.open(tmp_path / "copy.monumental")
    assert "same moves" in message(window).text()
    answer(window, "Cancel")

    monkeypatch.setattr(page, "today", lambda: date(2027, 1, 31))
    window.show_challenges("daily")
    assert name(window, "daily:play") == "Play"
    click_all(window, "day:2027-01-30")
    assert name(window, "daily:play") == "Resume"
    click_all(window, "daily:play")
    assert (window.table_screen.match.id, window.table_screen.match.decisions) == (match.id, match.decisions)


def test_the_experts_score_arrives_from_another_process_once(window, qtbot):
    note(window.saves.library, ended("automa", challenge="daily:2027-01-30"))
    window.show_challenges("daily")
    assert name(window, "daily:play") == "Practise"
    with qtbot.waitSignal(window.saves.recorder.expert_ended, timeout=60_000):
        assert "is playing" in name(window, "daily:expert")
    assert "11 points more" in name(window, "daily:expert")
    assert [score.total for score in Library().progress.expert_scores()] == [41]


def test_the_calendar_shows_results_and_the_streak_but_not_tomorrows_game(window):
    days = [ended("automa", challenge=f"daily:2027-01-{day}", stars=2) for day in (20, 28, 29)]
    note(window.saves.library, under_way(days[0]), *days[1:])
    window.preferences.change(text_scale=1.3)
    window.show_challenges("daily")
    assert name(window, "figure:streak") == "Days in a row: 2"
    assert {"day:2027-01-31", "month:after"}.isdisjoint(hands.choosable(window.stage))
    hands.hover(window.stage, "day:2027-01-29")
    assert "You won with 30 points." in hands.tip_text(window.stage)
    assert text_faults(window.stage) == []
    click_all(window, "month:before")
    assert name(window, "month:name") == "December 2026"


def test_a_click_on_a_ladder_begins_its_next_rung(window):
    note(window.saves.library, ended("automa:3", civ="aztecs"))
    window.preferences.change(text_scale=1.3)
    window.show_challenges("ladder")
    assert name(window, "ladder:aztecs:automa") == "Aztecs. Beaten: Automa, level 3"
    assert text_faults(window.stage) == []
    with pseudo_language():
        window.stage.page.refresh()
        assert (
            untranslated(
                text.text for text in stage_texts(window.stage) if window.stage.page in text.item.lineage()
            )
            == []
        )
    click_all(window, "ladder:aztecs:automa")
    player, automa = window.table_screen.match.game.setup.seats
    assert (player.civ, automa.kind, automa.level) == ("aztecs", "automa", 4)


@pytest.mark.parametrize(
    ("tab", "line", "play"),
    [("daily", "month:foot", "daily:play"), ("ladder", "ladder:summary", "ladder:egypt:easy")],
)
def test_damaged_records_are_named_and_stop_no_game(window, home, tab, line, play):
    (home / "records.sqlite").write_bytes(b"?" * 999)
    window.show_challenges(tab)
    assert "damaged" in name(window, line)
    assert play in hands.choosable(window.stage)
