from monumental_gui.games.monumental.actions.movement import BuildOutpost, MoveUnit
from monumental_gui.games.monumental.model.picks import PickTile
from tests.games.monumental.table import Table

FROM_HOME = MoveUnit("a2", "soldier")


def test_a_unit_moves_any_distance_through_its_territory_for_one_military(table):
    for province in ("b3", "b4", "c4"):
        table.give(province)
    table.grant(military=1)
    table.play(MoveUnit("a2", "warlord"), PickTile("c4"))
    assert (table.state.pieces["c4"], table.stock()) == (("soldier", "warlord"), {})


def test_it_cannot_reach_a_province_that_is_cut_off(table):
    table.give("b3")
    table.give("d4", 2)
    table.grant(military=9)
    assert not table.offers(MoveUnit, source="d4")
    table.play(FROM_HOME)
    assert table.options() == [PickTile("b3")]


def test_the_last_soldier_cannot_leave_a_province(table):
    table.give("b2")
    table.grant(military=3)
    assert not table.offers(MoveUnit, source="b2")


def test_the_capital_may_be_left_empty(table):
    table.give("b2", 8, warlord=True, outpost=True)
    table.give("b1", 0, outpost=True)
    table.grant(military=1)
    table.play(FROM_HOME, PickTile("b1"))
    assert (table.state.pieces["a2"], table.state.owners["a2"]) == ((), 0)


def test_crossing_water_costs_one_more(table):
    table.give("b2")
    table.give("d2")
    table.grant(military=3)
    table.play(FROM_HOME, PickTile("d2"), FROM_HOME)
    assert (table.stock(), table.options()) == ({"military": 1}, [PickTile("b2")])


def test_a_move_crosses_water_once_at_most():
    table = Table(layout="C1 ~ mb1 ~ mb1 C2")
    table.give("c1")
    table.give("e1")
    table.grant(military=9)
    table.play(MoveUnit("a1", "soldier"))
    assert table.options() == [PickTile("c1")]


def test_an_outpost_replaces_three_soldiers_for_free_and_holds_the_province_alone(table):
    table.give("b2", 3)
    table.play(BuildOutpost("b2"))
    assert (table.state.pieces["b2"], table.player().provinces) == (("outpost",), ("b2",))
    assert table.state.pieces["a2"].count("soldier") == 9
    table.grant(military=3)
    assert not table.offers(MoveUnit, piece="outpost")


def test_the_warlord_is_no_third_soldier_and_the_capital_is_no_site(table):
    table.give("b2", 2, warlord=True)
    assert not table.offers(BuildOutpost)


def test_a_province_has_one_outpost_and_a_seat_has_two(table):
    table.give("b2", 3, outpost=True)
    table.give("b1", 3)
    table.give("b3", 3)
    assert table.options(BuildOutpost) == [BuildOutpost("b1"), BuildOutpost("b3")]
    table.play(BuildOutpost("b1"))
    assert not table.offers(BuildOutpost)
