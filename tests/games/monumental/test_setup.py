from collections import Counter

import pytest

from monumental_gui import new_game
from monumental_gui.engine import SetupError
from monumental_gui.games.monumental.actions.city import ActivateCity
from monumental_gui.games.monumental.actions.display import on_display

SEAT_COUNTS = pytest.mark.parametrize("seats", range(2, 6))


def development_deck(game):
    """Every card of the game's deck, in the order in which it is dealt."""
    dealt = [event.card for event in game.rules.opening if event.type == "card_dealt"]
    return [game.rules.cards[card] for card in (*dealt, *game.state.development)]


def composition(game):
    counts = Counter((card.era, card.type) for card in development_deck(game))
    kinds = ("wonder", "building", "knowledge")
    return {era: tuple(counts[era, kind] for kind in kinds) for era, _ in counts}


@SEAT_COUNTS
def test_each_seat_starts_with_two_gold_and_all_its_pieces_on_its_capital(seats):
    game = new_game(["human"] * seats, 3)
    for player, capital in zip(game.state.players, game.rules.board.capitals, strict=True):
        assert Counter(game.state.pieces[capital]) == {"soldier": 9, "warlord": 1, "outpost": 2}
        assert player.explorers == (capital, capital)
        assert +Counter(player.stock) == {"gold": 2}
        assert player.provinces == player.policies == ()


def test_a_deck_is_thirteen_common_cards_and_two_of_the_civilization():
    game = new_game(["human"] * 5, 3)
    common = {"work-camp": 5, "library": 3, "fort": 3, "mine": 1, "forum": 1}
    for player, civ in zip(game.state.players, game.rules.civs, strict=True):
        assert Counter(player.cards()) == common | {civ.building: 1, civ.knowledge: 1}
        assert all(player.city) and not player.discards


def test_the_first_seat_begins_by_activating_its_city():
    game = new_game(["human"] * 3, 3)
    assert (game.decision.question, game.state.round) == (ActivateCity(0), 1)


def test_three_piles_of_ten_basic_buildings_lie_open(table):
    assert table.state.piles == {"workshop": 10, "laboratory": 10, "archery-range": 10}


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_up_to_four_seats_play_with_35_development_cards(seats):
    game = new_game(["human"] * seats, 3)
    assert composition(game) == {"classical": (5, 5, 5), "medieval": (4, 4, 4), "modern": (4, 0, 4)}


def test_five_seats_play_with_47():
    game = new_game(["human"] * 5, 3)
    assert composition(game) == {"classical": (6, 6, 7), "medieval": (6, 5, 5), "modern": (6, 0, 6)}


@SEAT_COUNTS
def test_the_renaissance_adds_twelve_cards_between_the_second_era_and_the_third(seats):
    game = new_game(["human"] * seats, 3, modules=["renaissance"])
    assert composition(game)["renaissance"] == (4, 4, 4)
    order = ["classical", "medieval", "renaissance", "modern"]
    eras = [card.era for card in development_deck(game)]
    assert eras == sorted(eras, key=order.index)


def test_a_smaller_game_draws_its_cards_from_the_pool_at_random():
    decks = {frozenset(card.id for card in development_deck(new_game(["human"] * 2, s))) for s in range(3)}
    assert len(decks) == 3


@pytest.mark.parametrize(("seats", "rows"), [(2, [3, 3]), (3, [6]), (4, [6]), (5, [6])])
def test_the_display_is_one_row_of_six_or_two_rows_of_three(seats, rows):
    game = new_game(["human"] * seats, 3)
    assert list(map(len, game.state.display)) == rows
    assert len(on_display(game)) == 6


def test_the_first_card_dealt_lies_at_the_front():
    game = new_game(["human"] * 3, 3)
    assert on_display(game)[::-1] == development_deck(game)[:6]


@SEAT_COUNTS
def test_every_province_has_a_guard_and_a_production_token_or_a_stack_for_each_seat(seats):
    game = new_game(["human"] * seats, 3)
    board, state = game.rules.board, game.state
    assert set(state.tokens) == set(board.provinces)
    assert all(game.rules.tokens[token].back == board.tiles[at].guard for at, token in state.tokens.items())
    assert {tile: len(stack) for tile, stack in state.markets.items()} == dict.fromkeys(board.markets, seats)
    assert set(state.production_tokens) == set(board.provinces) - set(board.markets)


@pytest.mark.parametrize(
    ("seats", "given", "cause"),
    [
        (1, {}, "2 to 5 seats, not 1"),
        (6, {}, "2 to 5 seats, not 6"),
        (2, {"civs": ["egypt", "egypt"]}, "Egypt is chosen twice"),
        (2, {"civs": ["egipt", None]}, "Did you mean 'egypt'"),
        (2, {"map": "atlantis"}, "Unknown map 'atlantis'"),
    ],
)
def test_a_bad_set_up_names_its_cause(seats, given, cause):
    with pytest.raises(SetupError, match=cause):
        new_game(["human"] * seats, 1, **given)


def test_a_map_for_three_is_refused_to_two():
    with pytest.raises(SetupError, match="is for 3 seats, not 2"):
        new_game(["human"] * 2, 1, map=new_game(["human"] * 3, 1).setup.map)
