import pytest

from monumental_gui.games.monumental.model.picks import PickTile
from tests.games.monumental.modules.automa.table import AutomaTable

# Its Capital is F1, with the Markets B1 four steps to the west and I1 three to the east.
CROSSROADS = "C1 mt3+ mb1 mb1 mb1 C2 mb1 mb1 mt3+"
BETWEEN_MARKETS = "C1 mt3+ mb1 C2 mb1 mt3+"
ONE_MARKET = "C1 mt3+ mb1 C2"


@pytest.mark.parametrize(("steps", "tiles"), [(1, ("g1", "e1")), (2, ("h1", "d1")), (3, ("i1", "c1"))])
def test_its_explorers_head_for_the_nearest_market_and_the_second_nearest(steps, tiles):
    table = AutomaTable(layout=CROSSROADS)
    table.it_plays(f"explore_{steps}")
    assert table.automa.explorers == tiles
    assert [event.explorer for event in table.reported("explorer_moved")] == [0, 1] * steps


def test_the_second_explorer_keeps_its_course_when_its_market_becomes_the_nearer():
    table = AutomaTable(layout=CROSSROADS)
    table.automa.explorers = ("g1", "d1")
    table.it_plays("explore_1")
    assert table.automa.explorers == ("h1", "c1")


@pytest.mark.parametrize(("first", "second"), [("c1", "e1"), ("e1", "c1")])
def test_between_equally_near_markets_the_neighbour_chooses(first, second):
    table = AutomaTable(layout=BETWEEN_MARKETS)
    table.it_plays("explore_1")
    assert table.tied() == ["c1", "e1"]
    table.play(PickTile(first))
    assert table.automa.explorers == (first, second)
    assert table.outcomes()[0].decided_by == ("neighbour",)


def test_between_equally_near_markets_a_production_token_decides_first():
    table = AutomaTable(layout=BETWEEN_MARKETS)
    table.state.production_tokens = ("e1",)
    table.it_plays("explore_1")
    assert table.automa.explorers == ("e1", "c1")
    assert (table.outcomes()[0].goal, table.outcomes()[0].decided_by) == ("f1", ("production_token",))


def test_a_step_towards_two_markets_has_the_first_on_the_map_as_its_goal():
    table = AutomaTable(layout="C1 mt3+ . .\n . mb1 C2 .\n. mt3+ . .")
    table.it_plays("explore_1")
    assert [outcome.goal for outcome in table.outcomes() if outcome.kind == "stepped"] == ["b1", "b3"]


def test_both_head_for_the_last_market():
    table = AutomaTable(layout=ONE_MARKET)
    table.it_plays("explore_1")
    assert table.automa.explorers == ("c1", "c1")


def test_goals_are_chosen_afresh_at_each_step():
    table = AutomaTable(layout="C1 mt3+ mb1 mb1 mt3+ mb1 C2")
    table.it_plays("explore_3")
    steps = [outcome for outcome in table.outcomes() if outcome.explorer == 0]
    assert [(step.tile, step.goal) for step in steps] == [("f1", "e1"), ("e1", "e1"), ("d1", "b1")]
    assert len(table.automa.market_tokens) == 1


def test_of_equally_good_steps_it_takes_the_one_with_a_production_token(table):
    table.state.production_tokens = ("e2",)
    table.it_plays("explore_1")
    assert table.automa.explorers == ("e2", "e3")
    assert table.outcomes()[0].decided_by == ("production_token",)


def test_the_neighbour_chooses_between_steps_that_are_still_equal(table):
    table.it_plays("explore_1")
    assert table.tied() == ["e2", "e3"]
    assert "its first Explorer" in table.prompt()
    table.play(PickTile("e3"))
    assert table.automa.explorers == ("e3", "e3")


def test_it_trades_each_pair_of_production_tokens_for_one_gold():
    table = AutomaTable(layout=CROSSROADS)
    table.state.production_tokens = ("d1", "e1", "g1")
    table.it_plays("explore_2")
    assert (table.stock(1), table.state.production_tokens) == ({"gold": 3, "production_token": 1}, ())


def test_at_a_market_it_takes_the_top_token_and_a_gold_for_each_resource():
    table = AutomaTable(layout=CROSSROADS)
    table.state.production_tokens = ()
    top = table.state.markets["i1"][0]
    table.it_plays("explore_3")
    assert table.automa.market_tokens == (top,)
    assert table.stock(1) == {"gold": 2 + sum(table.game.rules.wares[top].values())}
    assert len(table.reported("revealed")) == 2


def test_after_the_last_market_the_tokens_go_under_their_stacks_and_it_goes_home():
    table = AutomaTable(layout=ONE_MARKET)
    top, bottom = table.state.markets["b1"]
    table.it_plays("explore_3")
    assert (table.automa.explorers, table.automa.market_tokens) == (("d1", "d1"), ())
    assert table.state.markets["b1"] == (bottom, top)
    assert table.outcomes()[-1].kind == "returned"
    table.it_plays("explore_1")
    assert table.automa.explorers == ("c1", "c1")


def test_its_explorers_walk_round_water():
    table = AutomaTable(layout="C1 mt3+ ~ C2\n . mb1 mb1")
    table.it_plays("explore_1")
    assert table.automa.explorers == ("c2", "c2")


def test_a_market_on_an_island_is_no_part_of_its_round():
    table = AutomaTable(layout="C1 mt3+ C2 ~ mt3+")
    table.it_plays("explore_1")
    assert [outcome.kind for outcome in table.outcomes()] == ["stepped", "traded", "returned"]


def test_with_no_market_in_reach_exploring_is_impossible():
    table = AutomaTable(layout="C1 mb1 C2 ~ mt3+")
    table.it_plays("explore_2")
    assert (table.results(), table.gold) == (["impossible"], 4)
