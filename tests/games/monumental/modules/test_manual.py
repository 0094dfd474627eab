"""The example of docs/modules.md, run as it is written."""

import re
import sys
from pathlib import Path
from types import ModuleType

import pytest

from monumental_gui import Match, catalog, starting
from monumental_gui.games.monumental.turn import END_TURN
from tests.games.monumental.table import Table

MANUAL = Path(__file__).parents[4] / "docs" / "modules.md"


@pytest.fixture(scope="module")
def festivals():
    example = MANUAL.read_text(encoding="utf-8").partition("## A complete example")[2]
    source, line = re.findall(r"```python\n(.*?)```", example, re.S)[:2]
    module = ModuleType("monumental_gui.games.monumental.modules.festivals")
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(sys.modules, module.__name__, module)
        exec(source, vars(module))
        patch.setitem(
            catalog.MODULES, "monumental", catalog.MODULES["monumental"] | eval(f"{{{line}}}", vars(catalog))
        )
        yield module


def test_a_festival_is_held_once_a_turn_and_two_score_a_point(festivals):
    table, hold = Table(modules=["festivals"]), festivals.HoldFestival()
    before = table.game.scores()[0].total
    assert table.why_not(hold) == "It costs 3 Gold, and you have 0."
    table.grant(gold=6)
    table.play(hold)
    assert table.stock() == {"gold": 3, "culture": 1}
    assert table.why_not(hold) == "You have held a festival this turn."
    table.end_turn()
    table.end_turn()
    table.play(hold)
    assert len(table.reported("festival_held")) == 2
    assert table.game.scores()[0].total == before + 1


def test_a_game_with_the_example_is_saved_loaded_and_finished(festivals, tmp_path):
    match = Match(starting.new_game(["human", "human"], 1, modules=["festivals", "heroes", "monsters"]))
    hold, held = festivals.HoldFestival(), 0
    while decision := match.game.decision:
        option = next((one for one in (hold, END_TURN) if one in decision.options), decision.options[0])
        held += option == hold
        match.choose(option)
    match.save(tmp_path / "feast.monumental")
    loaded = Match.load(tmp_path / "feast.monumental").game
    assert loaded.digest() == match.game.digest()
    assert sum(loaded.module_state(festivals.Calendar).held) == held > 0


def test_switched_off_the_example_leaves_no_trace(festivals):
    table = Table()
    table.grant(gold=6)
    assert not table.offers(festivals.HoldFestival)
    assert table.state.slices == {}
