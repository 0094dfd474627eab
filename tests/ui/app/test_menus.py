import pytest
from PySide6.QtWidgets import QFileDialog, QMenu

from monumental_gui import Match
from tests.ui.play import begun, finished, sit


def reasons(window):
    """What the tip of each greyed action says. Without a tip of its own, an action gives its name."""
    menus = [menu for menu in window.menuBar().findChildren(QMenu) if menu.toolTipsVisible()]
    greyed = [action for menu in menus for action in menu.actions() if not action.isEnabled()]
    assert all(action.isEnabled() or action in greyed for action in window.menus.actions.values())
    assert all(action.toolTip().endswith(".") for action in greyed)
    return {action.iconText(): action.toolTip() for action in greyed}


def test_every_greyed_action_says_why(window):
    assert set(reasons(window).values()) == {"No game is open."}
    screen = sit(window, begun())
    assert reasons(window) == {
        "Try the challenge again": "This game is no challenge.",
        "Skip the computer's moves": "The computer is not moving.",
        "Final score": "The game is not over yet.",
    }
    screen.open_replay()
    assert reasons(window)["End turn"] == "Leave the replay first."
    window.overlays.show_help()
    assert set(reasons(window).values()) == {"Go back to the game first."}
    sit(window, finished())
    assert reasons(window)["Hand over a seat"] == "The game is over."


@pytest.mark.parametrize("cover", ["help", "charts", "records"])
def test_a_game_can_be_saved_while_something_lies_over_it(window, tmp_path, monkeypatch, cover):
    screen = sit(window, begun())
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "kept.monumental"), ""))
    window.menus.actions[cover].trigger()
    window.menus.actions["save"].trigger()
    assert Match.load(tmp_path / "kept.monumental").game.digest() == screen.match.game.digest()
