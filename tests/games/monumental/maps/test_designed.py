import pytest

from monumental_gui import starting
from monumental_gui.games.monumental.core.ruleset import board_of
from monumental_gui.games.monumental.maps.demands import early_seats
from monumental_gui.games.monumental.maps.room import Room, room_of
from monumental_gui.games.monumental.model.tokens import Token
from tests.games.monumental.maps.boards import (
    CONTENT,
    MAPS,
    SEAT_COUNTS,
    assert_suits_the_window,
    flaws,
    seats_with_a_rich_town,
)

WITH_MODULES = starting.content_of("monumental")


@pytest.mark.parametrize("id", WITH_MODULES.data["maps"])
def test_a_built_in_map_meets_every_demand_and_suits_the_window(id):
    board = board_of(WITH_MODULES, id)
    assert flaws(board) == []
    assert seats_with_a_rich_town(board) == set(early_seats(len(board.capitals)))
    assert_suits_the_window(board)


@pytest.mark.parametrize("id", MAPS)
def test_there_is_a_token_for_every_guard_of_a_built_in_map(id):
    board = board_of(CONTENT, id)
    backs = {token.back for token in CONTENT.records("tokens", Token).values()}
    assert {board.tiles[tile].guard for tile in board.provinces} <= backs


@pytest.mark.parametrize("seats", SEAT_COUNTS)
def test_each_seat_count_has_maps_from_tight_to_roomy(seats):
    rooms = [room_of(board_of(CONTENT, id)) for id, map in MAPS.items() if map.seats == seats]
    assert set(rooms) == set(Room)
    assert len(rooms) >= (5 if seats == 2 else 3)
