"""A card's test is named after it: `test_great_wall_...`, with or without an article."""

import re
from pathlib import Path

from monumental_gui import starting


def test_no_card_lacks_a_test():
    source = "".join(file.read_text(encoding="utf-8") for file in Path(__file__).parent.glob("test_*.py"))
    untested = [
        card
        for card in starting.content_of("monumental").data["cards"]
        if not re.search(rf"^def test_(a_|an_|the_)?{card.replace('-', '_')}_", source, re.MULTILINE)
    ]
    assert untested == []
