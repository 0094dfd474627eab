"""The duel, our house rule: a limited hand, and symbols that pay once."""

from random import Random

import pytest

from monumental_gui import Match
from monumental_gui.games.antiquity import plan_move
from monumental_gui.games.antiquity.model.options import DrawFaceUp, DrawFromDeck
from tests.games.antiquity.table import Table, antiquity, cards, with_numbers

SHIPS = cards("petra", 3, 6)
MORE_SHIPS = ["petra-9", "pharos-2"]
SCROLLS = cards("petra", 1, 4)


@pytest.fixture
def table():
    """Three ships and a scroll stand in the first seat's Acropolis."""
    table = Table(options=["duel"])
    table.built(0, "acropolis", 1, 3, 6, 9)
    return table


def test_a_full_hand_may_not_draw_until_cards_are_played(table):
    limit = table.game.rules.hand_limit
    table.give(cards("petra", *range(1, limit)))
    table.draw()
    assert not table.offers(DrawFromDeck) and not table.offers(DrawFaceUp)
    reason = f"Your hand is full: the duel allows {limit} cards. Play some before you draw."
    assert table.why_not("draw_from_deck") == table.why_not("draw_face_up", ["colosseum-1"]) == reason
    table.play("build", cards("petra", 1, 2))
    assert table.offers(DrawFromDeck) and table.offers(DrawFaceUp)


def test_ships_pay_once_and_scrolls_still_pay_after_them(table):
    table.give(SHIPS + MORE_SHIPS + SCROLLS)
    for pair in (SHIPS, MORE_SHIPS, SCROLLS):
        table.play("score", pair)
    assert [event.points for event in table.reported("symbol_scored")] == [3, 0, 1]


def test_ships_that_paid_one_player_still_pay_the_other(table):
    table.built(1, "pyramids", 1, 4)
    table.give(SHIPS)
    table.give(MORE_SHIPS, seat=1)
    table.play("score", SHIPS)
    table.idle_turn()
    table.play("score", MORE_SHIPS)
    assert table.points("symbols") == [3, 2]


def test_a_score_that_earns_nothing_does_not_use_its_symbol_up():
    table = Table(options=["duel"])
    table.give(SHIPS + MORE_SHIPS + cards("acropolis", 3, 6))
    table.play("score", SHIPS)
    table.play("build", cards("acropolis", 3, 6))
    table.play("score", MORE_SHIPS)
    assert table.points("symbols") == [2, 0]


def test_a_pair_spent_on_a_fourth_action_does_not_use_its_symbol_up(table):
    table.give(SHIPS + MORE_SHIPS)
    table.play("extra_action", SHIPS)
    table.play("score", MORE_SHIPS)
    assert table.points("symbols") == [3, 0]


def test_without_the_duel_hands_are_unlimited_and_ships_pay_again():
    table = Table()
    table.built(0, "acropolis", 3, 6, 9)
    table.give([*cards("petra", *range(1, 10)), "pharos-2"])
    table.draw()
    table.play("score", SHIPS)
    table.play("score", MORE_SHIPS)
    assert table.points("symbols") == [6, 0]


def test_a_save_remembers_the_ships_and_undo_gives_them_back(table, tmp_path):
    table.give(SHIPS + MORE_SHIPS)
    table.game.on_event = None
    match = Match(table.game)

    def score(match, pair):
        for choice in plan_move(match.game, "score", pair).choices:
            match.choose(choice)
        return match.game.counts(0)["scored"]

    score(match, SHIPS)
    match.save(tmp_path / "duel.monumental")
    assert score(Match.load(tmp_path / "duel.monumental"), MORE_SHIPS) == 3
    while match.can_undo:
        match.undo()
    assert match.game.counts(0)["scored"] == 0
    assert score(match, MORE_SHIPS) == 3


def test_a_pack_sets_the_hand_limit():
    game = with_numbers(options=["duel"], duel_hand_limit=5, starting_hand=5)
    assert antiquity(modules=["duel"]).decision.options.count(DrawFromDeck()) == 1
    assert DrawFromDeck() not in game.decision.options


def test_no_pack_makes_a_hand_so_small_that_the_game_cannot_end():
    game = with_numbers(options=["duel"], duel_hand_limit=1, discards=3, first_builder=9, extra_actions=0)
    random = Random(1)
    while game.decision and game.state.round < 200:
        game.choose(random.choice(game.decision.options))
        game.check()
    assert game.decision is None
