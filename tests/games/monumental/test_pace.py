from statistics import mean

import pytest

from monumental_gui import challenges, new_game
from monumental_gui.games.monumental.pace import eras_left, rounds_left, turns_left
from monumental_gui.rivals import advise


def foretold(seats, seed):
    """The last round as the clock saw it in each round, and as it came."""
    game, guesses = new_game(seats, seed, modules=["heroes"]), {}
    while game.state.last_round is None:
        guesses.setdefault(game.state.round, game.state.round + rounds_left(game) - 1)
        for option in advise(game, "easy").choices:
            game.choose(option)
    return guesses.values(), game


@pytest.mark.parametrize("seats", [["easy", "automa"], ["easy", "easy", "easy", "automa", "automa"]])
def test_the_estimate_is_within_a_round_on_average_and_exact_once_the_end_is_triggered(seats):
    errors = []
    for seed in range(3):
        guesses, game = foretold(seats, seed)
        errors += (abs(guess - game.state.last_round) for guess in guesses)
        assert game.state.round + rounds_left(game) - 1 == game.state.last_round
    assert mean(errors) < 1


def test_in_a_challenge_of_so_many_turns_the_later_seats_have_none_after_the_players_last():
    game = challenges.find("first-furrows").start()
    later_turns = game.setup.challenge.last_round - 1
    assert [turns_left(game, seat) for seat in (0, 1)] == [later_turns, later_turns]


def test_the_clock_gives_no_secret_away():
    game = new_game(["human"] * 3, 1, modules=["heroes"])
    worlds = [game.imagined(0, seed) for seed in range(5)]
    assert all(
        (eras_left(world), rounds_left(world)) == (eras_left(game), rounds_left(game)) for world in worlds
    )
    assert sum(era.left for era in eras_left(game)) == len(game.state.development)
