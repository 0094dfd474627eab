"""Matches at telling moments, and ways to act on the window."""

from PySide6.QtWidgets import QApplication, QMessageBox

from monumental_gui import Match, new_game
from monumental_gui.rivals import advise
from tests.ui import hands

SOLO, PAIR = ["human", "automa"], ["human", "human"]
ODD_NAMES = ["<b>Ann</b> & Bo", "W" * 300, "W" * 300, "  ", "李明 مريم"]


def begun(seats=SOLO, seed=3, *, free_rewind=False, **choices):
    return Match(new_game(seats, seed, **choices), free_rewind=free_rewind)


def played_until(match, reached):
    """Random moves, until `reached(game)` or the end."""
    while match.game.decision and not reached(match.game):
        match.choose(advise(match.game, "random").choices[0])
    return match


def finished(seats=PAIR, **choices):
    return played_until(begun(seats, **choices), lambda game: False)


def at_actions(seats=SOLO, **choices):
    return played_until(begun(seats, **choices), lambda game: game.decision.kind == "take_actions")


def sit(window, match):
    window.play(match)
    QApplication.processEvents()
    return window.stage


def said(screen):
    """The bottom bar's line and its note."""
    return f"{screen.bottom_bar.words.text} {screen.bottom_bar.words.note}".strip()


def first_move(screen):
    """The key of something on the game's own table that makes a move."""
    return next(
        spot.row.key
        for spot in screen.spots()
        if spot.can_choose
        and screen.table in spot.lineage()
        and spot.row.offer.choices
        and not callable(spot.row.offer.choices[0])
    )


def message(window):
    """The one message on show."""
    QApplication.processEvents()
    [box] = [box for box in window.findChildren(QMessageBox) if box.isVisible()]
    return box


def answer(window, label):
    next(button for button in message(window).buttons() if button.text().replace("&", "") == label).click()
    QApplication.processEvents()
    window.activateWindow()
    QApplication.processEvents()


def click_all(window, *keys):
    for key in keys:
        hands.click(window.stage, key)
