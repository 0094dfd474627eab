import pytest
from PIL import Image
from PySide6.QtCore import QPointF

from monumental_gui.ui.app.screenshot import take_screenshot
from tests.ui import hands
from tests.ui.play import answer, begun, finished, played_until, sit


@pytest.fixture
def screen(window):
    return sit(window, played_until(begun(), lambda game: game.state.round == 3))


def shows(screen, at):
    return screen.moment.game.digest() == screen.match.at(at).imagined(0, 0).digest()


def test_a_replay_steps_by_decision_and_by_turn_and_changes_nothing(screen):
    before = screen.match.game.digest()
    hands.click(screen, "replay")
    hands.double_click(screen, "step-on")
    assert shows(screen, 2) and not screen.moment.live
    hands.click(screen, "turn-on")
    assert screen.moment.game.state.round > 1 or screen.moment.game.state.active == 1
    hands.press(screen, "End", "Left")
    assert shows(screen, screen.match.decisions - 1)
    hands.press(screen, "Esc")
    assert screen.moment.live and screen.match.game.digest() == before


def test_a_replay_is_scrubbed_by_dragging(screen):
    hands.click(screen, "replay")
    track = screen.bottom_bar.scrubber.stage_rect
    hands.drag(screen, QPointF(track.left() + 8, track.center().y()), track.width() / 2 - 8, 0)
    assert screen.replay.at == pytest.approx(screen.match.decisions / 2, abs=1)
    assert shows(screen, screen.replay.at)


def test_a_log_line_leads_to_its_moment_and_play_goes_on_from_there(window, screen):
    hands.click(screen, "chronicle")
    log, whole = screen.table.log_view, screen.match
    log.scroll_back(25)
    row, box = log.lines[0]
    hands.click(screen, log.to_stage().map(box.center()))
    decision = whole.log()[row.entry].decision
    assert (screen.replay.at, len(screen.moment.events)) == (decision, row.entry + 1)
    hands.click(screen, "play-on")
    answer(window, "Play a copy")
    branch = window.stage.match
    assert branch.free_rewind and branch.game.digest() == whole.at(decision).digest()


def test_the_arrow_keys_reach_a_log_line_and_enter_opens_its_moment(screen):
    log = screen.table.log_view
    hands.click(screen, "chronicle")
    screen.focus("chronicle")
    for _ in range(20):
        if log not in screen.attention.focused.lineage():
            hands.press(screen, "Down")
    hands.press(screen, "PgUp", *["Down"] * 4)
    row = next(row for row, box in log.lines if box == screen.attention.focused.place)
    assert screen.attention.focused.row.name == row.name
    hands.press(screen, "Return")
    assert len(screen.moment.events) == row.entry + 1 and screen.replay.at > 0
    hands.press(screen, "Home")
    assert screen.replay.at == 0


@pytest.mark.parametrize("seats", [["human", "automa", "automa"], ["automa", "automa"]])
def test_each_automas_turn_has_its_own_moment_in_a_replay(window, seats):
    screen = sit(window, played_until(begun(seats), lambda game: game.state.round == 3))
    log = [entry.event for entry in screen.match.log()]
    starts = [entry for entry, event in enumerate(log) if event.type == "turn_started"]
    screen.replay_entry(starts[0])
    for entry in starts[:6]:
        state = screen.moment.game.state
        assert len(screen.moment.events) == entry + 1
        assert (state.round, state.active) == (log[entry].round, log[entry].seat)
        hands.click(screen, "turn-on")
    hands.click(screen, "turn-back")
    assert len(screen.moment.events) == starts[5] + 1


def test_a_screenshot_has_the_size_asked_for_and_touches_no_user_files(tmp_path, home):
    match = finished(["hard", "human"])
    for name, at in (("end.png", None), ("start.png", 0)):
        take_screenshot(match, tmp_path / name, (800, 450), at)
    end, start = (Image.open(tmp_path / name).convert("RGB") for name in ("end.png", "start.png"))
    assert end.size == start.size == (800, 450) and end.tobytes() != start.tobytes()
    assert not home.exists()
