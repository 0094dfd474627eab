"""Short games with a known mistake, and ways into their review."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from monumental_gui import Match, new_game
from monumental_gui.games.monumental.actions.display import Acquire
from monumental_gui.games.monumental.turn import END_TURN
from tests.review.scripted import losing
from tests.ui import hands
from tests.ui.play import played_until, sit


def idle_turns(judge, seats=("human", "automa"), turns=1, **setup):
    """Each person ends a turn with all its resources unspent, and so misses a card."""
    match = Match(new_game(list(seats), 3, **setup))
    for _ in range(turns):
        played_until(match, lambda game: END_TURN in game.decision.options)
        judge.quick[match.decisions] = losing(8, better=((purchases(match.game)[0],),))
        match.choose(END_TURN)
    return match


def purchases(game):
    return [option for option in game.decision.options if isinstance(option, Acquire)]


def open_review(window, match):
    sit(window, match).review_wanted.emit()
    window.reviewer.analysis.errand.run()
    QApplication.processEvents()
    return window.stage


def click(button):
    QTest.mouseClick(button, hands.LEFT)
    QApplication.processEvents()
