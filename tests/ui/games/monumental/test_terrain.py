import math
from itertools import combinations

import pytest
from PySide6.QtCore import QPointF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter

from monumental_gui.games.monumental.core.ruleset import board_of
from monumental_gui.games.monumental.model.board import Board, Map, Terrain
from monumental_gui.ui.games.monumental.map.terrain import HEIGHT, Grid, Land, tiles_around
from monumental_gui.ui.kit.paint.art import SMOOTH
from tests.games.monumental.maps.boards import CONTENT, MAPS, board

ISLE = "C1 mb1 fb1 sb1\n nb1 vb1 ~ C2"
GRID = Grid()


class Picture:
    def __init__(self, board, scale=1.0):
        self.board, self.scale, self.world = board, scale, GRID.world(board)
        self.image = QImage((self.world.size() * scale).toSize(), QImage.Format.Format_ARGB32_Premultiplied)
        self.image.fill(Qt.GlobalColor.transparent)
        with QPainter(self.image) as painter:
            painter.setRenderHints(SMOOTH)
            painter.scale(scale, scale)
            painter.translate(-self.world.topLeft())
            Land(board, GRID).paint_ground(painter)
            Land(board, GRID).paint_scenery(painter)

    def pixel(self, tile, offset):
        return ((GRID.centre(self.board.tiles[tile]) + offset - self.world.topLeft()) * self.scale).toPoint()

    def colour(self, tile, across=0, down=0):
        return self.image.pixelColor(self.pixel(tile, QPointF(across, down)))

    def middle(self, tile):
        corner = self.pixel(tile, QPointF(-30, -25))
        return self.image.copy(corner.x(), corner.y(), 60, 50)

    def is_sandy(self, tile, side):
        point = GRID.side(side, 1).center()
        red, green, blue, _ = self.colour(tile, point.x(), point.y()).getRgb()
        return red > 215 and red > green > blue


def with_terrain(layout, **traits):
    terrain = Terrain(**{"id": "odd", "name": "Odd", "letter": "x", "value": 1} | traits)
    return Board(Map(id="test", name="Test", seats=2, layout=layout), [terrain])


def difference(one, other):
    return math.dist(one.getRgb(), other.getRgb())


def test_tiles_touch_on_screen_exactly_when_they_are_neighbours_in_the_rules():
    isle = board_of(CONTENT, "ember-isle")
    outlines = {id: GRID.outline(-1).translated(GRID.centre(tile)) for id, tile in isle.tiles.items()}
    for one, other in combinations(isle.tiles, 2):
        assert outlines[one].intersects(outlines[other]) == (other in isle.neighbours[one])
    for id, around in tiles_around(isle).items():
        assert tuple(other.id for other in around.values()) == isle.neighbours[id]


@pytest.mark.parametrize("id", MAPS)
@pytest.mark.parametrize("room", [QSizeF(1046, 430), QSizeF(1046, 478)])
def test_every_map_is_slanted_to_fill_its_room(id, room):
    map = board_of(CONTENT, id)
    grid = Grid.filling(map, room)
    shown = grid.world(map).size().scaled(room, Qt.AspectRatioMode.KeepAspectRatio)
    assert grid.width > HEIGHT
    assert shown.width() * shown.height() > 0.9 * room.width() * room.height()


def test_every_kind_of_tile_has_a_colour_of_its_own():
    picture = Picture(board(ISLE))
    colours = [
        picture.middle(tile).scaled(1, 1, mode=Qt.TransformationMode.SmoothTransformation).pixelColor(0, 0)
        for tile in list(picture.board.tiles)[:-1]
    ]
    assert min(difference(*two) for two in combinations(colours, 2)) > 30


def test_sand_lies_where_a_province_meets_water_and_not_at_the_edge_a_hole_or_a_capital():
    picture = Picture(board("sb1 . sb1 ~ C1 C2"))
    sides = [(tile, side) for tile in ("a1", "c1", "e1") for side in ("west", "east", "south_east")]
    assert [one for one in sides if picture.is_sandy(*one)] == [("c1", "east")]
    assert picture.colour("a1", GRID.width).alpha() == 0


def test_a_closed_side_is_a_ridge_and_no_coast():
    usual = Picture(with_terrain("C1 xb1 ~ C2", art="swamp"))
    closed = Picture(with_terrain("C1 xb1 ~ C2", art="swamp", sides=("west",)))
    assert usual.is_sandy("b1", "east") and not closed.is_sandy("b1", "east")
    for side, differs in (("south_west", True), ("west", False)):
        x, y = GRID.side(side, 2).center().toTuple()
        assert (difference(usual.colour("b1", x, y - 2), closed.colour("b1", x, y - 2)) > 20) == differs


def test_neighbours_of_one_terrain_are_different_pictures():
    picture = Picture(board("fb1 fb1\n fb1 .\nC1 C2"))
    assert all(one != other for one, other in combinations(map(picture.middle, ("a1", "b1", "a2")), 2))


@pytest.mark.parametrize("id", ["tundra", "water"])
def test_the_unknown_terrain_of_a_pack_is_plain_land(id):
    colour = Picture(with_terrain("C1 xb1 C2", id=id)).colour("b1")
    assert colour.alpha() == 255
    assert colour.red() > colour.green() > colour.blue()


def test_a_terrain_is_painted_as_the_art_that_it_names():
    assert Picture(with_terrain("C1 xb1 C2", art="forest")).image == Picture(board("C1 fb1 C2")).image


@pytest.mark.parametrize("scale", [0.3, 2, 5.5])
def test_the_ground_lies_in_the_same_place_at_every_scale(scale):
    isle = board("C1 mb1 ~ . . mb1\n nb1 vb1 . . . C2\n. ~")
    usual, scaled = Picture(isle), Picture(isle, scale)
    for tile in isle.tiles:
        assert difference(usual.colour(tile, 0, 24), scaled.colour(tile, 0, 24)) < 60
