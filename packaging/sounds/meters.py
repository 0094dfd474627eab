"""Loudness and true peak, after ITU-R BS.1770."""

import numpy as np
import pyloudnorm
from scipy import signal

from monumental_gui.audio import RATE
from sounds.instruments import Wave

_BLOCK = round(0.4 * RATE)
_HOP = round(0.025 * RATE)


def loudness(wave: Wave) -> float:
    """The highest momentary loudness in LUFS: that of the loudest block of 400 ms.

    Integrated loudness would rate a sound by the length of its tail, and has no value for one under a block.
    """
    meter = pyloudnorm.Meter(RATE)
    padded = np.pad(wave, (0, _BLOCK))
    blocks = (padded[start : start + _BLOCK] for start in range(0, len(wave), _HOP))
    return float(max(map(meter.integrated_loudness, blocks)))


def true_peak(wave: Wave) -> float:
    """In dBTP: the highest point of the wave, also between its samples."""
    return float(20 * np.log10(np.abs(signal.resample_poly(wave, 4, 1)).max()))
