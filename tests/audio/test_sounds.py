"""The files, measured as the game decodes them."""

from typing import get_args

import numpy as np
import pytest

from environment import ROOT
from monumental_gui.audio import RATE, Name
from monumental_gui.audio.mixer import decode
from monumental_gui.audio.worker import LINGER_SECONDS
from sounds.mastering import FULL_SCALE, master
from sounds.meters import loudness, true_peak

NAMES = get_args(Name)
FREQUENT = ("activate", "card", "coins", "march")
every_sound = pytest.mark.parametrize("name", NAMES)


def share_of_energy(wave, low, high):
    power = np.abs(np.fft.rfft(wave)) ** 2
    hertz = np.fft.rfftfreq(len(wave), 1 / RATE)
    return power[(hertz >= low) & (hertz < high)].sum() / power.sum()


def test_the_script_makes_the_files_and_there_are_no_others():
    made = master()
    files = list((ROOT / "assets" / "sounds").glob("[!.]*"))
    assert sorted(made) == sorted(NAMES) == sorted(file.stem for file in files)
    assert sum(file.stat().st_size for file in files) < 300_000
    for name, samples in made.items():
        # Another processor may round the last bit the other way.
        np.testing.assert_allclose(decode(name) * FULL_SCALE, samples, atol=1, err_msg=name)


def test_the_meters_read_the_standards_own_tone_and_a_peak_between_samples():
    time = np.arange(RATE // 2) / RATE
    assert loudness(np.sin(2 * np.pi * 997 * time)) == pytest.approx(-3.01, abs=0.1)
    between = np.sin(2 * np.pi * RATE / 4 * time + np.pi / 4) * np.hanning(len(time))
    assert between.max() < 0.71 and true_peak(between) == pytest.approx(0, abs=0.1)


@every_sound
def test_loudness_is_even_and_what_comes_often_is_softer(name):
    wanted = -29 if name == "count" else -26 if name in FREQUENT else -23
    assert loudness(decode(name)) == pytest.approx(wanted, abs=0.5)


@every_sound
def test_a_sound_has_headroom_and_neither_clicks_nor_offset(name):
    wave = decode(name)
    assert true_peak(wave) < -6
    assert np.abs([*wave[:2], *wave[-RATE // 1000 :]]).max() <= 1 / FULL_SCALE
    assert abs(wave.mean()) < 1 / FULL_SCALE


@every_sound
def test_a_sound_is_short_has_no_harsh_highs_and_carries_on_a_small_speaker(name):
    wave = decode(name)
    assert len(wave) / RATE < LINGER_SECONDS - 0.5
    assert share_of_energy(wave, 5000, RATE) < 0.002
    assert share_of_energy(wave, 250, 5000) > 0.4
