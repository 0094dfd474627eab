from itertools import count

import pytest

from monumental_gui import catalog, starting
from monumental_gui.content import PackError
from monumental_gui.content.packs.applying import apply_packs


@pytest.fixture
def write(tmp_path):
    """Writes text or bytes to a new file."""
    numbers = count(1)

    def write(text):
        path = tmp_path / f"pack-{next(numbers)}.toml"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    return write


@pytest.fixture
def packed(write):
    """The plain data of the content, with those packs. They are checked, but no trial game is played."""

    def packed(*texts, game="monumental"):
        return apply_packs(starting.content_of(game), map(write, texts), catalog.parts_of(game)).content.data

    return packed


@pytest.fixture
def refused(write):
    """The message that those packs are refused with."""

    def refused(*texts, game="monumental"):
        with pytest.raises(PackError) as caught:
            starting.content_of(game, map(write, texts))
        return str(caught.value)

    return refused
