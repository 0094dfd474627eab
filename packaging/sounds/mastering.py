"""From the score to the samples that are stored."""

import numpy as np
from numpy.typing import NDArray

from monumental_gui.audio import Name
from sounds import score
from sounds.instruments import faded_out, in_a_room
from sounds.meters import loudness

FULL_SCALE = 2**15


def master() -> dict[Name, NDArray[np.int16]]:
    sounds = {}
    for name, dry in score.compose().items():
        wave = faded_out(in_a_room(dry))
        wanted = score.LOUDNESS - score.SOFTER_BY.get(name, 0)
        gain = 10 ** ((wanted - loudness(wave)) / 20)
        sounds[name] = np.round(wave * gain * FULL_SCALE).astype(np.int16)
    return sounds
