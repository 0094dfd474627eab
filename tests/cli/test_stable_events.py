"""Outside scripts read these events and fields, so none may go or be renamed."""

import re
from typing import get_args

import pytest

from monumental_gui import catalog
from monumental_gui.games.monumental.modules.heroes.cards import Place
from monumental_gui.match.saves.restore import event_types
from tests.cli.test_documented import PAGE

STABLE = {
    "turn_started": {"seat", "round"},
    "revealed": set(),
    "card_dealt": {"card"},
    "card_taken": {"seat", "card"},
    "conquered": {"seat", "tile", "loser"},
    "policy_developed": {"seat", "card"},
    "automa_card": {"seat", "card"},
    "automa_action": {"seat", "action", "result", "paid", "gold_before", "gold_after"},
    "hero_hired": {"seat", "hero", "place"},
    "hero_returned": {"seat", "hero"},
    "monster_arrived": {"monster"},
    "monster_attacked": {"monster"},
    "monster_defeated": {"monster"},
    "history_written": {"seat", "pages"},
}


@pytest.mark.parametrize("type", STABLE)
def test_a_stable_event_keeps_its_fields(type):
    game = "antiquity" if type == "history_written" else "monumental"
    catalog.parts_of(game)
    assert STABLE[type] <= set(event_types(game)[type].__struct_encode_fields__)


def test_the_manual_lists_just_those_and_every_place_of_a_hero():
    section = PAGE.partition("### The event stream")[2].partition("\n#")[0]
    rows = [
        re.findall(r"`(\w+)`", cell)
        for row in re.findall(r"^\| `.*", section, re.M)
        for cell in row.split("|")[1:3]
    ]
    listed = {
        type: set(fields) for types, fields in zip(rows[2::2], rows[3::2], strict=True) for type in types
    }
    assert listed == STABLE
    assert all(f"`{place}`" in section for place in get_args(Place))
