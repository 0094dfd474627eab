import multiprocessing

from PySide6.QtCore import QTimer

from monumental_gui import catalog
from monumental_gui.games.monumental.model.picks import PickTile
from monumental_gui.rivals import Advice, advise
from monumental_gui.ui.table.adviser import Adviser
from tests.ui import hands
from tests.ui.play import PAIR, answer, at_actions, begun, message, said, sit

PATIENCE = 30_000


def test_a_rival_plays_in_another_process_as_it_would_in_this_one(window, qtbot):
    match = begun(["easy", "human"], game="antiquity")
    expected = match.game.clone()
    while expected.decision.seat == 0:
        for option in advise(expected, "easy").choices:
            expected.choose(option)
    screen = sit(window, match)
    assert "is thinking" in said(screen) and len(multiprocessing.active_children()) == 1
    # The first process dies before it has answered.
    screen.session.adviser.worker.process.kill()
    qtbot.waitUntil(lambda: screen.moment.live, timeout=PATIENCE)
    assert match.game.digest() == expected.digest()


def test_undo_drops_a_rivals_work_and_its_process(window):
    match = at_actions(["human", "hard"], free_rewind=True)
    screen, before = sit(window, match), match.game.digest()
    hands.click(screen, "end-turn")
    assert screen.session.adviser.busy
    hands.click(screen, "undo")
    assert multiprocessing.active_children() == []
    assert screen.moment.live and match.game.digest() == before


def test_a_new_game_drops_a_rivals_work_and_its_process(window):
    sit(window, begun(["hard", "human"]))
    hands.press(window, "Ctrl+N")
    assert multiprocessing.active_children() == []


def test_a_hint_rings_the_move_and_gives_its_reason_until_esc(window, qtbot):
    match = begun()
    screen = sit(window, match)
    hands.click(screen, "hint")
    qtbot.waitUntil(lambda: screen.session.hint is not None, timeout=PATIENCE)
    marked = [spot for spot in screen.spots() if spot.marked]
    assert [spot.row.offer.choices for spot in marked] == [screen.session.hint.choices]
    assert str(screen.session.hint.why) in said(screen) and match.decisions == 0
    hands.press(screen, "Esc")
    assert not any(spot.marked for spot in screen.spots())


def test_a_rival_that_cannot_think_moves_at_random_and_says_so(window, qtbot, monkeypatch):
    def refuse(serve, name):
        raise OSError("no more processes")

    monkeypatch.setattr("monumental_gui.ui.table.adviser.Spawned", refuse)
    screen = sit(window, begun(["hard", "human"]))
    qtbot.waitUntil(lambda: screen.moment.live, timeout=PATIENCE)
    assert "moved at random" in said(screen)


def test_a_seat_is_handed_to_a_rival_and_taken_back(window):
    screen = sit(window, begun(PAIR, names=["R&B", "Bo"]))

    def hand_to(kind):
        window.menus.seats.aboutToShow.emit()
        seat = window.menus.seats.actions()[0]
        assert seat.text() == "R&&B"
        next(action for action in seat.menu().actions() if action.text() == str(kind.title)).trigger()

    hand_to(catalog.RIVALS[0])
    assert "earns no stars" in message(window).text()
    answer(window, "Cancel")
    assert screen.match.aided == () and screen.moment.live
    hand_to(catalog.RIVALS[0])
    answer(window, "Hand it over")
    assert (screen.moment.seats[0].role, screen.moment.live) == ("Easy rival", False)
    hand_to(catalog.HUMAN)
    assert screen.moment.live and multiprocessing.active_children() == []


def test_a_rivals_city_is_on_show_while_it_plays_and_ones_own_is_a_click_away(window, qtbot):
    window.preferences.change(pace="step")
    screen = sit(window, at_actions(["human", "easy"]))
    hands.click(screen, "end-turn")
    assert screen.moment.inspected == 0
    hands.click(screen, "next")
    qtbot.waitUntil(lambda: screen.session.playing_back, timeout=PATIENCE)
    assert screen.moment.inspected == 1 and any(row.dimmed for row in screen.table.realm.city.slots.rows)
    hands.click(screen, "seat:0")
    assert screen.moment.inspected == 0
    hands.press(screen, "Esc")
    assert screen.moment.inspected == 1
    hands.click(screen, "skip")
    qtbot.waitUntil(lambda: screen.moment.live, timeout=PATIENCE)
    assert screen.moment.inspected == 0


def test_a_rival_whose_move_is_refused_does_not_hold_up_the_game(window, qtbot, monkeypatch):
    def misadvise(adviser, game, level, listener):
        QTimer.singleShot(0, adviser, lambda: listener(Advice((PickTile("nowhere"),), "")))

    monkeypatch.setattr(Adviser, "ask", misadvise)
    screen = sit(window, begun(["hard", "human"]))
    qtbot.waitUntil(lambda: screen.moment.live, timeout=PATIENCE)
    assert "not on offer" in said(screen)
