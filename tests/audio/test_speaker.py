"""On miniaudio's null device, which asks for samples as a real one does."""

import subprocess
import sys
from queue import SimpleQueue
from threading import Event

import numpy as np
import pytest

from monumental_gui.audio import speaker as speakers
from monumental_gui.audio import worker
from monumental_gui.audio.mixer import Mixer, decode


@pytest.fixture
def speaker():
    speaker = speakers.Speaker()
    yield speaker
    speaker.close()


def test_the_device_is_given_the_whole_sound(speaker, monkeypatch):
    blocks, ended, take = [], Event(), Mixer.take

    def overhear(mixer, frames):
        blocks.append(take(mixer, frames))
        if not blocks[-1].any() and any(block.any() for block in blocks):
            ended.set()
        return blocks[-1]

    monkeypatch.setattr(Mixer, "take", overhear)
    speaker.play("count", 0.5)
    assert speaker.device.backend == "Null" and ended.wait(20)
    assert np.array_equal(np.trim_zeros(np.concatenate(blocks)), np.trim_zeros(decode("count")) / 2)


def test_sounds_share_a_device_until_it_vanishes(speaker, monkeypatch):
    monkeypatch.setattr(speakers, "_SECONDS_UNTIL_GONE", 60)
    speaker.play("card", 1)
    first = speaker.device
    speaker.play("coins", 1)
    assert speaker.device is first
    first.stop()
    speaker.play("card", 1)
    assert speaker.device is not first and speaker.device.running


def test_a_device_that_asks_for_no_more_samples_is_replaced(speaker, monkeypatch):
    speaker.play("card", 1)
    first = speaker.device
    monkeypatch.setattr(speakers, "_SECONDS_UNTIL_GONE", 0)
    speaker.play("card", 1)
    assert speaker.device is not first and not first.running


def test_the_device_is_closed_when_nothing_sounds(speaker, monkeypatch):
    requests, close = SimpleQueue(), speaker.close

    def close_and_leave():
        if speaker.device:
            requests.put("")
        close()

    monkeypatch.setattr(worker, "LINGER_SECONDS", 0)
    monkeypatch.setattr(speaker, "close", close_and_leave)
    requests.put("card 0.5\n")
    worker.serve(requests, speaker)
    assert speaker.device is None


def test_the_process_ends_if_a_driver_hangs():
    hanging = """
import threading, miniaudio
from monumental_gui.audio import worker
miniaudio.PlaybackDevice = lambda *_, **__: threading.Event().wait()
worker._PATIENCE_SECONDS = 0.05
worker.main()
"""
    ended = subprocess.run(
        [sys.executable, "-c", hanging], input=b"card 1\n", capture_output=True, timeout=60
    )
    assert ended.returncode == 1 and b"Timeout" in ended.stderr
