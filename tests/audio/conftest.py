import pytest

from monumental_gui.audio import NULL_DEVICE


@pytest.fixture(autouse=True)
def null_device(monkeypatch):
    for name, value in NULL_DEVICE.items():
        monkeypatch.setenv(name, value)
