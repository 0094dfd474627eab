"""Writes the sounds, and prints their measurements."""

import soundfile

from environment import ROOT
from monumental_gui.audio import RATE
from sounds.mastering import FULL_SCALE, master
from sounds.meters import loudness, true_peak

for name, samples in master().items():
    soundfile.write(ROOT / "assets" / "sounds" / f"{name}.flac", samples, RATE, compression_level=1)
    wave = samples / FULL_SCALE
    print(f"{name:10}{len(wave) / RATE:5.2f} s{loudness(wave):7.1f} LUFS{true_peak(wave):7.1f} dBTP")
