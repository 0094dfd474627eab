"""The module of docs/modules.md has no panel, and is played all the same."""

from tests.games.monumental.modules.test_manual import festivals  # noqa: F401
from tests.games.monumental.table import Table
from tests.ui.games.monumental.play import by_mouse, open_table


def test_its_action_is_offered_in_the_tray_in_its_own_words(window, festivals):  # noqa: F811
    table = Table(modules=["festivals"])
    table.grant(gold=3)
    stage = open_table(window, table)
    assert str(stage.spot("choice:0").row.name) == "Hold a festival"
    by_mouse(stage, "choice:0")
    assert stage.match.game.state.players[0].stock["culture"] == 1
    assert not stage.table.tray.isVisible()
