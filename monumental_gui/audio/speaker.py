"""The audio device."""

import os
import time
from collections.abc import Generator

import miniaudio

from monumental_gui.audio import NULL_DEVICE, RATE, Name
from monumental_gui.audio.mixer import Mixer

_PERIOD_MS = 20
# Not every driver reports that its device has gone. Some only stop asking for samples.
_SECONDS_UNTIL_GONE = 1


class Speaker:
    """Opens whichever device is the system's default when a sound begins, and holds it until `close`."""

    def __init__(self) -> None:
        self.device: miniaudio.PlaybackDevice | None = None
        self._mixer = Mixer()
        self._last_asked = 0.0

    def play(self, name: Name, gain: float) -> None:
        """Raises `MiniaudioError` if there is no device."""
        if not self._is_playing():
            self.close()
            self._open()
        self._mixer.add(name, gain)

    def close(self) -> None:
        if self.device:
            self.device.close()
        self.device = None
        self._mixer = Mixer()

    def _is_playing(self) -> bool:
        waited = time.monotonic() - self._last_asked
        return self.device is not None and self.device.running and waited < _SECONDS_UNTIL_GONE

    def _open(self) -> None:
        stream = self._stream()
        next(stream)
        self.device = miniaudio.PlaybackDevice(
            miniaudio.SampleFormat.FLOAT32,
            nchannels=1,
            sample_rate=RATE,
            buffersize_msec=_PERIOD_MS,
            backends=_backends(),
            app_name="Monumental",
        )
        self.device.start(stream)
        self._last_asked = time.monotonic()

    def _stream(self) -> Generator[bytes, int, None]:
        frames = yield b""
        while True:
            self._last_asked = time.monotonic()
            frames = yield self._mixer.take(frames).tobytes()


def _backends() -> list[miniaudio.Backend]:
    """In miniaudio's order of preference. Left to itself, it would fall back on the null device."""
    if NULL_DEVICE.items() <= os.environ.items():
        return [miniaudio.Backend.NULL]
    real = miniaudio.get_enabled_backends() - {miniaudio.Backend.NULL, miniaudio.Backend.CUSTOM}
    return sorted(real, key=lambda backend: backend.value)
