import random

import msgspec

from monumental_gui import new_game
from tests.games.monumental.kit import play_out
from tests.match.playing import mutable_parts


def test_a_clone_is_equal_and_playing_either_never_touches_the_other():
    game, dice = new_game(["human"] * 3, 5), random.Random(5)
    for _ in play_out(game, dice.choice):
        twin, before = game.clone(), game.digest()
        assert twin.state == game.state
        assert not mutable_parts(twin.state) & mutable_parts(game.state)
        twin.choose(dice.choice(twin.decision.options))
        assert game.digest() == before


def test_a_game_restored_from_plain_data_asks_the_same_question():
    game = new_game(["human"] * 2, 5)
    for decision in play_out(game, random.Random(5).choice):
        copy = game.restored(msgspec.json.decode(msgspec.json.encode(game.dump())))
        assert (copy.state, copy.decision) == (game.state, decision)
