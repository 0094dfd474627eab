"""Format 1 holds a sentence where the automa could not act, and later formats an id."""

from typing import get_args

import pytest
from msgspec.structs import replace

from monumental_gui.engine import to_data
from monumental_gui.games.monumental.modules.automa.events import Obstacle
from monumental_gui.games.monumental.modules.automa.wording import result_text
from monumental_gui.match.saves.migrations import migrated
from tests.games.monumental.modules.automa.table import AutomaTable

NEVER_IN_FORMAT_1 = ("", "no_goal", "no_card_left", "empty_nexus", "no_effect")


@pytest.mark.parametrize("obstacle", [one for one in get_args(Obstacle) if one not in NEVER_IN_FORMAT_1])
def test_an_old_log_reads_as_it_did(obstacle):
    table = AutomaTable()
    table.show_only()
    table.it_plays("wonder-cultural")
    event = replace(table.reported("automa_action")[0], obstacle=obstacle)
    said = str(result_text(table.game.rules, event)).removesuffix(" It gains 2 Gold instead.")
    history = [{"events": [to_data(event) | {"obstacle": said}]}]
    old = {"version": 1, "setup": {}, "match": {"revision": 1}, "history": history}
    assert migrated(old)["history"] == [{"events": [to_data(event)]}]
