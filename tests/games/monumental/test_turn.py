import random

import pytest

from monumental_gui import new_game
from monumental_gui.engine import NotOnOffer
from monumental_gui.games.monumental.actions.card_use import UseEffect
from monumental_gui.games.monumental.actions.city import ScientificProgress
from monumental_gui.games.monumental.actions.conquest import Conquer
from monumental_gui.games.monumental.actions.display import Acquire
from monumental_gui.games.monumental.actions.explorers import CashToken, Collect, MoveExplorer
from monumental_gui.games.monumental.actions.movement import BuildOutpost, MoveUnit
from monumental_gui.games.monumental.actions.policies import DevelopPolicy
from monumental_gui.games.monumental.actions.wonders import CompleteWonder, StartWonder
from monumental_gui.games.monumental.core.actions import why_unavailable
from monumental_gui.games.monumental.turn import END_TURN, TakeActions, why_not
from tests.games.monumental.kit import play_out, table_with


def test_whole_turns_pass_in_seat_order():
    table = table_with(3)
    for _ in range(4):
        table.end_turn()
    turns = [(event.round, event.seat) for event in table.reported("turn_started")]
    assert turns == [(1, 1), (1, 2), (2, 0), (2, 1)]


def test_a_turn_ends_only_when_its_seat_says_so(table):
    assert table.options() == [END_TURN]


def test_an_action_that_is_not_on_offer_changes_nothing(table):
    before = table.game.digest()
    with pytest.raises(NotOnOffer):
        table.play(Conquer("b1"))
    assert table.game.digest() == before


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (END_TURN, ""),
        (MoveExplorer(0), ""),
        (Acquire("hall"), "It costs 3 Production, and you have 1, counting your Gold."),
        (Acquire("lore"), "It is not in the display."),
        (Acquire("workshop"), "This pile is empty."),
        (StartWonder("arch"), "It is not in the display."),
        (StartWonder("tower"), "It costs 2 Production, and you have 1, counting your Gold."),
        (CompleteWonder(), "You have no Wonder under construction."),
        (DevelopPolicy("law"), "You have developed it already."),
        (DevelopPolicy("rite"), "It costs 2 Culture, and you have 0."),
        (ScientificProgress(), "Your deck and your discards are both empty."),
        (UseEffect("forum"), "It is not active this turn."),
        (Conquer("b1"), "It costs 2 Military, and you have 1, counting your Gold."),
        (Conquer("b2"), "It is yours already."),
        (Conquer("e2"), "It is not next to your territory."),
        (Conquer("f3"), "Only Provinces can be conquered."),
        (Conquer("d3"), "It takes 7 units, and too few of yours are free to march there."),
        (MoveUnit("f3", "soldier"), "It is not yours."),
        (MoveUnit("b2", "warlord"), "No Warlord of yours stands there."),
        (MoveUnit("a2", "outpost"), "Outpost: this piece never moves."),
        (MoveUnit("b2", "soldier"), "A Province may never be left without a unit or an Outpost."),
        (BuildOutpost("b2"), "An Outpost replaces 3 Soldiers in one Province."),
        (BuildOutpost("b1"), "It needs an Outpost in your Capital, and a Province of yours that has none."),
        (Collect(0), "There is nothing to collect here."),
        (Collect(1), "You have had a token from this Market."),
        (CashToken("aaa-1"), "You have cashed it."),
    ],
)
def test_what_cannot_be_done_says_why(table, action, reason):
    player = table.player()
    player.policies, player.explorers = ("law",), ("a2", "d2")
    player.market_tokens = player.cashed = ("aaa-1",)
    table.state.piles["workshop"] = 0
    table.stack_deck()
    table.show("hall", "tower")
    table.give("b2")
    table.give("b3", 0, warlord=True)
    table.give("b4")
    table.give("c4")
    table.grant(gold=1)
    assert table.why_not(action) == reason


def test_what_was_done_this_turn_says_why_not_again(table):
    table.player().policies, table.player().explorers = ("law",), ("b1", "a2")
    table.show("tower", "arch")
    table.grant(production=2)
    table.play(UseEffect("law"), Collect(0), StartWonder("tower"))
    assert table.why_not(UseEffect("law")) == "You have used it this turn."
    assert table.why_not(Collect(0)) == "This Explorer has collected already this turn."
    assert table.why_not(StartWonder("arch")) == "You build one Wonder at a time: first complete Tower."


def test_the_wrong_moment_says_so(table):
    assert str(why_not(table.game, 1, END_TURN)) == "It is another seat's move."
    table.grant(military=2)
    table.play(Conquer("b1"))
    assert table.why_not(END_TURN) == "First choose unit 1 of 2 to send to Meadow B1."
    table.accept()
    table.play(END_TURN)
    assert table.why_not(END_TURN) == "First activate your city."
    table.skip_activation()
    while table.game.decision:
        table.end_turn()
    assert table.why_not(END_TURN) == "The game is over."


def conceivable_actions(game, seat):
    state, player = game.state, game.state.players[seat]
    for card in filter(None, (*state.piles, *(card for row in state.display for card in row))):
        yield (StartWonder if game.rules.cards[card].type == "wonder" else Acquire)(card)
    yield from map(DevelopPolicy, game.rules.civs[seat].policies)
    yield from map(UseEffect, (*filter(None, player.city), *player.beside, *player.policies))
    yield from map(CashToken, player.market_tokens)
    yield from (action(tile) for tile in game.rules.board.tiles for action in (Conquer, BuildOutpost))
    yield from (MoveUnit(tile, piece) for tile, pieces in state.pieces.items() for piece in set(pieces))
    yield from (action(explorer) for explorer in (0, 1) for action in (Collect, MoveExplorer))
    yield from (CompleteWonder(), ScientificProgress())


@pytest.mark.parametrize("seats", range(2, 6))
def test_in_whole_games_an_action_is_offered_exactly_when_nothing_hinders_it(seats):
    """The offers are tuned for speed, and the reasons are written plainly: each checks the other."""
    game = new_game(["human"] * seats, seats, modules=["renaissance"])
    dice = random.Random(seats)
    for decision in play_out(game, lambda options: dice.choice(options[:-1] or options)):
        if isinstance(decision.question, TakeActions):
            for action in conceivable_actions(game, decision.seat):
                assert (action in decision.options) != bool(why_unavailable(game, decision.seat, action)), (
                    action
                )


@pytest.mark.parametrize("seats", range(2, 6))
def test_whole_games_end_with_everything_conserved_and_every_question_worded(seats):
    game = new_game(["human"] * seats, seats)
    for decision in play_out(game, random.Random(seats).choice):
        game.check()
        assert decision.question.prompt(game)
        assert len(set(decision.options)) == len(decision.options)
    assert game.state.round == game.state.last_round
