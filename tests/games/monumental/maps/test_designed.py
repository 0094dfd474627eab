import pytest

from monumental_gui.games.monumental.core.ruleset import board_of
from monumental_gui.games.monumental.model.tokens import Token
from tests.games.monumental.maps.boards import CONTENT, MAPS, SEAT_COUNTS, assert_suits_the_window, flaws


@pytest.mark.parametrize("id", MAPS)
def test_a_built_in_map_meets_every_demand_and_suits_the_window(id):
    board = board_of(CONTENT, id)
    assert flaws(board) == []
    assert_suits_the_window(board)


@pytest.mark.parametrize("id", MAPS)
def test_there_is_a_token_for_every_guard_of_a_built_in_map(id):
    board = board_of(CONTENT, id)
    backs = {token.back for token in CONTENT.records("tokens", Token).values()}
    assert {board.tiles[tile].guard for tile in board.provinces} <= backs


@pytest.mark.parametrize("seats", SEAT_COUNTS)
def test_each_seat_count_has_a_crowded_and_a_roomy_map_that_say_so(seats):
    sizes = [
        (map.blurb.partition(".")[0], len(board_of(CONTENT, id).provinces) / seats)
        for id, map in MAPS.items()
        if map.seats == seats
    ]
    assert sorted(sizes) == [("Crowded", pytest.approx(7, abs=0.5)), ("Roomy", pytest.approx(9, abs=0.5))]
