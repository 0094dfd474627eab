import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QFileDialog

from monumental_gui import Match
from monumental_gui.ui.app.window import MainWindow
from monumental_gui.ui.kit.scene.audit import text_faults
from tests.ui import hands
from tests.ui.play import (
    ODD_NAMES,
    PAIR,
    answer,
    begun,
    click_all,
    finished,
    first_move,
    message,
    played_until,
    sit,
)


@pytest.fixture
def pick(monkeypatch):
    """Says which file the player picks in the system's dialog."""

    def pick(path):
        for dialog in ("getOpenFileName", "getSaveFileName"):
            monkeypatch.setattr(QFileDialog, dialog, lambda *shown: (str(path), ""))

    return pick


def test_continue_resumes_at_the_very_question(window, qtbot):
    match = played_until(begun(PAIR), lambda game: game.decision.kind == "muster")
    sit(window, match)
    window.close()
    later = hands.show(qtbot, MainWindow(), 1366, 768)
    qtbot.waitUntil(lambda: later.stage.spot("continue") is not None)
    hands.click(later.stage, "continue")
    assert later.stage.match.game.decision == match.game.decision
    assert later.stage.match.game.digest() == match.game.digest()
    later.close()


def test_every_decision_is_saved(window):
    screen = sit(window, begun())
    hands.click(screen, first_move(screen))
    [listing] = window.saves.recent()
    assert Match.load(listing.path).game.digest() == screen.match.game.digest()


def test_save_as_then_open_and_the_recent_menu(window, tmp_path, pick):
    match = sit(window, begun(names=["<b>R&B</b>", ""])).match
    pick(tmp_path / "mine")
    hands.press(window, "Ctrl+S")
    sit(window, begun(seed=9))
    pick(tmp_path / "mine.monumental")
    hands.press(window, "Ctrl+O")
    assert window.stage.match.game.digest() == match.game.digest()
    window.menus.recent.aboutToShow.emit()
    [_, entry] = [action for action in window.menus.recent.actions() if "<b>R&&B</b>" in action.text()]
    before = window.stage
    entry.trigger()
    assert window.stage is not before and window.stage.match.id == match.id


def test_a_dropped_file_opens(window, tmp_path, qtbot):
    match, data = begun(), QMimeData()
    match.save(tmp_path / "a.monumental")
    data.setUrls([QUrl.fromLocalFile(tmp_path / "a.monumental")])
    how = (Qt.DropAction.CopyAction, data, hands.LEFT, hands.PLAIN)
    QApplication.sendEvent(window.windowHandle(), QDragEnterEvent(QPointF(600, 400), *how))
    QApplication.sendEvent(window.windowHandle(), QDropEvent(QPointF(600, 400), *how))
    qtbot.waitUntil(lambda: window.table_in_view is not None)
    assert window.stage.match.id == match.id


@pytest.mark.parametrize("content", [b"", b"\x89PNG", b'{"a": 1}'])
def test_a_bad_file_is_named_left_alone_and_costs_no_game(window, tmp_path, content):
    screen, path = sit(window, begun()), tmp_path / "&lt;b&gt;bad.monumental"
    path.write_bytes(content)
    window.open(path)
    assert str(path) in message(window).text() and message(window).textFormat() == Qt.TextFormat.PlainText
    answer(window, "OK")
    assert window.stage is screen and path.read_bytes() == content


def test_for_a_cut_off_file_the_last_good_autosave_is_offered(window, tmp_path):
    match, path = sit(window, begun()).match, tmp_path / "cut.monumental"
    match.save(path)
    path.write_bytes(path.read_bytes()[:2000])
    sit(window, begun(seed=9))
    window.open(path)
    answer(window, "Open the autosave")
    assert window.stage.match.game.digest() == match.game.digest()


def test_play_goes_on_when_saving_fails_and_quitting_asks_first(window, home, tmp_path, pick, qtbot):
    (home / "autosaves").write_text("a file where the folder should be")
    screen = sit(window, begun())
    window.saves.flush()
    assert "cannot be written" in message(window).text()
    answer(window, "OK")
    hands.click(screen, first_move(screen))
    assert screen.match.decisions == 1
    window.close()
    assert window.isVisible()
    pick(tmp_path / "rescued.monumental")
    answer(window, "Save as…")
    qtbot.waitUntil(lambda: not window.isVisible())
    assert Match.load(tmp_path / "rescued.monumental").decisions == 1


def test_an_unfinished_game_is_deleted_after_a_question(window):
    sit(window, begun())
    hands.press(window, "Ctrl+W")
    [listing] = window.saves.recent()
    click_all(window, "saved", ("delete", listing.path))
    answer(window, "Cancel")
    assert listing.path.exists()
    click_all(window, ("delete", listing.path))
    answer(window, "Delete")
    assert window.stage.spot("continue") is None
    window.close()
    assert window.saves.recent() == []


def test_many_saved_games_are_listed_page_by_page(window, tmp_path):
    match = begun(["human"] * 5, names=ODD_NAMES)
    for number in range(9):
        match.save(path := tmp_path / f"{number}{'x' * 99}.monumental")
        window.saves.library.remember(path, match)
    window.show_title()
    assert text_faults(window.stage) == []
    click_all(window, "saved")
    assert text_faults(window.stage) == []
    click_all(window, "shelf:right")
    [_, last] = [key for key in hands.choosable(window.stage) if key[0] == "saved"]
    click_all(window, last)
    assert window.stage.match.id == match.id


def test_a_game_that_ends_goes_into_the_records(window):
    whole = finished()
    match = played_until(begun(PAIR), lambda game: game.state.decisions == whole.decisions - 1)
    hands.click(sit(window, match), "end-turn")
    totals = [result.total for result in window.saves.library.records.games()[0]]
    assert totals == [score.total for score in whole.game.scores()]
    assert window.stage.spot("scores:new")
