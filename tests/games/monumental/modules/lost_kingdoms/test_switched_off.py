"""With the module off, a game is the one that it would be if the module did not exist."""

import pytest

from monumental_gui import catalog, starting
from monumental_gui.engine import Dice


def positions(seats, modules, map):
    game = starting.new_game(seats, 16, modules=modules, map=map)
    dice = Dice(16)
    seen = [game.setup]
    while decision := game.decision:
        seen.append(decision.options)
        game.choose(dice.pick(decision.options, "play"))
    return [*seen, game.digest()]


@pytest.mark.parametrize(
    "table",
    [
        (["human", "automa:4"], [], None),
        (["human"] * 3, ["heroes"], "generated"),
        (["human"] * 4 + ["automa"], ["heroes", "monsters", "renaissance"], None),
    ],
    ids=["solo", "generated map", "five seats"],
)
def test_it_changes_no_game(table, monkeypatch):
    switched_off = positions(*table)
    monkeypatch.delitem(catalog.MODULES["monumental"], "lost-kingdoms")
    assert "desert" not in starting.content_of("monumental").data["terrains"]
    assert positions(*table) == switched_off
