from itertools import combinations

import pytest

from monumental_gui.ui.kit import motion
from monumental_gui.ui.kit.scene import banners
from monumental_gui.ui.kit.scene.audit import stage_texts, text_faults

LOSSES = " ".join(
    f"{name} loses 2 Soldiers in Meadow B2, and with that the Province." for name in ("Ann", "Bo", "Cy")
)


@pytest.mark.parametrize("pace", [0, 20])
def test_banners_that_come_together_all_show_and_then_leave(table, qtbot, monkeypatch, pace):
    monkeypatch.setattr(banners, "_LEAST_MS", 1)
    monkeypatch.setattr(banners, "_LETTER_MS", 0)
    motion.set_pace(pace)
    shown = [table.announce("Hydra attacks", LOSSES), table.announce("The Modern era"), table.announce("Bo")]
    assert {"Hydra attacks", LOSSES, "The Modern era", "Bo"} <= {text.text for text in stage_texts(table)}
    assert not any(one.place.intersects(other.place) for one, other in combinations(shown, 2))
    assert text_faults(table) == []
    qtbot.waitUntil(lambda: table.banners.parts == [])


def test_the_oldest_banner_makes_way_for_a_fourth(table):
    shown = [table.announce(f"Era {number}") for number in range(4)]
    assert table.banners.parts == shown[1:]
