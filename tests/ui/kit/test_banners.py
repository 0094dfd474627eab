from itertools import combinations

import pytest
from PySide6.QtCore import QRectF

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


def test_a_banner_for_which_there_is_no_room_waits_its_turn(table):
    table.banners.rooms = [QRectF(0, 300, 320, 100)]
    first, second = table.announce("Hydra attacks", LOSSES), table.announce("The Modern era")
    assert table.banners.parts == [first] and text_faults(table) == []
    table.banners.take_down(first)
    assert table.banners.parts == [second]


def test_a_banner_keeps_clear_of_what_can_be_chosen(table):
    over_the_cards, aside = table.banners.rooms = [QRectF(0, 0, 900, 200), QRectF(1000, 0, 320, 200)]
    banner = table.announce("Hydra attacks")
    assert over_the_cards.contains(banner.place)
    table.deal("mine")
    table.banners.arrange()
    assert aside.contains(banner.place)
