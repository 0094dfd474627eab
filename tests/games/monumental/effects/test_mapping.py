from monumental_gui.games.monumental.model.picks import PickExplorer, PickPiece, PickTile
from tests.games.monumental.kit import USE, using


def test_an_explorer_moves_up_to_so_many_tiles_free():
    table = using({"do": "explore", "tiles": 2})
    table.grant(military=5)
    table.play(USE, PickExplorer(1))
    assert {option.tile for option in table.options()} == {"b1", "b2", "b3", "c1", "c3", "b4"}
    table.play(PickTile("b1"))
    assert (table.player().explorers, table.stock()) == (("a2", "b1"), {"military": 5})


def test_a_weak_province_is_annexed_with_units_but_without_military():
    table = using({"do": "annex", "most": 3})
    table.play(USE)
    assert table.options() == [PickTile("b1"), PickTile("b2")]
    table.play(PickTile("b1"))
    table.accept()
    assert (table.state.pieces["b1"], table.stock()) == (("soldier", "soldier"), {"gold": 1})


def test_annexing_pays_no_toll_across_water():
    table = using({"do": "annex", "most": 4})
    table.give("b2")
    table.play(USE, PickTile("d2"))
    table.accept()
    assert (table.state.owners["d2"], table.reported("paid")) == (0, [])


def test_annexing_needs_a_province_within_its_limit():
    reason = using({"do": "annex", "most": 1}).why_not(USE)
    assert reason == "Your free units can reach no Province with a defence of 1 or less."


def test_an_outpost_is_placed_and_no_soldier_leaves():
    table = using({"do": "fortify"})
    assert table.why_not(USE) == "You need a spare Outpost, and a Province without one."
    table.give("b1")
    table.play(USE)
    assert table.state.pieces["b1"] == ("outpost", "soldier")


def test_a_production_token_is_harvested_from_ones_own_land():
    table = using({"do": "harvest"})
    table.give("d2")
    assert table.why_not(USE) == "No Production token lies in your Provinces."
    table.give("b1")
    table.play(USE)
    assert table.stock() == {"production_token": 1}
    assert "b1" not in table.state.production_tokens


def test_a_repelled_neighbour_picks_the_unit_that_goes_home():
    table = using({"do": "repel"})
    table.give("b1", 1, seat=1)
    table.give("e2", 2, seat=1)
    assert table.why_not(USE) == "No opponent has a spare unit within your reach."
    table.give("b1", 0, warlord=True, seat=1)
    table.play(USE)
    assert table.game.decision.seat == 1
    table.play(PickPiece("b1", "soldier"))
    assert (table.state.pieces["b1"], table.seat) == (("warlord",), 0)


def test_an_invasion_takes_only_an_opponents_province_and_only_a_weak_one():
    table = using({"do": "invade", "most": 3})
    table.give("b3", seat=1)
    assert table.why_not(USE).startswith("Your free units can reach no opponent's Province")
    table.give("b2", seat=1)
    table.play(USE)
    assert table.options() == [PickTile("b2")]
    table.accept()
    assert (table.player().provinces, table.stock()) == (("b2",), {})


def test_reinforcements_reach_any_province_for_as_long_as_the_capital_has_soldiers():
    table = using({"do": "reinforce", "count": 3})
    assert table.why_not(USE) == "You need a Soldier in your Capital, and a Province."
    table.give("b1", soldiers=6)
    table.give("e2")
    table.play(USE, PickTile("e2"))
    assert table.state.pieces["e2"] == ("soldier",) * 3
    assert "soldier" not in table.state.pieces["a2"]
