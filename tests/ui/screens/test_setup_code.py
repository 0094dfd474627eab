from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from monumental_gui import Match, new_game
from monumental_gui.codes import code_of
from tests.ui.forms import click, control, press, type_into
from tests.ui.screens.test_setup import set_up


def enter(window, code):
    click(window.stage, "code")
    QTest.keyClicks(control(window, "code:entry"), code)
    QTest.keyClick(control(window, "code:entry"), "\r")
    window.activateWindow()
    QApplication.processEvents()


def test_a_code_copied_at_the_table_sets_up_that_game_from_the_other_games_set_up(window):
    game = new_game(["hard", "human", "easy"], -77, game="antiquity")
    digest = game.digest()
    window.play(Match(game.clone()))
    window.table_screen.session.pause()
    window.menus.actions["code"].trigger()
    click(window, "code:copy")
    control(window, "code:copy").window().close()
    set_up(window, "monumental")
    enter(window, QApplication.clipboard().text().lower())
    assert window.stage.draft.match().game.digest() == digest
    assert "friend" in control(window.stage, "notice").text()


def test_a_code_replaces_every_choice_but_the_players_name(window):
    screen = set_up(window)
    type_into(screen, "seat:0:name", "Ann")
    click(screen, "module:monsters", "free-rewind")
    game = new_game(["human", "automa:4"], 5, modules=["heroes"], civs=["aztecs", None])
    enter(window, code_of(game))
    press("Return")
    match = window.table_screen.match
    assert (match.game.digest(), match.free_rewind) == (game.digest(), False)
    assert match.game.setup.seats[0].name == "Ann"


def test_a_mistyped_code_stays_to_be_mended_and_changes_nothing(window):
    screen = set_up(window, "antiquity")
    code = screen.draft.code()
    enter(window, code[1:])
    assert "mistyped" in control(window, "code:fault").text()
    assert control(window, "code:entry").isVisible()
    assert control(window, "code:own").text() == screen.draft.code() == code
