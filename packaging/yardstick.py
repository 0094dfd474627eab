"""Times Catanatron for `monumental bench`, just as `cli/bench/engine.py` times our own engine.

For each number of seconds on standard input, it plays a round and answers with a line of JSON.
It is kept out of the package because Catanatron is under the GPL.
"""

import json
import sys
from collections.abc import Iterator
from itertools import count
from random import Random
from time import process_time

from catanatron import Color, Game, RandomPlayer
from catanatron.game import TURNS_LIMIT

CLONES = 100


def play_round(seeds: Iterator[int], seconds: float) -> dict[str, float]:
    decisions = 0
    setting_up = 0.0
    playing = 0.0
    while setting_up + playing < seconds:
        seed = next(seeds)
        began = process_time()
        game = new_game(seed)
        dealt = process_time()
        decisions += play(game, seed)
        setting_up = setting_up + dealt - began
        playing = playing + process_time() - dealt
    middle = new_game(seed)
    play(middle, seed, len(game.state.actions) // 2)
    one_clone = copy_time(middle, seconds / 10)
    return {"decisions": decisions, "setting_up": setting_up, "playing": playing, "one_clone": one_clone}


def new_game(seed: int) -> Game:
    return Game([RandomPlayer(color) for color in Color], seed)


def play(game: Game, seed: int, most: int = sys.maxsize) -> int:
    pick = Random(seed).choice
    real = 0
    for _ in range(most):
        if game.winning_color() is not None or game.state.num_turns >= TURNS_LIMIT:
            break
        real += len(game.state.playable_actions) > 1
        game.execute(pick(game.state.playable_actions))
    return real


def copy_time(game: Game, seconds: float) -> float:
    copies = 0
    began = process_time()
    while (spent := process_time() - began) < seconds or not copies:
        for _ in range(CLONES):
            game.copy()
        copies += CLONES
    return spent / copies


if __name__ == "__main__":
    # Catanatron takes a seed of 0 to mean any.
    fresh_seeds = count(1)
    for line in sys.stdin:
        print(json.dumps(play_round(fresh_seeds, float(line))), flush=True)
