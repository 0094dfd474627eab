"""Typed text, resolved by hand."""

from random import Random

import pytest

from monumental_gui import Match, starting
from monumental_gui.engine import Revealed
from monumental_gui.games.monumental.actions.by_hand import (
    CANCEL,
    DONE,
    MOST_IN_STOCK,
    ArchiveOne,
    DrawOne,
    GainOne,
    PayOne,
    PlaceUnit,
    RemoveUnit,
)
from monumental_gui.games.monumental.actions.conquest import Conquer
from monumental_gui.games.monumental.actions.display import Acquire
from monumental_gui.games.monumental.actions.typed_rules import APPLY_TYPED_RULE, PickRule
from monumental_gui.games.monumental.model.picks import PickActivated, PickPiece, PickTile
from monumental_gui.games.monumental.turn import END_TURN, TakeActions
from tests.games.monumental.kit import (
    USE,
    by_hand,
    gain,
    having,
    knowledge,
    pay,
    rule_by_hand,
    table_with,
    using,
    when,
)
from tests.games.monumental.typed import typed_all_over


@pytest.fixture
def table():
    return using(by_hand("Do as you please."))


def test_a_player_gains_and_pays_and_then_goes_on_with_the_turn(table):
    table.play(USE, GainOne("gold"), GainOne("gold"), GainOne("culture"), PayOne("gold"))
    assert table.prompt() == "do by hand what Trial says, then choose Done"
    table.play(DONE)
    assert table.stock() == {"gold": 1, "culture": 1}
    assert table.why_not(USE) == "You have used it this turn."
    assert [event.wording for event in table.reported("resolved_by_hand")] == ["Do as you please."]


def test_only_what_is_there_can_be_paid_and_gold_does_not_stand_in(table):
    table.grant(gold=1)
    table.play(USE)
    assert table.options(PayOne) == [PayOne("gold")]


def test_a_stock_has_an_end(table):
    table.grant(gold=MOST_IN_STOCK - 1)
    table.play(USE, GainOne("gold"))
    assert not table.offers(GainOne, resource="gold")


def test_a_card_is_drawn_and_then_archived(table):
    table.stack_deck("hall")
    table.play(USE, DrawOne())
    assert table.stock() == {"production": 2} and not table.offers(DrawOne)
    table.play(ArchiveOne(), PickActivated("hall", None))
    assert table.player().archived == ("hall",) and not table.offers(ArchiveOne)


def test_a_unit_or_an_outpost_is_placed_in_a_province_of_ones_own(table):
    table.give("b2")
    table.give("e3", seat=1)
    table.play(USE, PlaceUnit(), PickPiece("a2", "warlord"))
    assert table.options() == [CANCEL, PickTile("b2")]
    table.play(PickTile("b2"), PlaceUnit(), PickPiece("a2", "outpost"), PickTile("b2"), PlaceUnit())
    assert table.state.pieces["b2"] == ("outpost", "soldier", "warlord")
    assert table.options() == [CANCEL, PickPiece("a2", "soldier")]


def test_an_opponent_whose_last_unit_is_removed_loses_the_province(table):
    at_home = table.state.pieces["f3"]
    table.give("e3", seat=1)
    table.play(USE, RemoveUnit(), PickPiece("e3", "soldier"))
    assert table.player(1).provinces == () and "e3" not in table.state.owners
    assert table.state.pieces["f3"] == at_home
    assert not table.offers(RemoveUnit) and not table.offers(PlaceUnit)


def test_looking_and_cancelling_does_not_mark_the_game(table):
    table.give("b2")
    table.play(USE, RemoveUnit(), CANCEL, PlaceUnit(), PickPiece("a2", "soldier"), CANCEL, DONE)
    assert not table.state.has_hand_moves and not table.reported("resolved_by_hand")


def test_it_stands_among_other_effects():
    table = using(pay(gold=1), by_hand(), gain(culture=1))
    table.grant(gold=1)
    table.play(USE, GainOne("science"))
    assert table.stock() == {"science": 1}
    table.play(DONE)
    assert table.stock() == {"science": 1, "culture": 1}


def test_it_follows_a_purchase_and_a_deed():
    table = having(
        when("acquire_knowledge", by_hand("Deed")), lore=knowledge(cost=0, bonus=[by_hand("Bonus")])
    )
    table.show("lore")
    table.play(Acquire("lore"), GainOne("gold"), DONE, GainOne("gold"), DONE)
    assert {event.wording for event in table.reported("resolved_by_hand")} == {"Bonus", "Deed"}
    assert isinstance(table.game.decision.question, TakeActions)


def test_a_lasting_rule_is_applied_as_often_as_it_says_while_it_is_in_force():
    table = having(rule_by_hand("Conquests cost 1 less."))
    table.grant(military=1)
    for _ in range(2):
        table.play(APPLY_TYPED_RULE, GainOne("military"), DONE)
    assert table.offers(Conquer, tile="b2")
    table.end_turn()
    assert table.why_not(APPLY_TYPED_RULE) == "No typed rule is in force."


def test_of_several_lasting_rules_one_is_chosen():
    table = table_with(one=knowledge(lasting=[rule_by_hand("A")]), two=knowledge(lasting=[rule_by_hand("B")]))
    table.activate("one", "two", "one")
    table.play(APPLY_TYPED_RULE)
    assert table.options() == [CANCEL, PickRule("one", "A"), PickRule("two", "B")]
    table.play(PickRule("two", "B"), GainOne("gold"))
    assert table.reported("gained")[-1].source == "two"


def test_always_taking_the_first_option_ends_a_turn_with_a_lasting_rule():
    assert having(rule_by_hand()).options()[-2:] == [END_TURN, APPLY_TYPED_RULE]


# In a match


def test_undo_takes_back_each_step_and_the_mark(table):
    match = Match(table.game)
    for option in (USE, GainOne("gold"), GainOne("gold")):
        match.choose(option)
    match.undo()
    assert table.stock() == {"gold": 1} and match.heading().summary.has_hand_moves
    match.undo()
    assert table.stock() == {} and not match.heading().summary.has_hand_moves


def test_undo_stops_at_a_draw(table):
    match = Match(table.game)
    match.choose(USE)
    assert Revealed("draw") in match.choose(DrawOne())
    assert match.why_no_undo == "A card has been drawn from a deck."


@pytest.mark.parametrize(
    ("seats", "modules"),
    [(["human", "human"], []), (["human", "automa", "human"], ["heroes", "monsters:6", "lost-kingdoms"])],
)
def test_any_steps_anywhere_keep_a_game_sound_and_it_saves_and_replays(tmp_path, seats, modules):
    match = Match(starting.start(starting.parse_setup(seats, 5, modules=modules), typed_all_over()))
    dice = Random(5)
    while match.game.decision and not (match.decisions > 500 and match.game.decision.question.is_by_hand):
        match.choose(dice.choice(match.game.decision.options))
        match.game.check()
    match.save(tmp_path / "typed.monumental")
    loaded = Match.load(tmp_path / "typed.monumental")
    assert loaded.game.decision == match.game.decision and loaded.game.state.has_hand_moves
    assert loaded.log() == match.log() and loaded.divergence() is None
