"""What the map shows, and how it answers the pointer."""

import pytest
from PySide6.QtCore import QPointF

from monumental_gui import starting
from monumental_gui.engine.words import listed, message
from monumental_gui.games.monumental.actions.explorers import place_explorer
from monumental_gui.games.monumental.model.picks import PickTile
from monumental_gui.rivals import Advice
from monumental_gui.ui.games.monumental.map import camera
from monumental_gui.ui.games.monumental.map.naming import tiles_named
from monumental_gui.ui.kit import Row, Spot, Tip
from monumental_gui.ui.kit.scene import audit
from tests.games.monumental.modules.heroes.table import HeroesTable
from tests.games.monumental.modules.monsters.table import MonstersTable
from tests.games.monumental.table import Table
from tests.ui import hands
from tests.ui.games.monumental.play import by_keys, by_mouse, open_table
from tests.ui.table.reading import words_of

MAPS = starting.content_of("monumental").data["maps"]


class FullTable(HeroesTable, MonstersTable):
    """Heroes and Monsters together."""


def crowded_table():
    """Five seats on the largest map. The first has a full Capital at C1, and all have come to D1."""
    table = FullTable(["human"] * 5, layout=MAPS["great-fens"]["layout"])
    table.give("d1", 4, outpost=True)
    table.give("c2", 3)
    table.hire("leonidas", PickTile("d1"))
    table.state.wonders |= {"c1": ("pyramids", "colossus", "big-ben", "taj-mahal"), "d1": ("moai",)}
    table.loose("hydra", "d1")
    for seat in range(5):
        place_explorer(table.game, seat, 0, "d1")
    table.grant(military=9)
    return table


def test_a_province_shows_its_defence_and_a_tent_for_each_point_of_strength(window, table):
    stage = open_table(window, table)
    camp = stage.spot("token:b2")
    assert words_of(stage.spot("tile:b2")) == ["3"]
    assert (camp.row.figure, camp.arrived, words_of(camp)) == ("figures/tent", 2, [])


def test_no_figure_hides_a_tiles_name(window, table):
    world = open_table(window, table).table.map_view.world
    (name,) = (name for name in world.names.parts if words_of(name) == ["B2"])
    assert world.place_of("b2").contains(name.place)
    assert world.parts.index(world.names) > world.parts.index(world.standing)


def test_an_army_is_up_to_three_figures_and_then_a_count(window, table):
    table.give("b2", soldiers=3)
    stage = open_table(window, table)
    assert words_of(stage.spot("piece:b2:soldier")) == []
    assert words_of(stage.spot("piece:a2:soldier")) == ["×6"]


def test_each_civilization_has_its_own_dress_and_a_packs_a_plain_one(window):
    rome = starting.content_of("monumental").data["civilizations"]["greece"]
    stage = open_table(window, Table(changes={"civilizations": {"rome": rome}}, civs=["rome", "egypt"]))
    assert stage.spot("piece:a2:warlord").row.figure == "figures/plain-warlord"
    assert stage.spot("piece:f3:warlord").row.figure == "figures/egypt-warlord"


def test_a_packs_own_piece_is_a_standee_that_can_be_moved(window):
    elephant = {"origin": "original", "name": "Elephant", "count": 2, "defence": 2}
    table = Table(changes={"pieces": {"elephant": elephant}})
    table.give("b2")
    table.grant(military=1)
    stage = open_table(window, table)
    by_mouse(stage, "piece:a2:elephant")
    by_mouse(stage, "tile:b2")
    assert stage.spot("piece:b2:elephant").row.figure == ""


def test_a_border_runs_round_a_territory_and_not_through_it(window, table):
    table.give("b2")
    stage = open_table(window, table)
    claims, seat = stage.table.map_view.world.ground.claims, stage.moment.seats[0]
    assert "east" not in claims["a2"].borders and "west" not in claims["b2"].borders
    assert (len(claims["b2"].borders), claims["b2"].colour) == (5, seat.colour)
    assert stage.spot("tile:b2").row.owner.glyph == seat.glyph


def test_on_the_most_crowded_tiles_everything_can_be_pointed_at(window):
    window.resize(1366, 720)
    stage = open_table(window, crowded_table())
    view = stage.table.map_view
    for row in (*view.markers.rows, *view.tiles.rows):
        if row.tile in ("c1", "d1", "c2") and stage.spot(row.key).solid:
            hands.hover(stage, row.key)
            assert stage.attention.pointed.row.key == row.key
    assert words_of(stage.spot("piece:d1:soldier")) == ["×4"]
    assert audit.text_faults(stage) == []


def test_pieces_keep_their_order_when_the_window_changes_its_shape(window, table):
    stage = open_table(window, table)
    window.resize(1366, 900)
    hands.hover(stage, "piece:a2:warlord")
    assert stage.spot("piece:a2:soldier").place.left() < stage.spot("piece:a2:warlord").place.left()


def test_pointing_at_a_conquest_shows_where_its_army_comes_from_and_its_price(window, table):
    table.grant(military=3)
    stage = open_table(window, table)
    plan = stage.table.map_view.plan
    hands.hover(stage, "tile:b2")
    assert words_of(plan) == ["3", "Conquer B2 · 3 Military"]
    assert [source for source, _ in plan.plan.sources] == ["a2"]
    assert not stage.attention.tip.stage_rect.intersects(plan.stage_rect)
    hands.hover(stage, "tile:d4")
    assert not plan.isVisible()
    assert "It is not next to your territory." in hands.tip_text(stage)
    hands.tab_to(stage, "tile:b1")
    assert plan.plan.goal == "b1"


def test_the_arrow_stays_while_the_army_is_picked_and_goes_with_the_conquest(window, table):
    table.grant(military=3)
    stage = open_table(window, table)
    hands.right_click(stage, "tile:b2")
    by_mouse(stage, "piece:a2:soldier")
    assert stage.table.map_view.plan.plan.goal == "b2"
    by_mouse(stage, "tile:b2")
    assert not stage.table.map_view.plan.isVisible()


def test_an_explorers_walk_shows_its_price_before_it_is_taken(window, table):
    table.grant(military=2)
    stage = open_table(window, table)
    by_mouse(stage, "explorer:0:0")
    hands.hover(stage, "tile:c3")
    assert words_of(stage.table.map_view.plan) == ["Move to C3 · 2 Military"]


def hinted_walk(window, table):
    table.grant(military=2)
    stage = open_table(window, table)
    walk = (*stage.spot("explorer:0:0").row.offer.choices, PickTile("c3"))
    stage.session.hint = Advice(walk, "A token lies there.")
    stage.present()
    return stage


def under_the_hints_arrow(stage):
    tips = [
        arrow.place.center() + QPointF(0, 14) for arrow in stage.hint_marks.arrows.parts if arrow.isVisible()
    ]
    return [
        spot.row.key
        for spot in stage.spots()
        for tip in tips
        if spot.marked and spot.stage_rect.contains(tip)
    ]


def test_a_hint_to_walk_points_at_the_explorer_and_then_at_the_tile(window, table):
    stage = hinted_walk(window, table)
    assert under_the_hints_arrow(stage) == ["explorer:0:0"]
    by_mouse(stage, "explorer:0:0")
    assert under_the_hints_arrow(stage) == ["tile:c3"]
    by_mouse(stage, "tile:c3")
    assert stage.session.hint is None and under_the_hints_arrow(stage) == []


def test_a_hint_ends_when_its_first_click_is_undone(window, table):
    stage = hinted_walk(window, table)
    by_mouse(stage, "explorer:0:0")
    by_mouse(stage, "undo")
    assert stage.session.hint is None


def test_a_text_names_tiles_by_its_arguments_and_not_by_its_words(table):
    board = table.game.rules.board
    text = message(
        "From C1 to {tile}, by {places}", tile=board.tiles["b2"].title, places=listed(["B3", "C3"])
    )
    assert tiles_named(board, text, "Meadow B1") == {"tile:b2", "tile:b3", "tile:c3"}


def test_a_tile_lights_while_the_pointer_is_on_something_whose_tip_names_it(window, table):
    stage = open_table(window, table)
    tip = Tip(lines=(message("Go to {tile}.", tile=table.game.rules.board.tiles["e3"].title),))
    stage.add(Spot(Row("note", "Note", tip=tip)), stage.spot("slot:4").stage_rect)
    hands.hover(stage, "note")
    assert stage.spot("tile:e3").named
    hands.hover(stage, "slot:0")
    assert not stage.spot("tile:e3").named


def test_a_recent_mark_stays_until_others_take_its_place(window, table):
    stage = open_table(window, table)
    view, plain = stage.table.map_view, stage.grab().toImage()
    view.mark_recent({"tile:b2": "#f7b040", "deck": "#f7b040"})
    assert stage.grab().toImage() != plain
    hands.hover(stage, "tile:b1")
    assert stage.spot("tile:b2").recent == "#f7b040"
    view.mark_recent({"tile:b1": "#2f74dd"})
    assert stage.spot("tile:b2").recent == ""


def test_the_buttons_zoom_by_mouse_and_by_keys_and_say_when_they_cannot(window, table):
    stage = open_table(window, table)
    view = stage.table.map_view
    hands.hover(stage, "zoom-out")
    assert "The whole map is in view." in hands.tip_text(stage)
    by_mouse(stage, "zoom-in")
    once = view.zoom
    by_keys(stage, "zoom-in")
    assert view.zoom > once > 1
    by_keys(stage, "zoom-out")
    assert view.zoom == pytest.approx(once)
    by_mouse(stage, "whole-map")
    assert view.zoom == 1


@pytest.mark.parametrize(
    "layout", [MAPS["great-fens"]["layout"], "C1 C2 C3 C4 C5" + " mb1" * 11 + "\n" + "~ " * 16]
)
def test_the_buttons_cover_no_land(window, layout):
    stage = open_table(window, Table(["human"] * 5, layout=layout))
    tiles = [spot.to_stage().map(spot.outline()) for spot in stage.table.map_view.world.tile_spots.values()]
    assert not any(tile.intersects(stage.spot(key).stage_rect) for tile in tiles for key in camera.KEYS)


def test_the_camera_follows_a_march_out_of_view(window, table):
    table.give("d4")
    table.give("c4", 2)
    table.grant(military=1)
    stage = open_table(window, table)
    view = stage.table.map_view
    by_mouse(stage, "piece:c4:soldier")
    view.zoom_to(3, QPointF())
    stage.activate(stage.spot("tile:d4"))
    assert view.zoom == 3 and view.stage_rect.contains(view.tile_on_stage("d4"))


def test_the_camera_turns_to_a_question_whose_answers_are_all_out_of_view(window, table):
    table.grant(military=1)
    stage = open_table(window, table)
    view = stage.table.map_view
    view.zoom_to(3, view.rect.bottomRight())
    stage.activate(stage.spot("explorer:0:0"))
    assert view.stage_rect.contains(view.tile_on_stage("b1"))


def test_the_whole_map_returns_when_a_turn_begins(window, table):
    table.grant(military=2)
    stage = open_table(window, table)
    hands.wheel(stage, "tile:b1", 3)
    by_mouse(stage, "explorer:0:0")
    by_mouse(stage, "tile:b1")
    assert stage.table.map_view.zoom > 1
    by_mouse(stage, "end-turn")
    assert stage.table.map_view.zoom == 1


def test_a_capital_counts_its_wonders_and_each_can_be_pointed_at(window, table):
    wonders = ("pyramids", "pharos", "colossus", "acropolis")
    table.state.wonders["a2"] = wonders
    stage = open_table(window, table)
    capital = stage.spot("tile:a2")
    assert "4" in words_of(capital)
    for wonder in wonders:
        hands.hover(stage, f"wonder:{wonder}")
        assert stage.attention.pointed.row.key == f"wonder:{wonder}"
