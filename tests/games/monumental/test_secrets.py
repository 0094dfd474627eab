import random

import pytest
from msgspec.structs import replace

from monumental_gui import new_game
from monumental_gui.games.monumental.actions.city import ScientificProgress
from monumental_gui.games.monumental.actions.conquest import Conquer
from monumental_gui.games.monumental.actions.display import Acquire
from monumental_gui.games.monumental.actions.explorers import Collect, MoveExplorer
from monumental_gui.games.monumental.model.picks import PickPiece, PickTile
from monumental_gui.games.monumental.turn import END_TURN
from tests.games.monumental.kit import USE, play_out, using


@pytest.mark.parametrize("seats", [2, 5])
def test_an_imagined_world_owes_nothing_to_the_unseen_and_keeps_the_decision(seats):
    game = new_game(["human"] * seats, 11)
    for decision in play_out(game, random.Random(seats).choice):
        before, other = game.digest(), game.imagined(decision.seat, 1)
        other.check()
        assert list(decision.question.options(other)) == list(decision.options)
        assert other.imagined(decision.seat, 2).state == game.imagined(decision.seat, 2).state
        assert game.digest() == before


def test_every_secret_differs_between_imagined_worlds():
    game = new_game(["human"] * 2, 11)
    states = [game.imagined(0, seed).state for seed in range(4)]
    for secret in ("development", "boxed", "tokens", "markets"):
        assert any(getattr(state, secret) != getattr(game.state, secret) for state in states), secret
    for seat, player in enumerate(game.state.players):
        assert any(state.players[seat].deck != player.deck for state in states)
        assert all(replace(state.players[seat], deck=player.deck) == player for state in states)


def test_a_card_put_on_the_deck_in_plain_sight_stays_there(table):
    table.grant(production=2)
    table.play(Acquire("workshop"))
    assert {table.game.imagined(1, seed).state.players[0].deck[0] for seed in range(9)} == {"workshop"}


def test_so_do_the_cards_that_a_seat_is_looking_at():
    table = using({"do": "foresee", "count": 2})
    table.stack_deck("fort", "mine", "library", "hall", "workshop")
    table.play(USE)
    decks = {table.game.imagined(0, seed).state.players[0].deck[:2] for seed in range(9)}
    assert decks == {("fort", "mine")}


def test_and_the_stack_that_it_is_browsing_whatever_its_order(table):
    table.player().explorers = ("d2", "a2")
    table.grant()
    table.play(Collect(0))
    stack = table.state.markets["d2"]
    for table.state.markets["d2"] in (stack, stack[::-1]):
        assert table.game.imagined(0, 5).state.markets["d2"] == tuple(sorted(stack))


@pytest.mark.parametrize(
    ("choices", "reveals"),
    [
        ([ScientificProgress()], True),
        ([Acquire("workshop"), ScientificProgress()], False),
        ([Conquer("b1"), PickPiece("a2", "soldier")], False),
        ([Conquer("b1"), *[PickPiece("a2", "soldier")] * 2], True),
        ([Conquer("b2"), *[PickPiece("a2", "soldier")] * 2], False),
        ([Collect(0)], True),
        ([MoveExplorer(1), PickTile("b1"), Collect(1)], False),
        ([END_TURN], True),
    ],
)
def test_only_drawing_turning_over_and_looking_reveal(table, choices, reveals):
    table.player().explorers = ("d2", "a2")
    table.give("b2", seat=1)
    table.grant(gold=9)
    table.play(*choices)
    assert bool(table.reported("revealed")) == reveals
