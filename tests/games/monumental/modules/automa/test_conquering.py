from monumental_gui.games.monumental.actions.territory import Retreat
from monumental_gui.games.monumental.model.picks import PickTile
from tests.games.monumental.modules.automa.table import AutomaTable

ROAD = "C1 mb1 mb1 mb1 mb1 mb1 C2"


def test_it_takes_the_weakest_province_with_its_warlord_and_a_soldier(table):
    table.hide("barbarian-1a", "e2")
    table.it_plays("conquer_cheapest")
    assert table.state.pieces["e2"] == ("soldier", "warlord")
    assert table.automa.trophies == ("barbarian-1a",)
    assert table.stock(1) == {"gold": 2 + table.game.rules.tokens["barbarian-1a"].gold}


def test_no_defence_keeps_it_from_the_strongest_province(table):
    table.give("e2", soldiers=9, warlord=True, outpost=True)
    table.it_plays("conquer_dearest")
    assert (table.automa.provinces, table.player(0).provinces) == (("e2",), ())
    assert [(outcome.defence, outcome.loser) for outcome in table.outcomes()] == [(15, 0)]


def test_of_equal_defences_it_takes_the_lowest_terrain():
    for action in ("conquer_cheapest", "conquer_dearest"):
        table = AutomaTable(layout="C1 fb1 C2 mb2")
        table.it_plays(action)
        assert table.automa.provinces == ("d1",)
        assert table.outcomes()[0].decided_by == ("terrain",)


def test_the_neighbour_breaks_the_tie_even_as_the_target():
    table = AutomaTable(layout="C1 mb1 C2 mb1")
    table.give("b1", soldiers=1)
    table.hide("barbarian-1a", "d1")
    table.it_plays("conquer_cheapest for 2")
    assert (table.game.decision.seat, table.tied(), table.actions()) == (0, ["b1", "d1"], [])
    assert table.prompt() == ("break a tie. Choose the Province that it conquers")
    table.play(PickTile("d1"))
    (action,) = table.reported("automa_action")
    loot = table.game.rules.tokens["barbarian-1a"].gold
    assert (action.gold_before, action.paid, action.gold_after) == (2, 2, loot)
    assert action.outcomes[0].decided_by == ("neighbour",)


def test_its_warlord_moves_on_from_anywhere(table):
    table.give_it("b1", warlord=True)
    table.it_plays("conquer_cheapest")
    assert (table.state.pieces["b1"], table.state.pieces["e2"]) == (("soldier",), ("soldier", "warlord"))


def test_a_warlord_that_holds_a_province_alone_stays(table):
    table.give_it("b1", soldiers=0, warlord=True)
    table.it_plays("conquer_cheapest")
    assert (table.state.pieces["b1"], table.state.pieces["e2"]) == (("warlord",), ("soldier",))


def test_out_of_soldiers_it_sends_outposts_and_then_cannot_conquer():
    table = AutomaTable(layout=ROAD)
    table.give_it("f1", soldiers=9)
    table.it_plays("conquer_cheapest")
    table.it_plays("conquer_cheapest")
    assert (table.state.pieces["e1"], table.state.pieces["d1"]) == (("outpost",), ("outpost", "warlord"))
    gold = table.gold
    table.it_plays("conquer_cheapest")
    assert (table.results(), table.gold) == (["impossible"], gold + 2)


def test_a_free_town_gives_two_more_gold_in_place_of_its_culture():
    table = AutomaTable(layout="C1 mt3 C2")
    town = table.game.rules.tokens[table.state.tokens["b1"]]
    table.it_plays("conquer_cheapest")
    assert table.stock(1) == {"gold": 2 + town.gold + 2}


def test_only_an_automa_gains_gold_in_place_of_culture(table):
    for seat in (0, 1):
        table.game.gain(seat, {"culture": 1})
    assert (table.stock(0), table.stock(1)) == ({"culture": 1}, {"gold": 4})


def test_it_neither_crosses_water_nor_enters_a_capital():
    table = AutomaTable(layout="mb1 C1 C2 ~ mb1")
    table.it_plays("conquer_cheapest")
    assert (table.results(), table.automa.provinces) == (["impossible"], ())


def test_three_conquests_each_take_the_strongest_province_then_in_reach():
    table = AutomaTable(layout="C1 mb2 nb3 fb2 C2 mb1")
    table.it_plays("conquer_three")
    assert [outcome.tile for outcome in table.outcomes()] == ["d1", "c1", "b1"]
    assert table.results() == ["done"]


def test_three_conquests_are_impossible_only_if_the_first_is():
    table = AutomaTable(layout="C1 mb1 C2")
    table.give("b1")
    table.it_plays("conquer_three")
    assert (table.results(), table.gold) == (["done"], 2)
    table.it_plays("conquer_three")
    assert (table.results(), table.gold) == (["impossible"], 4)


def test_it_loses_its_warlord_before_a_soldier(table):
    table.give_it("e2", warlord=True)
    table.game.push(Retreat(1, "e2", 1))
    table.game.run_until_decision()
    assert table.state.pieces["e2"] == ("soldier",)
