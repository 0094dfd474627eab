"""Moments at which the right move is plain."""

import pytest
from msgspec.structs import replace

from monumental_gui.games.monumental.actions.city import ScientificProgress
from monumental_gui.games.monumental.actions.conquest import Conquer
from monumental_gui.games.monumental.actions.display import Acquire
from monumental_gui.games.monumental.actions.explorers import Collect, MoveExplorer
from monumental_gui.games.monumental.actions.policies import DevelopPolicy
from monumental_gui.games.monumental.actions.wonders import CompleteWonder, StartWonder
from monumental_gui.games.monumental.model.picks import PickResources, PickTile
from monumental_gui.games.monumental.modules.heroes.hiring import HireHero
from monumental_gui.games.monumental.modules.monsters.defeating import DefeatMonster
from monumental_gui.games.monumental.rivals import LEVELS, plan
from monumental_gui.games.monumental.rivals.styles import STYLES
from monumental_gui.games.monumental.turn import END_TURN
from monumental_gui.rivals import advise
from tests.games.monumental.kit import USE, building, knowledge, table_with, using
from tests.games.monumental.modules.automa.table import AutomaTable
from tests.games.monumental.modules.heroes.table import HeroesTable
from tests.games.monumental.modules.monsters.table import MonstersTable

PLANNERS = ("normal", "hard", "expert")


def show_only(table, *cards):
    table.show(*cards, *[None] * (6 - len(cards)))


def last_turn(table):
    table.state.last_round = table.state.round


def play_turn(table, level):
    """Returns the first choice of each move."""
    moves = []
    while (choices := advise(table.game, level).choices) != (END_TURN,):
        table.play(*choices)
        moves.append(choices[0])
    return moves


@pytest.mark.parametrize("level", LEVELS)
def test_with_nothing_to_spend_a_rival_ends_its_turn(level):
    advice = advise(table_with().game, level)
    assert (advice.choices, str(advice.why)) == (
        (END_TURN,),
        "End your turn: nothing more is worth its price.",
    )


@pytest.mark.parametrize("level", LEVELS)
def test_a_conquest_is_advised_with_its_whole_army(level):
    table = table_with()
    table.state.markets = dict.fromkeys(table.state.markets, ())
    table.state.production_tokens = ()
    table.grant(military=2)
    last_turn(table)
    advice = advise(table.game, level)
    assert str(advice.why) == "Conquer Meadow B1: it puts you ahead in Provinces."
    table.play(*advice.choices)
    assert table.player().provinces == ("b1",)


@pytest.mark.parametrize("level", LEVELS)
def test_of_two_cards_at_one_price_it_takes_the_one_that_does_more(level):
    table = table_with(dull=knowledge(cost=3), bright=knowledge(cost=3, use=[{"do": "draw"}]))
    show_only(table, "dull", "bright")
    table.grant(science=3)
    assert advise(table.game, level).choices == (Acquire("bright"),)


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(
    ("owned", "wanted"), [("laboratory", "archery-range"), ("archery-range", "laboratory")]
)
def test_it_buys_the_basic_building_that_its_deck_lacks(level, owned, wanted):
    table = table_with(**{id: building(cost=2) for id in (owned, wanted)})
    show_only(table)
    table.player().discards = (owned,) * 3
    table.grant(production=2)
    assert advise(table.game, level).choices == (Acquire(wanted),)


@pytest.mark.parametrize("level", LEVELS)
def test_it_develops_a_policy_as_soon_as_it_can(level):
    table = table_with()
    table.grant(culture=1)
    assert isinstance(advise(table.game, level).choices[0], DevelopPolicy)


def test_the_hard_rival_picks_the_resources_that_pay_for_something():
    table = using({"do": "choose_basic", "count": 2})
    show_only(table, "craft")
    last_turn(table)
    table.give("b1", soldiers=4, seat=1)
    advice = advise(table.game, "hard")
    assert advice.choices == (USE, PickResources.of({"science": 2}))
    assert str(advice.why) == "Use Trial: it helps you to acquire Craft."


@pytest.mark.parametrize("level", PLANNERS)
def test_in_the_last_turn_it_spends_its_gold_and_starts_only_what_it_can_finish(level):
    table = table_with()
    show_only(table, "arch")
    last_turn(table)
    table.grant(production=4)
    assert play_turn(table, level) == []
    table.grant(gold=1)
    assert play_turn(table, level) == [StartWonder("arch"), CompleteWonder()]


def test_the_hard_rival_buys_a_building_in_order_to_draw_it():
    table = table_with(forge=building(cost=1, yields={"production": 5}))
    show_only(table, "arch", "forge")
    last_turn(table)
    table.grant(production=1, science=2)
    assert play_turn(table, "hard") == [
        Acquire("forge"),
        ScientificProgress(),
        StartWonder("arch"),
        CompleteWonder(),
    ]


@pytest.mark.parametrize("level", PLANNERS)
def test_it_would_rather_take_a_province_with_a_wonder(level):
    table = table_with()
    table.give("b2", seat=1)
    table.state.wonders["b2"] = ("arch",)
    table.grant(military=4)
    last_turn(table)
    advice = advise(table.game, level)
    assert (advice.choices[0], str(advice.why)) == (
        Conquer("b2"),
        "Conquer Meadow B2: its Wonder comes with it.",
    )


@pytest.mark.parametrize("level", PLANNERS)
def test_a_spare_military_fetches_a_production_token(level):
    table = table_with()
    table.grant(military=1)
    assert [type(move) for move in play_turn(table, level)] == [MoveExplorer, Collect]
    assert table.stock() == {"production_token": 1}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("own", "free"), [("b1", "d1"), ("d1", "b1")])
def test_as_the_neighbour_it_steers_the_automa_away_from_its_own_land(level, own, free):
    table = AutomaTable(layout="C1 mb1 C2 mb1")
    table.give(own, soldiers=1)
    table.it_plays("conquer_cheapest")
    assert advise(table.game, level).choices == (PickTile(free),)


@pytest.mark.parametrize("level", PLANNERS)
def test_it_walks_to_a_monster_and_defeats_it(level):
    table = MonstersTable(changes={"monsters": {"sphinx": {"defeat": {"science": 1}}}})
    table.loose("sphinx", "b3")
    table.grant(science=1, military=1)
    assert DefeatMonster("sphinx") in play_turn(table, level)


@pytest.mark.parametrize("level", PLANNERS)
def test_it_hires_a_hero_who_pays_for_a_wonder(level):
    table = HeroesTable(changes={"heroes": {"archimedes": {"price": 1}}})
    table.start("tower")
    table.summon("archimedes")
    table.state.production_tokens = ()
    last_turn(table)
    table.grant(gold=1, production=1)
    advice = advise(table.game, level)
    assert str(advice.why) == "Hire Archimedes: it helps you to complete your Wonder."
    assert advice.choices[0] == HireHero("archimedes")


def test_a_rival_that_runs_out_of_thought_does_not_walk_an_explorer_for_nothing():
    table = table_with()
    last_turn(table)
    show_only(table)
    table.state.turn.collected = (0, 1)
    table.grant(production=10, military=1)
    first_move, *_ = plan(table.game, replace(STYLES["hard"], positions=1))
    assert not isinstance(first_move[0], MoveExplorer)
