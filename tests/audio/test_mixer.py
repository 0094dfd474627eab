from itertools import combinations
from typing import get_args

import numpy as np
import pytest

from monumental_gui.audio import RATE, Name
from monumental_gui.audio.mixer import Mixer, decode
from sounds.meters import loudness, true_peak

NAMES = get_args(Name)


def mixed(names, apart=0.0, gain=1.0):
    """What the device is given when the sounds begin so many seconds apart."""
    mixer, blocks = Mixer(), []
    for name in names:
        mixer.add(name, gain)
        blocks.append(mixer.take(round(apart * RATE)))
    return np.concatenate([*blocks, mixer.take(2 * RATE)])


def alone(name, after=0.0):
    return np.pad(decode(name), (round(after * RATE), 3 * RATE))[: 2 * RATE]


def test_a_sound_comes_out_as_it_is_at_its_gain_and_then_there_is_silence():
    assert np.array_equal(mixed(["coins"], gain=0.25), alone("coins") / 4)


def test_two_sounds_add_up():
    both = mixed(["wonder", "coins"], apart=0.1)[: 2 * RATE]
    assert np.array_equal(both, alone("wonder") + alone("coins", after=0.1))


def test_nine_cards_at_once_sound_as_one():
    assert np.array_equal(mixed(["card"] * 9), alone("card"))


def test_a_fifth_sound_fades_out_the_one_that_is_nearest_to_its_end():
    mixer = Mixer()
    for name in ("era", "conquest", "wonder", "victory"):
        mixer.add(name, 1 if name == "conquest" else 0)
    mixer.take(RATE // 4)
    mixer.add("turn", 0)
    rest = mixer.take(RATE)
    assert rest[0] == decode("conquest")[RATE // 4]
    assert 0 < np.abs(rest[900:960]).max() < np.abs(rest[:200]).max() / 10
    assert not rest[960:].any()


def test_no_two_sounds_together_come_near_clipping():
    assert max(np.abs(mixed(pair)).max() for pair in combinations(NAMES, 2)) < 0.8


@pytest.mark.parametrize("apart", [0, 0.02, 0.06, 0.15])
def test_every_sound_in_a_rush_neither_clips_nor_blares(apart):
    rush = mixed(NAMES, apart)
    assert true_peak(rush) < -1
    assert loudness(rush) < -14


def test_the_ticks_of_the_count_add_up_to_no_more_than_another_sound():
    assert -27 < loudness(mixed(["count"] * 10, apart=0.1)) < -22


def test_a_mix_that_would_clip_is_held_below_full_scale():
    assert -2 < true_peak(mixed(["build", "lead", "monster", "strike"], gain=2)) < -1
