import pytest
from PySide6.QtCore import QPointF, QRectF

from monumental_gui.ui.kit import Viewport
from tests.ui import hands
from tests.ui.kit.conftest import Card, card


@pytest.fixture
def world(table):
    world = table.add(Viewport(), QRectF(400, 200, 600, 300))
    world.set_world(QRectF(-100, 0, 400, 200))
    for key, x in (("west", -100), ("middle", 50), ("east", 200)):
        world.content.add(Card(card(key)), QRectF(x, 50, 100, 100))
    return world


def test_the_whole_world_is_in_view_at_first(table, world):
    assert table.spot("west").stage_rect == QRectF(400, 275, 150, 150)


def test_the_wheel_zooms_about_the_pointer(table, world):
    before = table.spot("east").stage_rect
    hands.wheel(table, "east", 3)
    after = table.spot("east").stage_rect
    assert after.width() > 1.9 * before.width()
    assert (after.center() - before.center()).manhattanLength() < 0.01
    hands.click(table, "east")
    assert table.heard == [("chosen", ("east",))]


def test_a_drag_pans_and_is_no_click(table, world):
    hands.press(table, "+", "+")
    before = table.spot("middle").stage_rect
    hands.drag(table, "middle", 40, 0)
    assert table.spot("middle").stage_rect == before.translated(40, 0)
    assert table.heard == []


def test_a_slip_of_the_hand_is_still_a_click(table, world):
    hands.drag(table, "middle", 3, 2)
    assert table.heard == [("chosen", ("middle",))]


def test_what_is_zoomed_out_of_view_takes_no_clicks_until_zero_brings_it_back(table, world):
    world.zoom_to(2)
    hands.click(table, QPointF(300, 350))
    assert table.heard == []
    hands.press(table, "0")
    assert world.zoom == 1


def test_the_keyboard_focus_is_panned_into_view(table, world):
    world.zoom_to(2)
    hands.tab_to(table, "east")
    assert world.place.contains(table.spot("east").stage_rect.center())
