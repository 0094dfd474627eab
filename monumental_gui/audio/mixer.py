"""Decodes sounds, and adds up those that overlap."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from threading import Lock

import miniaudio
import numpy as np
from numpy.typing import NDArray

from monumental_gui.audio import RATE, Name

Samples = NDArray[np.float32]

_MOST_VOICES = 4
# A sound that began again within this many frames would only be heard as one, twice as loud.
_TOO_SOON = round(0.05 * RATE)
_FADE = np.linspace(1, 0, round(0.02 * RATE), dtype=np.float32)
# The mix is left as it is up to the knee, and bent from there so that it never reaches the ceiling.
_KNEE = 0.6
_CEILING = 0.85


@cache
def decode(name: Name) -> Samples:
    data = (files("monumental_assets") / "sounds" / f"{name}.flac").read_bytes()
    sound = miniaudio.decode(data, miniaudio.SampleFormat.FLOAT32, nchannels=1, sample_rate=RATE)
    return np.frombuffer(sound.samples, np.float32)


@dataclass
class _Voice:
    name: Name
    left: Samples
    played: int = 0
    fading: bool = False

    def fade(self) -> None:
        """One that has not begun is dropped."""
        frames = min(len(self.left), len(_FADE)) if self.played else 0
        self.left = self.left[:frames] * _FADE[:frames]
        self.fading = True


class Mixer:
    """One thread may `add` while the device's thread calls `take`."""

    def __init__(self) -> None:
        self._voices: list[_Voice] = []
        self._lock = Lock()

    def add(self, name: Name, gain: float) -> None:
        """When too many sound at once, the one that is nearest to its end makes way."""
        samples = decode(name) * np.float32(gain)
        with self._lock:
            sounding = [voice for voice in self._voices if not voice.fading]
            if any(voice.name == name and voice.played < _TOO_SOON for voice in sounding):
                return
            if len(sounding) == _MOST_VOICES:
                min(sounding, key=lambda voice: len(voice.left)).fade()
            self._voices.append(_Voice(name, samples))

    def take(self, frames: int) -> Samples:
        mix = np.zeros(frames, np.float32)
        with self._lock:
            for voice in self._voices:
                mix[: len(voice.left)] += voice.left[:frames]
                voice.left = voice.left[frames:]
                voice.played += frames
            self._voices = [voice for voice in self._voices if len(voice.left)]
        return _limited(mix)


def _limited(mix: Samples) -> Samples:
    within = np.clip(mix, -_KNEE, _KNEE)
    room = _CEILING - _KNEE
    return (within + room * np.tanh((mix - within) / room)).astype(np.float32)
