"""The four terrains on the table."""

from itertools import combinations

import pytest
from PySide6.QtCore import Qt

from monumental_gui import starting
from monumental_gui.games.monumental.model.board import SIDES, Board, Map, Terrain
from monumental_gui.ui.games.monumental import keys
from monumental_gui.ui.kit.scene import audit
from tests.games.monumental.table import Table
from tests.ui import hands
from tests.ui.games.monumental.play import by_mouse, open_table
from tests.ui.games.monumental.test_terrain import GRID, Picture, difference

TERRAINS = starting.content_of("monumental").records("terrains", Terrain).values()


def painted(layout):
    return Picture(Board(Map(id="test", name="Test", seats=2, layout=layout), TERRAINS))


def seated(window, layout, *cards, **resources):
    table = Table(layout=layout, modules=["lost-kingdoms"])
    table.activate(*cards)
    table.grant(**resources)
    return open_table(window, table)


def label_at(stage, tile):
    hands.hover(stage, keys.tile(tile))
    return str(stage.table.map_view.plan.plan.label)


def test_each_terrain_has_a_colour_of_its_own():
    picture = painted("db1 jb1 gb1 lb1 mb1 fb1 sb1 nb1 vb1 C1 C2")
    smooth = Qt.TransformationMode.SmoothTransformation
    colours = [
        picture.middle(tile).scaled(1, 1, mode=smooth).pixelColor(0, 0) for tile in picture.board.values
    ]
    assert min(difference(*two) for two in combinations(colours, 2)) > 20


@pytest.mark.parametrize("letter", "hrl")
def test_a_bridges_road_reaches_its_open_sides_and_the_gorge_the_others(letter):
    picture = painted(f"C1 {letter}b1 C2")
    light = [side for side in SIDES if picture.is_sandy("b1", side)]
    assert light == list(picture.board.tiles["b1"].sides)
    for side in set(SIDES) - set(light):
        assert picture.colour("b1", *GRID.side(side, 1).center().toTuple()).lightness() < 160


def test_each_rule_has_a_badge_of_its_own_and_plain_land_none(window):
    stage = seated(window, "C1 mb1 db1 jb1 gb1 hb1 rb1 lb1 C2")
    badges = stage.table.map_view.world.badges.parts
    assert len({badge.icon for badge in badges}) == 6
    for badge, column in zip(badges, "cdefgh", strict=True):
        assert stage.spot(keys.tile(f"{column}1")).stage_rect.contains(badge.stage_rect)


def test_a_conquests_price_names_the_toll_and_a_click_pays_it(window):
    stage = seated(window, "C1 jb1 mb1 C2", military=3, science=1)
    assert label_at(stage, "b1") == "Conquer B1 · 1 Science and 3 Military (1 Science for the Jungle)"
    assert "The price includes 1 Science for the Jungle." in hands.tip_text(stage)
    assert audit.text_faults(stage) == []
    by_mouse(stage, keys.tile("b1"))
    assert stage.match.game.state.players[0].stock["science"] == 0


def test_a_conquests_price_tells_of_the_soldier_that_the_desert_takes(window):
    stage = seated(window, "C1 db1 mb1 C2", military=3)
    assert label_at(stage, "b1") == "Conquer B1 · 3 Military (1 Soldier lost to the Desert)"


def test_a_walks_price_names_the_tolls_on_the_way(window):
    stage = seated(window, "C1 jb1 gb1 jb1 mb1 C2", military=4, science=2, gold=1)
    by_mouse(stage, keys.explorer(0, 0))
    assert label_at(stage, "e1").endswith("(2 Science for the Jungle and 1 Gold for the Tollgate)")


def test_a_waived_toll_is_not_named(window):
    stage = seated(window, "C1 jb1 mb1 C2", "herbalism", military=3)
    assert label_at(stage, "b1") == "Conquer B1 · 3 Military"
