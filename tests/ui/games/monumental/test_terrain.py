import math
from itertools import combinations

import pytest
from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QImage, QPainter, QPixmapCache

from monumental_gui.games.monumental.core.ruleset import board_of
from monumental_gui.games.monumental.model.board import Board, Map, Terrain
from monumental_gui.ui.games.monumental.map.terrain import RADIUS, centre_of, land, paint_land, world_size
from tests.games.monumental.maps.boards import CONTENT, MAPS, board

ISLE = "C1 mb1 fb1 sb1\n nb1 vb1 ~ C2"


def painted(board, scale=1.0):
    image = QImage((world_size(board) * scale).toSize(), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.scale(scale, scale)
        paint_land(painter, board, scale)
    return image


def colour_at(image, tile, across=0, down=0, scale=1.0):
    return image.pixelColor(((centre_of(tile) + QPointF(across, down)) * scale).toPoint())


def middle_of(image, tile):
    corner = centre_of(tile).toPoint()
    return image.copy(corner.x() - 30, corner.y() - 35, 60, 70)


def difference(one, other):
    return math.dist(one.getRgb(), other.getRgb())


def test_tiles_touch_on_screen_exactly_when_they_are_neighbours_in_the_rules():
    isle = board_of(CONTENT, "ember-isle")
    for one, other in combinations(isle.tiles.values(), 2):
        apart = QLineF(centre_of(one), centre_of(other)).length()
        assert math.isclose(apart, RADIUS * math.sqrt(3)) == (other.id in isle.neighbours[one.id])


@pytest.mark.parametrize("id", MAPS)
def test_the_world_has_the_same_small_margin_on_every_side(id):
    map = board_of(CONTENT, id)
    size, centres = world_size(map), [centre_of(tile) for tile in map.tiles.values()]
    across, down = sorted(point.x() for point in centres), sorted(point.y() for point in centres)
    assert (across[0], down[0]) == pytest.approx((size.width() - across[-1], size.height() - down[-1]))
    assert RADIUS < down[0] < 1.5 * RADIUS


def test_every_kind_of_tile_has_a_colour_of_its_own():
    isle = board(ISLE)
    image = painted(isle)
    colours = [
        middle_of(image, tile).scaled(1, 1, mode=Qt.TransformationMode.SmoothTransformation).pixelColor(0, 0)
        for tile in list(isle.tiles.values())[:-1]
    ]
    assert min(difference(*two) for two in combinations(colours, 2)) > 30


def test_sand_lies_where_land_meets_water_or_the_edge_and_nowhere_else():
    isle = board("fb1 fb1 ~ C1 C2")
    image = painted(isle)
    beyond = RADIUS * math.sqrt(3) / 2 + 1.8
    sandy = [
        colour_at(image, isle.tiles[id], side * beyond, 22).red() > 200
        for id in ("a1", "b1")
        for side in (-1, 1)
    ]
    assert sandy == [True, False, False, True]
    assert image.pixelColor(0, 0).alpha() == 0


def test_neighbours_of_one_terrain_are_different_pictures(monkeypatch):
    drawn, picture = [], land.picture
    monkeypatch.setattr(land, "picture", lambda *wish: drawn.append(picture(*wish)) or drawn[-1])
    QPixmapCache.clear()
    painted(board("fb1 fb1\n fb1 .\nC1 C2"))
    assert all(one != other for one, other in combinations(drawn, 2))
    assert len(drawn) == 5


@pytest.mark.parametrize("id", ["desert", "water"])
def test_the_unknown_terrain_of_a_pack_is_plain_land(id):
    terrain = Terrain(id=id, name="Odd", letter="d", value=1)
    map = Board(Map(id="test", name="Test", seats=2, layout="C1 db1 C2"), [terrain])
    colour = colour_at(painted(map), map.tiles["b1"])
    assert colour.alpha() == 255
    assert colour.red() > colour.green() > colour.blue()


def test_a_terrain_is_painted_as_the_art_that_it_names():
    terrain = Terrain(id="jungle", name="Jungle", letter="j", value=1, art="forest")
    jungle = painted(Board(Map(id="test", name="Test", seats=2, layout="C1 jb1 C2"), [terrain]))
    assert jungle == painted(board("C1 fb1 C2"))


@pytest.mark.parametrize("scale", [0.3, 2, 5.5])
def test_the_ground_lies_in_the_same_place_at_every_scale(scale):
    isle = board("C1 mb1 ~ . . mb1\n nb1 vb1 . . . C2\n. ~")
    usual, scaled = painted(isle), painted(isle, scale)
    for tile in isle.tiles.values():
        assert difference(colour_at(usual, tile, 0, 12), colour_at(scaled, tile, 0, 12, scale)) < 60


def test_painting_again_draws_no_picture_anew(monkeypatch):
    first = painted(board(ISLE))
    monkeypatch.setattr(land, "picture", None)
    assert painted(board(ISLE)) == first
