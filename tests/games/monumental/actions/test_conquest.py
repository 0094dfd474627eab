import pytest

from monumental_gui.games.monumental.actions.conquest import Conquer, propose
from monumental_gui.games.monumental.actions.defence import defence
from monumental_gui.games.monumental.model.picks import PickPiece, PickResources
from tests.games.monumental.table import Table

SOLDIER, WARLORD = PickPiece("a2", "soldier"), PickPiece("a2", "warlord")


def targets(table):
    return [option.tile for option in table.options(Conquer)]


@pytest.mark.parametrize(
    ("province", "terrain", "token"), [("b1", 1, 1), ("c1", 2, 2), ("c3", 2, 2), ("b3", 3, 1), ("d3", 4, 3)]
)
def test_unconquered_land_defends_with_its_terrain_and_its_token(table, province, terrain, token):
    assert defence(table.game, province) == terrain + token
    assert [value for _, value in table.defence_items(province)] == [terrain, token]


def test_a_held_province_defends_with_its_terrain_its_pieces_and_its_wonder(table):
    table.give("c1", 2, warlord=True, outpost=True, seat=1)
    table.state.wonders["c1"] = ("tower",)
    table.player(1).explorers = ("c1", "c1")
    items = {"Forest": 2, "2 Soldiers": 2, "Warlord": 2, "Outpost": 3, "Tower": 2}
    assert dict(table.defence_items("c1")) == items
    assert defence(table.game, "c1") == 11


def test_only_provinces_next_to_the_territory_and_within_its_means_are_offered(table):
    table.grant(military=3)
    assert targets(table) == ["b1", "b2"]
    table.grant(military=9)
    assert targets(table) == ["b1", "b2", "b3"]


def test_as_many_units_as_the_defence_go_for_one_military_each(table):
    table.grant(military=5)
    table.play(Conquer("b1"), SOLDIER)
    assert (table.stock(), table.player().provinces) == ({"military": 5}, ())
    table.play(WARLORD)
    assert (table.stock(), table.player().provinces) == ({"military": 3}, ("b1",))
    assert table.state.pieces["b1"] == ("soldier", "warlord")


def test_the_warlord_attacks_as_one_unit(table):
    table.give("d4", 9)
    table.grant(military=9)
    assert not table.offers(Conquer, tile="b1")


def test_a_conquest_never_empties_a_province(table):
    table.give("b1", 1)
    table.give("b2", 2)
    table.grant(military=4)
    table.play(Conquer("c1"))
    assert table.options() == [SOLDIER, WARLORD, PickPiece("b2", "soldier")]
    table.play(PickPiece("b2", "soldier"))
    assert table.options() == [SOLDIER, WARLORD]


def test_an_outpost_frees_the_last_soldier_but_never_marches_itself(table):
    table.give("b2", 1, outpost=True)
    table.grant(military=2)
    table.play(Conquer("b1"), PickPiece("b2", "soldier"))
    assert table.options() == [SOLDIER, WARLORD]


def test_units_cut_off_from_the_target_cannot_join(table):
    table.give("d4", 4)
    table.grant(military=3)
    table.play(Conquer("c4"))
    assert (table.state.pieces["d4"], table.state.pieces["c4"]) == (("soldier",), ("soldier",) * 3)


def test_nobody_conquers_a_capital_or_water(table):
    table.give("e2", 9)
    table.give("d2", 0, warlord=True)
    table.grant(military=30)
    assert targets(table)
    assert not {"f3", "c2", "d1"} & set(targets(table))


def test_beaten_pieces_go_home_and_the_wonder_token_changes_hands_but_not_its_card(table):
    table.give("b1", 1, outpost=True, seat=1)
    table.state.wonders["b1"] = table.player(1).built = table.player(1).discards = ("tower",)
    table.grant(military=7)
    table.play(Conquer("b1"))
    table.accept()
    assert (table.player(0).provinces, table.player(1).provinces) == (("b1",), ())
    assert len(table.state.pieces["f3"]) == 12
    assert [table.game.counts(seat)["wonders"] for seat in (0, 1)] == [1, 0]
    assert "tower" in table.player(1).cards()
    assert table.stock() == {}


@pytest.mark.parametrize("reward", [{"gold": 1}, {"science": 2}])
def test_beaten_barbarians_give_one_of_their_two_rewards(table, reward):
    table.grant(military=2)
    table.play(Conquer("b1"), SOLDIER, SOLDIER)
    assert [option.bundle for option in table.options()] == [{"gold": 1}, {"science": 2}]
    table.play(PickResources.of(reward))
    assert (table.stock(), table.player().trophies) == (reward, ("raiders",))


def test_a_free_town_gives_its_gold_and_one_culture(table):
    table.give("e2", 5)
    table.grant(military=4)
    table.play(Conquer("d2"))
    assert table.stock() == {"gold": 3, "culture": 1}


def test_a_conquest_leaves_the_production_token_where_it_lies(table):
    table.grant(military=2)
    table.play(Conquer("b1"))
    table.accept()
    assert "b1" in table.state.production_tokens


def test_each_unit_that_crosses_water_costs_one_more(table):
    table.give("b2")
    table.grant(military=7)
    assert not table.offers(Conquer, tile="d2")
    table.grant(military=1)
    table.play(Conquer("d2"))
    table.accept()
    assert table.reported("paid")[0].paid == {"military": 8}


def test_nobody_crosses_two_water_tiles(table):
    table.give("b2")
    table.grant(military=30)
    assert not table.offers(Conquer, tile="e1")


def test_a_mixed_army_pays_the_toll_only_for_those_who_cross(table):
    table.give("b2")
    table.give("e2", 4)
    table.grant(military=5)
    assert propose(table.game, 0, "d2").price == {"military": 5}
    table.play(Conquer("d2"), SOLDIER)
    # No Military is left for a second crossing, so the rest march unasked.
    assert table.state.pieces["e2"] == ("soldier",)
    assert table.reported("paid")[0].paid == {"military": 5}


def test_the_proposed_army_is_soldiers_from_the_capital_and_its_choices_raise_it(table):
    table.give("b2", 3)
    table.grant(military=2)
    proposal = propose(table.game, 0, "b1")
    table.play(Conquer("b1"), *proposal.choices)
    assert table.reported("conquered")[0].sent == proposal.army == (("a2", "soldier"),) * 2


def test_military_against_barbarians_is_spent_first_and_on_nothing_else():
    table = Table(layout="mb1 C1 mt3 C2")
    table.grant(barbarian_military=4)
    assert [option.__class__.__name__ for option in table.options()] == ["Conquer", "EndTurn"]
    assert targets(table) == ["a1"]
    table.grant(military=1)
    table.play(Conquer("a1"))
    table.accept()
    assert table.reported("paid")[0].paid == {"barbarian_military": 2}
