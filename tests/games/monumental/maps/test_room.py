import pytest

from monumental_gui.games.monumental.maps.room import Room, room_of
from tests.games.monumental.maps.boards import board

BACK_COUNTRY = "mb1 " * 12


@pytest.mark.parametrize(
    ("layout", "room"),
    [
        pytest.param(f"C1 mb1 mb1 C2\n{BACK_COUNTRY}", Room.TIGHT, id="little land, near rivals"),
        pytest.param(f"C1 ~ ~ ~ ~ C2\n{BACK_COUNTRY}", Room.MEDIUM, id="Water must be marched around"),
        pytest.param(f"C1 {'mb1 ' * 9} C2", Room.ROOMY, id="a long march"),
        pytest.param(f"C1 mb1 mb1 C2\n{BACK_COUNTRY}\n{BACK_COUNTRY}", Room.ROOMY, id="much land"),
    ],
)
def test_a_map_has_more_room_for_more_land_and_longer_marches(layout, room):
    assert room_of(board(layout)) is room
