"""The others' turns as they are played: their pace, their sounds and their banners."""

import pytest

from monumental_gui.games.monumental.model import events
from monumental_gui.ui.kit import motion
from monumental_gui.ui.kit.scene import banners
from monumental_gui.ui.kit.scene.audit import stage_texts, text_faults
from monumental_gui.ui.table import playback
from tests.ui import hands
from tests.ui.games.monumental.play import by_mouse
from tests.ui.play import PAIR, SOLO, at_actions, begun, finished, first_move, played_until, sit


def test_a_frame_stays_until_its_beats_are_over(window, qtbot, monkeypatch):
    for time in ("GLANCE_MS", "LETTER_MS", "BREATH_MS"):
        monkeypatch.setattr(playback, time, 0)
    window.preferences.change(pace="normal")
    screen = sit(window, at_actions())

    def linger():
        with screen.director.beat():
            screen.director.hold(60_000)

    screen.presented.connect(linger)
    screen.gestures.end_turn()
    told = len(screen.moment.events)
    qtbot.wait(30)
    assert len(screen.moment.events) == told
    hands.press(screen, "Space")
    assert len(screen.moment.events) > told


def test_a_click_meant_for_the_playback_does_not_land_on_the_turn_that_has_come(window):
    window.preferences.change(pace="step", decide_for_others=True)
    screen = sit(window, at_actions())
    point = screen.spot("slot:4").stage_rect.center()
    by_mouse(screen, "end-turn")
    hands.click(screen, point)
    screen.session.skip()
    decisions = screen.match.decisions
    hands.click(screen, point)
    assert screen.match.decisions == decisions
    by_mouse(screen, point)
    assert screen.match.decisions > decisions


@pytest.mark.parametrize(
    ("choices", "sound"), [({}, "activate"), ({"seats": ["human", "easy"], "game": "antiquity"}, "card")]
)
def test_ones_own_move_is_heard_and_never_waits(window, qtbot, heard, choices, sound):
    screen = sit(window, begun(**choices))
    motion.set_pace(0.01)
    with screen.director.beat():
        screen.director.hold(60_000)
    heard.clear()
    hands.click(screen, "deck" if choices else first_move(screen))
    assert screen.match.decisions == 1
    qtbot.waitUntil(lambda: heard == [sound])


def test_a_whole_turn_at_once_makes_one_sound(window, qtbot, heard):
    window.preferences.change(decide_for_others=True)
    screen = sit(window, at_actions())
    heard.clear()
    hands.click(screen, "end-turn")
    qtbot.waitUntil(lambda: len(heard) == 1)


def test_a_rivals_card_is_seen_to_fly(window):
    window.preferences.change(pace="step")
    match = played_until(begun(["human", "easy"], game="antiquity"), lambda game: game.state.round == 2)
    screen = sit(window, match)
    by_mouse(screen, "watch-again")
    motion.set_pace(0.01)
    still = len(screen.overlay.parts)
    while not any(
        getattr(event, "seat", 0) and event.type != "turn_started" for event in screen.moment.fresh
    ):
        screen.session.playback.step()
    assert screen.director.busy and len(screen.overlay.parts) > still
    hands.press(screen, "x")
    assert len(screen.overlay.parts) == still


@pytest.mark.parametrize(
    ("event", "title"),
    [(events.EraBegan("medieval"), "The Medieval era"), (events.EndTriggered(8), "The end is near")],
)
@pytest.mark.parametrize("moment", [begun, at_actions])
def test_a_turning_point_is_announced_clear_of_the_map_and_of_what_glows(window, moment, event, title):
    screen = sit(window, moment())
    screen.table.enact(event)
    [banner] = screen.banners.parts
    assert title in [text.text for text in stage_texts(screen) if text.item is banner]
    glowing = [spot for spot in screen.spots() if spot.can_choose and spot.glows]
    assert not any(banner.place.intersects(one.stage_rect) for one in (screen.table.map_view, *glowing))
    assert text_faults(screen) == []


def test_a_key_takes_a_banner_down(window):
    screen = sit(window, begun())
    screen.table.enact(events.EndTriggered(8))
    hands.press(screen, "Right")
    assert screen.banners.parts == []


@pytest.fixture
def impatient(monkeypatch):
    """Banners are read in no time."""
    monkeypatch.setattr(banners, "_LEAST_MS", 1)
    monkeypatch.setattr(banners, "_LETTER_MS", 0)


@pytest.mark.parametrize("kind", ["era_began", "monster_attacked"])
def test_what_a_banner_tells_stays_for_the_next_step_and_the_bar_does_not_repeat_it(
    window, qtbot, impatient, kind
):
    match = finished(SOLO, modules=["monsters:6"])
    log = match.log()
    entry = max(at for at, one in enumerate(log) if one.event.type == kind)
    screen = sit(window, match)
    window.preferences.change(pace="step")
    screen.score_sheet.close()
    screen.session.playback.rerun(
        playback.PlaybackFrame(match.at(log[entry].decision), count) for count in (entry, entry + 1)
    )
    screen.resume()
    hands.press(screen, "Space")
    qtbot.wait(20)
    assert len(screen.banners.parts) == 1 and screen.chronicle.latest.entry == entry
    assert screen.bottom_bar.words.text.endswith("is playing.")
    hands.hover(screen, screen.banners.parts[0].place.center())
    assert screen.banners.parts == []


def test_in_hot_seat_the_banner_leaves_the_display_to_be_read_and_the_bar_still_names_the_player(
    window, qtbot, impatient
):
    screen = sit(window, at_actions(PAIR, names=["Ann", "Bo"]))
    by_mouse(screen, "end-turn")
    assert screen.latest_banner.title == "Bo"
    qtbot.waitUntil(lambda: screen.banners.parts == [])
    assert screen.bottom_bar.words.text.startswith("Bo:")
