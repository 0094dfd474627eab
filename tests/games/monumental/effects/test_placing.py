import pytest

from monumental_gui.games.monumental.actions.city import Activate, ScientificProgress, yield_of_slots
from monumental_gui.games.monumental.actions.defence import defence
from monumental_gui.games.monumental.manifest import MONUMENTAL
from monumental_gui.games.monumental.model.picks import PickSlot
from tests.games.monumental.kit import (
    USE,
    at_crossing,
    building,
    gain,
    knowledge,
    per_neighbour,
    table_with,
)
from tests.games.monumental.table import content_with

GUARD = {"rule": "guard", "by": 2}


def with_shrine(*abilities, **cards):
    return table_with(shrine=building(lasting=list(abilities)), **cards)


@pytest.mark.parametrize(
    ("kind", "count"),
    [
        ("active", 2),
        ("idle", 1),
        ("wonder", 1),
        ("knowledge", 1),
        ("production", 2),
        ("science", 0),
        ("military", 0),
        ("gold", 0),
    ],
)
def test_neighbours_share_a_side_and_a_gap_is_none(kind, count):
    table = with_shrine(per_neighbour(kind, culture=1))
    table.lay_out("mine", "hall", "fort", "arch", "shrine", "craft", "library", None, "fort")
    table.cross(1, 0)
    assert table.player().stock["culture"] == count


def test_knowledge_has_the_neighbours_of_the_card_above_it():
    table = table_with(trial=knowledge(lasting=[per_neighbour("military", culture=1)]))
    table.lay_out("fort", "fort")
    table.player().beneath = (("trial",), *[()] * 8)
    table.cross(0, 0)
    assert table.stock() == {"military": 2, "culture": 1}


def test_a_card_that_an_effect_activates_has_neighbours_but_no_crossing():
    placed = (per_neighbour("active", culture=1), at_crossing(gain(gold=5)))
    table = with_shrine(*placed, trial=building(use=[{"do": "activate"}]))
    table.lay_out("trial", "arch", None, None, "shrine", "fort")
    table.cross(0, 0)
    table.play(USE, PickSlot(4))
    assert table.stock() == {"culture": 1}


def test_a_card_drawn_beside_the_city_has_no_place_in_it():
    table = with_shrine(per_neighbour("idle", culture=1), at_crossing(gain(gold=5)))
    table.stack_deck("shrine")
    table.grant(science=2)
    table.play(ScientificProgress())
    assert table.stock() == {}


@pytest.mark.parametrize(("column", "stock"), [(0, {"gold": 2, "military": 1, "culture": 1}), (1, {})])
def test_the_effects_of_the_crossing_happen_only_there(column, stock):
    table = with_shrine(at_crossing(gain(gold=2), {"do": "draw"}, gain(culture=1)))
    table.stack_deck("fort")
    table.lay_out("shrine")
    table.cross(0, column)
    assert table.stock() == stock


@pytest.mark.parametrize("slot", range(9))
def test_the_yield_foretold_is_the_yield_gained(slot):
    table = with_shrine(per_neighbour("idle", culture=1), at_crossing(gain(gold=2)))
    table.lay_out("shrine", "hall", "fort", "craft", "shrine", "mine", None, "shrine", "lore")
    cross = Activate(*divmod(slot, 3))
    foretold = yield_of_slots(table.game, 0, cross.slots, cross.crossing)
    table.cross(cross.row, cross.column)
    assert table.stock() == foretold


def test_a_guard_defends_the_border_in_the_opponents_turn():
    table = with_shrine(GUARD)
    table.give("b1")
    table.give("b3")
    table.give("c1", seat=1)
    table.lay_out(*["fort"] * 8, "shrine")
    table.end_turn()
    assert table.defence_items("b1") == [("Meadow", 1), ("Soldier", 1), ("Shrine", 2)]
    assert (defence(table.game, "b1"), defence(table.game, "b3")) == (4, 4)
    assert table.defence_items("b3") == [("Mountain", 3), ("Soldier", 1)]


def test_a_guard_that_is_activated_leaves_its_post_when_the_turn_ends():
    table = with_shrine(GUARD)
    table.give("b1")
    table.give("c1", seat=1)
    table.stack_deck(*["fort"] * 9)
    table.lay_out("shrine")
    table.cross(0, 0)
    table.end_turn()
    assert defence(table.game, "b1") == 2


@pytest.mark.parametrize(
    ("card", "ability", "problem"),
    [
        ("writing", GUARD, "Only a Building or a Wonder can guard."),
        ("zen", at_crossing(gain(gold=1)), "It needs a place in the city"),
        ("mulan", per_neighbour("idle", gold=1), "It needs a place in the city"),
    ],
)
def test_a_card_without_a_place_in_the_city_may_not_count_on_one(card, ability, problem):
    (found,) = MONUMENTAL.errors(content_with({"cards": {card: {"lasting": [ability]}}}))
    assert str(found.problem).startswith(problem)
