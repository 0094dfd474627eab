"""The herd under the city, and riders on the map."""

import pytest

from tests.games.monumental.modules.automa.table import AutomaTable
from tests.games.monumental.modules.lost_kingdoms.horses.table import RIDER, amazons
from tests.games.monumental.table import Table
from tests.ui import hands
from tests.ui.games.monumental.play import by_keys, by_mouse, open_table, written_on

HERD = "resource:horses"


def chronicle(stage):
    return [str(row.name) for row in stage.chronicle.rows]


@pytest.fixture
def table():
    table = amazons()
    table.give("b1", 2)
    table.grant(horses=2, military=1)
    return table


@pytest.mark.parametrize("act", [by_mouse, by_keys])
def test_a_unit_is_mounted_by_choosing_the_herd_and_then_the_unit(window, table, act):
    stage = open_table(window, table)
    assert "Mount a unit · 0 riders" in written_on(stage, HERD)
    act(stage, HERD)
    act(stage, "piece:b1:soldier")
    rider = stage.spot(f"piece:b1:{RIDER}").row
    assert (rider.figure, rider.number) == ("figures/amazons-rider", 1)
    assert str(stage.spot(HERD).row.name) == "Herd: 1 Horse, and 1 rider"
    assert any(line.endswith("mounted a Soldier in Meadow B1") for line in chronicle(stage))
    hands.hover(stage, "tile:b1")
    assert "Horse (1)" in hands.tip_text(stage)


def test_esc_takes_back_a_mounting_before_the_unit_is_chosen(window, table):
    stage = open_table(window, table)
    by_mouse(stage, HERD)
    hands.press(stage, "Esc")
    assert HERD in hands.choosable(stage) and stage.spot(HERD).row.horses == 2


def test_a_rider_who_is_moved_home_is_seen_to_return_her_horse(window):
    table = amazons(b1=2)
    table.grant(military=1)
    stage = open_table(window, table)
    by_mouse(stage, f"piece:b1:{RIDER}")
    by_mouse(stage, "tile:a2")
    assert stage.spot(HERD).row.horses == 1
    assert any(line.endswith("returned 1 Horse to the herd") for line in chronicle(stage))


def test_an_empty_herd_says_why_nobody_can_be_mounted(window):
    table = amazons()
    table.give("b1")
    stage = open_table(window, table)
    hands.hover(stage, HERD)
    assert "It costs 1 Horse, and you have 0." in hands.tip_text(stage)


def test_another_civilization_shows_a_herd_only_once_it_has_a_horse(window):
    table = Table(civs=["greece", "amazons"])
    assert open_table(window, table).spot(HERD) is None
    table.grant(horses=1)
    assert open_table(window, table).spot(HERD).row.horses == 1


def test_the_neighbour_breaks_the_automas_tie_by_clicking_a_unit(window):
    table = AutomaTable("amazons")
    table.give_it("e2", "e3", "d3")
    table.it_plays("amazons", "gold")
    stage = open_table(window, table)
    by_mouse(stage, "piece:e2:soldier")
    assert stage.spot(f"piece:e2:{RIDER}")
