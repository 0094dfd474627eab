import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from monumental_gui.content import Content
from monumental_gui.engine import SetupError
from monumental_gui.games.monumental.maps.demands import early_seats
from monumental_gui.games.monumental.maps.generator import generate
from monumental_gui.games.monumental.maps.room import Room, room_of
from monumental_gui.games.monumental.model.tokens import Token
from tests.games.monumental.maps.boards import (
    CONTENT,
    SEAT_COUNTS,
    assert_suits_the_window,
    board_for,
    flaws,
    seats_with_a_rich_town,
)


def only(section, wanted):
    kept = {id: fields for id, fields in CONTENT.data[section].items() if wanted(id)}
    return Content(CONTENT.data | {section: kept})


@pytest.mark.parametrize("seats", SEAT_COUNTS)
@settings(max_examples=12, derandomize=True, deadline=None)
@given(seed=st.integers(0, 2**63))
def test_every_seed_gives_a_map_that_meets_every_demand(seats, seed):
    board = board_for(CONTENT, "generated", seats, seed)
    backs = {token.back for token in CONTENT.records("tokens", Token).values()}
    assert (len(board.capitals), flaws(board)) == (seats, [])
    assert {board.tiles[tile].guard for tile in board.provinces} <= backs
    assert_suits_the_window(board)
    assert seats_with_a_rich_town(board) <= set(early_seats(seats))


@pytest.mark.parametrize("seats", SEAT_COUNTS)
def test_a_seed_always_gives_the_same_map_and_other_seeds_give_others(seats):
    assert len({generate(CONTENT, seats, seed).layout for seed in (1, 2, 3, 4, 1, 2)}) == 4


def test_seeds_give_maps_from_tight_to_roomy():
    assert {room_of(board_for(CONTENT, "generated", 2, seed)) for seed in range(60)} == set(Room)


def test_the_terrain_of_a_pack_turns_up():
    desert = {"name": "Desert", "letter": "d", "value": 1}
    content = Content(CONTENT.data | {"terrains": CONTENT.data["terrains"] | {"desert": desert}})
    board = board_for(content, "generated", 4, 1)
    assert "desert" in {board.tiles[tile].terrain.id for tile in board.provinces}


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_map_has_no_more_markets_than_the_content(seats):
    content = only("markets", lambda id: id in ("amber", "silk"))
    assert len(board_for(content, "generated", seats, 1).markets) == 2


def test_two_markets_cannot_be_fair_to_five_seats():
    with pytest.raises(SetupError, match="no fair map for 5 seats"):
        generate(only("markets", lambda id: id in ("amber", "silk")), 5, 1)


@pytest.mark.parametrize(
    ("section", "wanted", "lack"),
    [
        ("markets", lambda id: id == "amber", "two Markets"),
        ("tokens", lambda id: "town" not in id, "a Free Town"),
        ("tokens", lambda id: "-2" not in id, "Barbarians of strength 2"),
        ("terrains", lambda id: id != "meadow", "add up to 2 and to 3"),
    ],
)
def test_content_that_allows_no_fair_map_is_told_what_it_lacks(section, wanted, lack):
    with pytest.raises(SetupError, match=lack):
        generate(only(section, wanted), 2, 1)
