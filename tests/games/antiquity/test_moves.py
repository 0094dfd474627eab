from itertools import combinations
from random import Random
from typing import get_args

import pytest

from monumental_gui.games.antiquity import Action, move_begun, plan_move, why_not
from monumental_gui.games.antiquity.model.options import FoundMonument, LayCard, StopLaying
from tests.games.antiquity.table import cards, with_numbers


def test_a_selection_in_any_order_becomes_one_sequence_of_choices(table):
    table.give(cards("petra", 2, 5, 7))
    move = plan_move(table.game, "build", cards("petra", 2, 7))
    assert move.choices == (FoundMonument("petra"), LayCard("petra-7"), LayCard("petra-2"), StopLaying())


@pytest.mark.parametrize(
    ("action", "selected", "reason"),
    [
        ("build", [], "Select cards of one monument."),
        ("build", ["petra-2", "pharos-1"], "Select cards of one monument."),
        ("build", ["petra-2"], "The first builder of Petra needs at least 2 cards."),
        ("build", ["petra-2", "petra-9"], "Select cards from your own hand."),
        ("build", ["pharos-1"], "You have already built Pharos: extend it instead."),
        ("extend", ["petra-2"], "You have not built Petra."),
        ("score", ["petra-2", "petra-7"], "Select exactly 2 cards with the same symbol."),
        ("extra_action", ["petra-2", "petra-5", "pharos-1"], "Select exactly 2 cards with the same symbol."),
        ("draw_face_up", ["petra-2"], "Choose one of the face-up cards."),
    ],
)
def test_a_wrong_selection_is_refused_with_its_reason(table, action, selected, reason):
    table.built(0, "pharos", 8, 9)
    table.give([*cards("petra", 2, 5, 7), "pharos-1"])
    assert table.why_not(action, selected) == reason


def test_a_begun_move_can_only_be_continued(table):
    table.give(cards("petra", 2, 5, 7))
    table.game.choose(FoundMonument("petra"))
    table.game.choose(LayCard("petra-7"))
    assert move_begun(table.game) == ("build", ("petra-7",))
    assert plan_move(table.game, "build", cards("petra", 5, 7)).choices == (LayCard("petra-5"), StopLaying())
    assert table.why_not("build", cards("petra", 2, 5)) == "Finish the move that you have begun."
    assert str(why_not(table.game, "draw_from_deck")) == "Finish the move that you have begun."


@pytest.mark.parametrize(
    ("fewest", "reason"),
    [
        (1, "No opponent has a monument of at least 2 cards."),
        (3, "A history needs 3 pages, and there are fewer to take."),
    ],
)
def test_a_history_that_would_be_too_short_is_refused(fewest, reason):
    assert str(why_not(with_numbers(fewest_pages=fewest), "history")) == reason


def whole_moves(game, made=()):
    """Every sequence of options from here to the end of a move."""
    if made and not move_begun(game):
        return {made}
    found = set()
    for option in game.decision.options:
        after = game.clone()
        after.choose(option)
        found |= whole_moves(after, (*made, option))
    return found


@pytest.mark.parametrize(
    "numbers",
    [
        {},
        {"cards_per_monument": 4, "discards": 3, "extra_actions": 2, "first_builder": 1, "fewest_pages": 2},
        {"cards_per_monument": 3, "discards": 1, "second_builder": 1, "disrepair": 2, "fewest_pages": 1},
    ],
)
def test_selections_reach_exactly_the_moves_that_the_options_allow(numbers):
    game = with_numbers(3, **numbers)
    random = Random(4)
    while game.decision:
        hand = game.state.players[game.state.active].hand
        if not move_begun(game) and len(hand) <= 6:
            selections = [chosen for size in range(len(hand) + 1) for chosen in combinations(hand, size)]
            selections += [(card,) for card in game.state.face_up]
            planned = set()
            for action in get_args(Action):
                moves = {plan_move(game, action, selected).choices for selected in selections} - {()}
                assert bool(moves) == (why_not(game, action) is None)
                planned |= moves
            assert planned == whole_moves(game)
        game.choose(random.choice(game.decision.options))
    assert {str(why_not(game, action)) for action in get_args(Action)} == {"The game is over."}
