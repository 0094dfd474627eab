"""The bold automa takes Heroes and hunts Monsters."""

import pytest

from monumental_gui import new_game
from monumental_gui.games.monumental.model.picks import PickTile
from monumental_gui.games.monumental.modules.automa import wording
from monumental_gui.games.monumental.modules.heroes.state import (
    HeroInRow,
    deployment_of,
    hero_row,
)
from monumental_gui.games.monumental.modules.monsters.state import awake_monsters, defeated_by
from tests.games.monumental.modules.automa.bold_table import BoldTable, Hunt
from tests.games.monumental.modules.automa.table import AutomaTable


@pytest.fixture
def table():
    return BoldTable()


@pytest.mark.parametrize(
    ("modules", "has_card"),
    [(["heroes", "bold-automa"], True), (["heroes"], False), (["monsters", "bold-automa"], False)],
)
def test_its_deck_gains_a_card_with_heroes(modules, has_card):
    deck = AutomaTable(modules=modules).deck.cards
    assert (len(deck), "patronage" in deck) == (16 + has_card, has_card)


@pytest.mark.parametrize(("seat", "modules"), [("automa", []), ("human", ["heroes", "monsters"])])
def test_where_the_option_would_do_nothing_it_is_left_out(seat, modules):
    assert new_game(["human", seat], 1, modules=[*modules, "bold-automa"]).setup.options == ()


def test_it_takes_a_hero_of_the_current_era_for_free_deploys_nobody_and_draws(table):
    now, later = table.hero("classical"), table.hero("medieval")
    table.line_up({later: 2, now: 0})
    assert table.it_takes_a_hero() == now
    assert (table.actions(), table.gold) == (["effects", "draw", "gold"], 2 + 3)
    assert ([one.hero for one in hero_row(table.game)], deployment_of(table.game, 1)) == ([later], None)
    table.game.check()


def test_without_one_it_takes_a_hero_of_the_latest_era(table):
    table.state.era = "modern"
    table.line_up({table.hero("classical"): 2, table.hero("medieval"): 0})
    assert table.it_takes_a_hero() == table.hero("medieval")


def test_of_several_it_takes_the_furthest_from_the_deck_and_then_the_first_to_have_come(table):
    near, first, second = (table.hero("classical", nth) for nth in range(3))
    table.line_up({near: 0, first: 2, second: 2})
    assert table.it_takes_a_hero() == first


def test_its_earlier_hero_returns_to_the_row(table):
    first, second = table.hero("classical"), table.hero("classical", 1)
    table.line_up({first: 2, second: 1})
    table.it_takes_a_hero()
    assert table.it_takes_a_hero() == second
    assert hero_row(table.game) == (HeroInRow(first),)


def test_with_an_empty_row_it_keeps_its_hero_gains_2_gold_and_draws(table):
    table.line_up({table.hero("classical"): 0})
    table.it_takes_a_hero()
    gold = table.gold
    assert table.it_takes_a_hero() == table.hero("classical")
    assert (table.results(), table.gold - gold) == (["impossible", "done", "done"], 2 + 3)


def test_both_explorers_head_for_a_monster_that_is_closer_than_any_market():
    table = Hunt()
    table.loose("apep", "d1")
    table.it_plays("explore_1")
    assert table.automa.explorers == ("e1", "e1")
    told = wording.result_text(table.game.rules, *table.reported("automa_action"))
    assert str(told).startswith("Moved its first Explorer to Meadow E1, towards Apep.")


def test_it_defeats_a_monster_for_free_and_gains_a_point_but_no_reward():
    table = Hunt()
    table.state.production_tokens = ()
    table.loose("apep", "e1")
    stock, score = dict(table.automa.stock), table.game.scores()[1].total
    table.it_plays("explore_1")
    assert (defeated_by(table.game, 1), awake_monsters(table.game)) == (("apep",), ())
    assert (table.automa.stock, table.game.scores()[1].total) == (stock, score + 1)


def test_an_ordinary_automa_walks_past_a_monster():
    table = Hunt(modules=())
    table.loose("apep", "e1")
    table.state.production_tokens = ("e1",)
    table.it_plays("explore_1")
    assert "e1" in table.automa.explorers and defeated_by(table.game, 1) == ()


def test_between_a_market_and_a_monster_the_neighbour_chooses_whatever_tokens_lie_on_the_way():
    table = Hunt("C1 mb2 mb1 mb1 C2 mb1 mt3+")
    table.state.production_tokens = ("f1",)
    table.loose("apep", "c1")
    table.it_plays("explore_1")
    decision = table.game.decision
    assert (decision.seat, table.tied()) == (0, ["d1", "f1"])
    assert "on the way to Apep or the " in str(decision.question.prompt(table.game))
    table.play(PickTile("d1"), PickTile("f1"))
    assert table.automa.explorers == ("d1", "f1")


def test_it_reaches_the_kraken_from_the_shore():
    table = Hunt("C1 mb2 mt3+ mb1 mb1 C2\n . . . ~ . .")
    table.loose("kraken", "d2")
    table.it_plays("explore_1")
    assert (table.automa.explorers[0], defeated_by(table.game, 1)) == ("e1", ("kraken",))


def test_an_explorer_with_a_monster_in_reach_spends_its_step_on_it():
    table = Hunt()
    table.automa.explorers = ("d1", "h1")
    table.loose("apep", "d1")
    table.it_plays("explore_1")
    assert (table.automa.explorers, defeated_by(table.game, 1)) == (("d1", "i1"), ("apep",))


def test_its_round_of_the_markets_does_not_begin_again():
    table = Hunt()
    table.automa.explorers = ("d1", "h1")
    table.it_plays("explore_1")
    assert (table.automa.explorers, len(table.automa.market_tokens)) == (("c1", "i1"), 2)


def test_with_heroes_alone_its_explorers_go_home_as_ever():
    table = BoldTable(layout="C1 mb1 mt3+ C2")
    table.it_plays("explore_1")
    assert table.outcomes()[-1].kind == "returned"


def test_with_no_goal_left_they_pass_up_one_token_for_two():
    table = Hunt("C1 mb2 mb1 mb1 mb1 mb1 mb1 mb1 mb1 mb1 mb1 mb1 mt3+ C2")
    table.visit_every_market()
    table.automa.explorers = ("e1", "m1")
    table.state.production_tokens = ("d1", "g1", "h1")
    table.it_plays("explore_3")
    assert table.state.production_tokens == ("d1",)


def test_one_explorer_leaves_a_token_to_the_other_that_can_reach_no_other():
    table = Hunt("C1 mb2 mb1 mb1 mb1 mt3+ C2")
    table.visit_every_market()
    table.automa.explorers = ("d1", "b1")
    table.state.production_tokens = ("c1", "e1")
    table.it_plays("explore_1")
    assert (table.automa.explorers, table.state.production_tokens) == (("e1", "c1"), ())


def test_with_no_token_left_either_it_gains_2_gold():
    table = Hunt()
    table.visit_every_market()
    table.state.production_tokens = ()
    table.it_plays("explore_2")
    assert (table.results(), table.gold) == (["impossible"], 4)
