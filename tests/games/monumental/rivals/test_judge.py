"""What the review makes of a move."""

from random import Random

import pytest

from monumental_gui import Match, new_game
from monumental_gui.games.monumental.actions.city import Activate, ActivateCity, ScientificProgress
from monumental_gui.games.monumental.actions.conquest import Conquer, propose
from monumental_gui.games.monumental.actions.display import Acquire
from monumental_gui.games.monumental.actions.explorers import Collect, MoveExplorer
from monumental_gui.games.monumental.actions.wonders import CompleteWonder, StartWonder
from monumental_gui.games.monumental.model.picks import PickPiece, PickResources, PickTile
from monumental_gui.games.monumental.rivals.judge import JUDGE
from monumental_gui.games.monumental.turn import END_TURN
from monumental_gui.review import reviews
from tests.games.monumental.kit import building, knowledge, table_with
from tests.games.monumental.modules.automa.table import AutomaTable
from tests.games.monumental.rivals.test_fairness import with_secrets_swapped


def last_turn(*display, **cards):
    """Of the game, with only these cards on offer and nothing for an Explorer to find."""
    table = table_with(**cards)
    table.show(*display, *[None] * (6 - len(display)))
    table.state.markets = dict.fromkeys(table.state.markets, ())
    table.state.piles = dict.fromkeys(table.state.piles, 0)
    table.state.production_tokens = ()
    table.state.last_round = table.state.round
    table.stack_deck()
    return table


def weigh(table, *move, deeply=True):
    return JUDGE.weigh(table.game.imagined(table.game.decision.seat, seed=0), move, (), deeply=deeply)


def words(table, *move):
    return str(JUDGE.words(table.game, move))


def test_ending_the_turn_with_a_wonder_unbuilt_is_a_mistake():
    table = last_turn("arch")
    table.grant(production=5)
    verdict = weigh(table, END_TURN)
    assert verdict.loss > JUDGE.noise
    assert verdict.better[:2] == ((StartWonder("arch"),), (CompleteWonder(),))
    assert str(verdict.reason) == (
        "The better line gains the Wonder Arch and dominance in Wonders. "
        "Otherwise 5 Production would go to waste."
    )
    assert JUDGE.picture(table.game, verdict.better[0]) == "wonders/arch"


@pytest.mark.parametrize("deeply", [False, True])
@pytest.mark.parametrize("first", [StartWonder("arch"), Acquire("lore")])
def test_the_order_of_a_good_turn_costs_nothing(first, deeply):
    table = last_turn("arch", "lore")
    table.grant(production=5, science=3)
    assert weigh(table, first, deeply=deeply).loss == 0


def test_a_missed_wonder_is_charged_to_the_move_that_made_it_impossible_and_to_no_later_one():
    table = last_turn("arch", "hall")
    table.grant(production=5)
    assert weigh(table, Acquire("hall")).missed == {"arch"}
    table.play(Acquire("hall"))
    assert weigh(table, END_TURN).loss == 0


def test_the_row_and_the_column_are_judged_by_the_turn_that_they_allow():
    table = last_turn("arch", forge=building(yields={"production": 5}), hut=building())
    table.lay_out("forge", *["hut"] * 8)
    table.game.push(ActivateCity(0))
    table.game.run_until_decision()
    assert "the Wonder Arch" in str(weigh(table, Activate(2, 2)).reason)
    assert weigh(table, Activate(0, 2)).loss == weigh(table, Activate(2, 0)).loss == 0


def test_a_reward_is_judged_by_what_it_would_pay_for():
    table = last_turn("craft")
    table.grant(military=2)
    table.play(Conquer("b1"), *propose(table.game, 0, "b1").choices)
    table.player().stock["military"] = 0
    gold = PickResources.of({"gold": 1})
    assert words(table, gold) == "Choose your reward from the Barbarians: 1 Gold"
    assert "the Knowledge Craft" in str(weigh(table, gold).reason)


def test_steering_the_automa_into_ones_own_land_is_a_mistake_outside_ones_turn():
    table = AutomaTable(layout="C1 mb1 C2 mb1")
    table.give("b1", soldiers=1)
    table.it_plays("conquer_cheapest")
    verdict = weigh(table, PickTile("b1"))
    assert verdict.better == ((PickTile("d1"),),)
    assert "Meadow B1" in str(verdict.reason)
    assert weigh(table, PickTile("d1")).loss == 0


def test_a_move_that_rules_out_a_tempting_one_is_praised():
    table = last_turn(
        "arch", "bauble", bauble=building(cost=5, bonus=[{"do": "gain", "resources": {"gold": 2}}])
    )
    table.show("arch", "bauble", "craft")
    table.grant(production=5)
    verdict = weigh(table, StartWonder("arch"))
    assert verdict.margin > 0
    assert str(verdict.merit).startswith("It gains the Wonder Arch")
    assert str(verdict.merit).endswith("The alternative was this: Acquire Bauble.")


def test_the_only_thing_to_do_earns_no_praise():
    table = last_turn("lore")
    table.grant(science=3)
    assert weigh(table, Acquire("lore")).margin == 0


def graded(game, *options):
    match = Match(game)
    for option in options:
        match.choose(option)
    *_, review = reviews(match)
    return review.moves[0], [mistake.reason for mistake in review.mistakes]


@pytest.mark.parametrize("move", [ScientificProgress(), Acquire("craft")])
def test_a_draw_and_passing_it_up_get_the_same_grade_whatever_lay_on_top(move):
    grades = []
    for deck in (("jackpot", "dud", "dud"), ("dud", "dud", "jackpot")):
        table = last_turn(
            "craft", "prize", jackpot=building(yields={"science": 9}), dud=building(), prize=knowledge(cost=9)
        )
        table.stack_deck(*deck)
        table.grant(science=2)
        grades.append(graded(table.game, move))
    assert grades[0] == grades[1]


def test_the_same_decision_with_every_secret_dealt_anew_gets_the_same_review():
    game = new_game(["human", "automa"], 5, modules=["heroes", "monsters"])
    game.choose(Activate(1, 1))
    other = with_secrets_swapped(game, Random(1))
    move, reasons = graded(game, END_TURN)
    assert move.loss > 0
    assert (move, reasons) == graded(other, END_TURN)


def test_an_army_is_named_only_if_it_is_not_the_usual_one():
    table = table_with()
    table.grant(military=2)
    usual = propose(table.game, 0, "b1").choices
    assert words(table, Conquer("b1"), *usual) == "Conquer Meadow B1"
    led = words(table, Conquer("b1"), PickPiece("a2", "warlord"), *usual[1:])
    assert led.startswith("Conquer Meadow B1 with 1 Warlord from Capital A2")


def test_a_wonder_is_named_with_its_province():
    table = last_turn("arch")
    table.give("b1")
    table.give("b2")
    table.grant(production=5)
    table.play(StartWonder("arch"))
    assert words(table, CompleteWonder(), PickTile("b2")) == "Complete Arch (Meadow B2)"


def test_only_a_look_into_a_market_is_private():
    table = table_with()
    table.grant(military=9)
    table.play(MoveExplorer(0), PickTile("d2"))
    assert not JUDGE.is_private(table.game)
    table.play(Collect(0))
    assert JUDGE.is_private(table.game)


def test_a_turns_story_tells_what_was_won_and_who_lost_it():
    table = table_with()
    table.give("b1", seat=1)
    table.grant(military=9)
    before = table.game.clone()
    table.play(Conquer("b1"))
    table.accept()
    assert str(JUDGE.story(before, table.game, table.events)) == (
        "Gained Meadow B1 and dominance in Provinces. Egypt lost Meadow B1 and dominance in Provinces."
    )
