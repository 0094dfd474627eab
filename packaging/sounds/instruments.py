"""What the sounds are played on. A struck or plucked thing is a sum of its modes, each dying away."""

import math
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray
from scipy import signal

from monumental_gui.audio import RATE

Wave = NDArray[np.float64]

_SEED = 1770
_SEMITONES_FROM_A = {"C#": -8, "D": -7, "E": -5, "F#": -3, "G": -2, "A": 0, "B": 2}
_HIGHEST_MODE = 7000


def pitch(note: str) -> float:
    """In hertz. Only the notes of D major have names, so that whatever overlaps is in one key."""
    return float(440 * 2 ** (int(note[-1]) - 4 + _SEMITONES_FROM_A[note[:-1]] / 12))


def string(note: str, ring: float = 0.9) -> Wave:
    """Gut, plucked with a fingertip a fifth of the way along. Higher harmonics die sooner."""
    harmonics = [(n, np.sin(n * np.pi / 5.3) / n**1.5, 1 / (0.75 + 0.25 * n)) for n in range(1, 13)]
    return _modes(pitch(note), harmonics, ring, attack=0.005)


def bell(note: str, ring: float = 0.9) -> Wave:
    """A handbell is tuned to its twelfth. It is never quite round, so its lowest mode beats slowly."""
    modes = [(1, 1, 1), (1.002, 0.3, 1), (2, 0.12, 0.6), (3, 0.22, 0.4), (5.4, 0.06, 0.15)]
    return _modes(pitch(note), modes, ring, attack=0.003)


def coin(note: str) -> Wave:
    """The modes of a free disc."""
    modes = [(1, 1, 1), (1.006, 0.5, 0.8), (1.73, 0.45, 0.6), (2.33, 0.3, 0.45), (3.91, 0.08, 0.3)]
    return _modes(pitch(note), modes, ring=0.26, attack=0.002)


def wood(note: str, ring: float = 0.14) -> Wave:
    """The modes of a free bar, and the knock of what strikes it."""
    bar = _modes(pitch(note), [(1, 1, 1), (2.76, 0.4, 0.5), (5.4, 0.12, 0.25)], ring, attack=0.002)
    return together((0, 1, bar), (0, 0.12, _knock(500, 2200, ring=0.03)))


def drum(note: str, ring: float = 0.5) -> Wave:
    """A skin under a felt beater. Its upper modes are strong, since small speakers play no others."""
    modes = [(1, 1, 1), (1.59, 0.6, 0.7), (2.14, 0.5, 0.55), (2.65, 0.35, 0.4), (3.6, 0.2, 0.3)]
    skin = _modes(pitch(note), modes, ring, attack=0.005, sag=0.12)
    return together((0, 1, skin), (0, 0.1, _knock(250, 1100, ring=0.08)))


def horn(note: str, seconds: float, rough: float = 0) -> Wave:
    """Brass brightens as it swells, and the lips reach the note from below. `rough` makes it growl."""
    time = _time(seconds)
    breath = _rise(time, min(0.07, seconds / 3)) * _rise(time[::-1], seconds / 2)
    bend = 1 - 0.02 * np.exp(-time / 0.03) + 0.002 * np.sin(2 * np.pi * 5 * time)
    phase = 2 * np.pi * pitch(note) * np.cumsum(bend) / RATE
    wave = np.zeros_like(time)
    for n in range(1, 17):
        # The bell of a horn favours what lies near 450 Hz.
        resonance = 1 / (1 + np.log2(n * pitch(note) / 450) ** 2)
        wave += resonance / n * breath ** (0.7 + 0.3 * n) * np.sin(n * phase)
    return _full(wave * (1 + rough * np.sin(2 * np.pi * 27 * time)))


def paper(seconds: float, low: float = 700, high: float = 2800) -> Wave:
    """A card that slides: a band of noise, which swells and fades."""
    time = _time(seconds)
    return _full(noise(seconds, low, high) * _rise(time, seconds * 0.45) * _rise(time[::-1], seconds * 0.55))


def together(*parts: tuple[float, float, Wave]) -> Wave:
    """Each part is when it begins in seconds, how strong it is, and its wave."""
    whole = np.zeros(max(round(start * RATE) + len(wave) for start, _, wave in parts))
    for start, strength, wave in parts:
        whole[round(start * RATE) :][: len(wave)] += strength * wave
    return whole


def in_a_room(wave: Wave) -> Wave:
    """Adds the faint, dull echo of a furnished room, and takes off rumble and hiss."""
    echo = _knock(200, 3000, ring=0.35)
    echoes = signal.fftconvolve(wave, echo / np.linalg.norm(echo))
    return _band(together((0, 1, wave), (0.012, 0.16, echoes)), 60, 6000)


def faded_out(wave: Wave) -> Wave:
    """Ends it smoothly where it has fallen by 50 dB."""
    audible = wave[: np.flatnonzero(np.abs(_full(wave)) > 10 ** (-50 / 20))[-1]]
    return audible * _rise(np.arange(len(audible))[::-1] / RATE, 0.04)


def noise(seconds: float, low: float, high: float) -> Wave:
    # NumPy promises the same numbers in every release only of this older generator.
    white = np.random.RandomState(_SEED).standard_normal(round(seconds * RATE))
    return _band(white, low, high)


def _modes(
    hertz: float, modes: Iterable[tuple[float, float, float]], ring: float, attack: float, sag: float = 0
) -> Wave:
    """A mode is its frequency, its strength and its life, each as a share of the first one's.

    `sag` is how much too high the pitch begins, as that of a skin does while the blow stretches it.
    """
    time = _time(ring)
    phase = 2 * np.pi * hertz * np.cumsum(1 + sag * np.exp(-time / 0.025)) / RATE
    wave = np.zeros_like(time)
    for ratio, strength, life in modes:
        if hertz * ratio < _HIGHEST_MODE:
            wave += strength * np.sin(ratio * phase) * _decay(time, ring * life)
    return _full(wave * _rise(time, attack) * _rise(time[::-1], ring / 10))


def _knock(low: float, high: float, ring: float) -> Wave:
    time = _time(ring)
    return _full(noise(ring, low, high) * _rise(time, 0.002) * _decay(time, ring))


def _band(wave: Wave, low: float, high: float) -> Wave:
    return np.asarray(signal.sosfilt(signal.butter(3, (low, high), "bandpass", fs=RATE, output="sos"), wave))


def _time(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE)) / RATE


def _rise(time: Wave, seconds: float) -> Wave:
    return np.sin(np.pi / 2 * np.minimum(time / seconds, 1)) ** 2


def _decay(time: Wave, ring: float) -> Wave:
    """Falls by 60 dB in `ring` seconds."""
    return np.exp(-math.log(1000) * time / ring)


def _full(wave: Wave) -> Wave:
    return wave / float(np.abs(wave).max())
