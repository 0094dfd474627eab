"""The module's maps, and how they come to be played on."""

from collections import Counter

import pytest

from monumental_gui import new_game, starting
from monumental_gui.games.monumental.core.ruleset import board_of
from monumental_gui.games.monumental.maps import choose_map
from monumental_gui.games.monumental.model.board import SIDES, Map
from tests.games.monumental.maps.boards import SEAT_COUNTS

CONTENT = starting.content_of("monumental")
MAPS = [id for id, map in CONTENT.records("maps", Map).items() if map.module == "lost-kingdoms"]


@pytest.mark.parametrize("id", MAPS)
def test_half_of_a_map_has_rules_and_its_bridges_join_land_to_land(id):
    board = board_of(CONTENT, id)
    assert 2 * sum(not terrain.is_plain for terrain in board.terrains.values()) >= len(board.provinces)
    bridges = [tile for tile in board.provinces if board.tiles[tile].sides != SIDES]
    assert all(sum(end in board.values for end in board.neighbours[tile]) == 2 for tile in bridges)


@pytest.mark.parametrize("seats", SEAT_COUNTS)
def test_about_every_second_random_map_is_the_modules(seats):
    drawn = Counter(choose_map(CONTENT, None, seats, seed)[1] in MAPS for seed in range(400))
    assert 160 < drawn[True] < 240


@pytest.mark.parametrize("id", MAPS)
def test_naming_a_map_switches_the_module_on(id):
    game = new_game(["human"] * CONTENT.data["maps"][id]["seats"], 1, map=id)
    assert list(game.setup.modules) == ["lost-kingdoms"]
