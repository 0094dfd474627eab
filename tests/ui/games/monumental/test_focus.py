"""The keyboard's focus follows the questions, and comes back from a sheet."""

import pytest

from tests.games.monumental.modules.heroes.table import HeroesTable
from tests.games.monumental.table import Table
from tests.ui import hands
from tests.ui.games.monumental.play import by_keys, by_mouse, open_game, open_table


def focused(stage):
    return stage.attention.focused and stage.attention.focused.row.key


def test_after_hiring_a_hero_the_next_tab_reaches_a_province(window):
    table = HeroesTable()
    table.give("b2")
    table.summon("leonidas")
    table.grant(gold=9)
    stage = open_table(window, table)
    by_keys(stage, "hero:leonidas")
    hands.press(stage, "Return")
    assert stage.match.decisions == stage.match.first_decision + 1
    hands.press(stage, "Tab")
    assert focused(stage).startswith("tile:")


@pytest.mark.parametrize("opener", ["chronicle", "deck", "policies"])
def test_a_sheet_gives_the_focus_back_to_its_opener(window, opener):
    stage = open_game(window)
    by_keys(stage, opener)
    assert focused(stage).endswith(":close")
    hands.press(stage, "Esc")
    assert focused(stage) == opener


def test_a_sheet_opened_by_the_mouse_leaves_no_focus_behind(window):
    stage = open_game(window)
    by_mouse(stage, "chronicle")
    hands.press(stage, "Esc")
    assert focused(stage) is None


def test_the_first_policy_is_one_tab_away_and_the_focus_returns_once_it_is_developed(window):
    table = Table()
    table.grant(culture=1)
    stage = open_table(window, table)
    by_keys(stage, "policies")
    assert focused(stage) == "policies"
    hands.press(stage, "Tab")
    assert focused(stage) == "policy:democracy"
    hands.press(stage, "Return")
    assert table.player().policies == ("democracy",) and focused(stage) == "policies"


def test_back_from_the_warning_the_next_tab_reaches_something_left_to_do(window, table):
    window.preferences.change(warn_before_ending=True)
    table.grant(production=9)
    stage = open_table(window, table)
    by_keys(stage, "end-turn")
    hands.press(stage, "Return", "Tab")
    assert focused(stage).startswith("card:")
