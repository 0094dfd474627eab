from itertools import count

import pytest

from monumental_gui import starting
from monumental_gui.content import PackError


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
    """The plain data of the content, with those packs."""
    return lambda *texts, game="monumental": starting.content_of(game, map(write, texts)).data


@pytest.fixture
def refused(packed):
    """The message that those packs are refused with."""

    def refused(*texts, game="monumental"):
        with pytest.raises(PackError) as caught:
            packed(*texts, game=game)
        return str(caught.value)

    return refused
