"""The Amazons as an automa."""

from monumental_gui.games.monumental.actions.territory import Retreat
from monumental_gui.games.monumental.model.picks import PickPiece
from tests.games.monumental.modules.automa.table import AutomaTable
from tests.games.monumental.modules.lost_kingdoms.horses.table import MOUNTED_WARLORD, RIDER


def ridden(table):
    return [tile for tile in table.automa.provinces if RIDER in table.state.pieces[tile]]


def test_it_mounts_its_two_furthest_units_and_draws():
    table = AutomaTable("amazons")
    table.give_it("e3", "d3", "c3")
    table.it_plays("amazons", "gold")
    assert (ridden(table), table.automa.stock["horses"]) == (["c3", "d3"], 0)
    assert table.drawn() == ["amazons", "gold"]


def test_the_neighbour_breaks_a_tie():
    table = AutomaTable("amazons")
    table.give_it("e2", "e3", "d3")
    table.it_plays("amazons", "gold")
    assert (table.game.decision.seat, table.tied()) == (0, ["e2", "e3"])
    table.play(PickPiece("e2", "soldier"))
    assert ridden(table) == ["e2", "d3"]


def test_nobody_is_asked_when_all_who_tie_are_mounted():
    table = AutomaTable("amazons")
    table.give_it("e2", "e3")
    table.it_plays("amazons", "gold")
    assert ridden(table) == ["e2", "e3"]


def test_it_keeps_the_horses_that_it_cannot_use():
    table = AutomaTable("amazons")
    table.give_it("e3")
    table.it_plays("amazons", "gold")
    assert (ridden(table), table.automa.stock["horses"]) == (["e3"], 1)


def with_a_mounted_warlord():
    table = AutomaTable("amazons")
    table.give_it("e3", warlord=True)
    table.it_plays("amazons", "gold")
    return table


def test_its_mounted_warlord_still_leads_its_conquests():
    table = with_a_mounted_warlord()
    table.it_plays("conquer_cheapest")
    assert table.state.pieces["e2"] == (MOUNTED_WARLORD, "soldier")


def test_its_mounted_warlord_is_still_the_first_to_go_home():
    table = with_a_mounted_warlord()
    assert Retreat(1, "e3", 1).options(table.game) == [PickPiece("e3", MOUNTED_WARLORD)]
