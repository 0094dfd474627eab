import pytest

from monumental_gui.workshop.ours import Key
from tests.ui import hands


@pytest.fixture
def screen(window):
    """The Workshop, opened from the title, at the Fort."""
    window.show_title()
    hands.click(window.stage, "workshop")
    window.workshop.bench.show(Key("cards", "fort"))
    return window.workshop.screen
