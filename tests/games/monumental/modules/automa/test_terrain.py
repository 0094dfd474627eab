"""The terrains of Lost Kingdoms: bridges bind the automa, but it pays no toll and loses no Soldier."""

import pytest

from monumental_gui.games.monumental.model.pieces import SOLDIER, WARLORD
from tests.games.monumental.modules.automa.table import AutomaTable

# The bridge C2 runs from west to east, so it turns its side to the Capital D1.
PAST_A_BRIDGE = "C1 mb2 mt4 C2\n . mt3+ hb1 ."


def on(layout, *modules):
    return AutomaTable(layout=layout, modules=["lost-kingdoms", *modules])


def test_it_conquers_a_bridge_only_from_one_of_its_ends():
    table = on(PAST_A_BRIDGE)
    table.it_plays("conquer_cheapest")
    assert table.automa.provinces == ("c1",)
    table.give_it("b1", "b2")
    table.it_plays("conquer_cheapest")
    assert "c2" in table.automa.provinces


@pytest.mark.parametrize("modules", [(), ("monsters:1", "bold-automa")])
def test_its_explorers_do_not_step_onto_a_bridge_from_the_side(modules):
    table = on(PAST_A_BRIDGE, *modules)
    table.state.production_tokens = ("c2",)
    table.it_plays("explore_1")
    assert table.automa.explorers == ("c1", "c1")


@pytest.mark.parametrize("cell", ["gb1", "jb1"], ids=["tollgate", "jungle"])
def test_it_pays_no_toll_for_a_step_or_a_conquest(cell):
    table = on(f"C1 mt3+ {cell} C2")
    table.state.production_tokens = ()
    table.it_plays("explore_1")
    assert (table.automa.explorers, table.gold) == (("c1", "c1"), 2)
    table.it_plays("conquer_cheapest")
    assert (table.automa.provinces, table.reported("paid")) == (("c1",), [])


def test_it_loses_no_soldier_in_a_desert():
    table = on("C1 mt3+ db1 C2")
    table.it_plays("conquer_cheapest")
    assert sorted(table.state.pieces["c1"]) == [SOLDIER, WARLORD]
