"""Moves are shown on the map: first as things were, and in the end as they are."""

import pytest

from monumental_gui.games.monumental.model.events import WonderCompleted
from monumental_gui.ui.games.monumental.map.actors import Double, TokenFace
from monumental_gui.ui.games.monumental.situation import Situation
from monumental_gui.ui.kit import motion
from tests.ui.games.monumental.play import open_table


@pytest.fixture
def play(window, table):
    """Opens the table with animations on, and makes moves. No time passes, so all is in its first pose."""

    def play(*keys):
        stage = open_table(window, table)
        motion.set_pace(1)
        for key in keys:
            stage.activate(stage.spot(key))
        return stage

    return play


def actors(stage, kind=Double):
    return [item for item in stage.table.map_view.walk(hidden=True) if isinstance(item, kind)]


def doubles(stage):
    """Each with its figure, its number and the tile that it stands on."""
    spots = stage.table.map_view.world.tile_spots.values()
    return {
        (double.row.figure.removeprefix("figures/"), double.row.number, spot.row.tile)
        for double in actors(stage)
        for spot in spots
        if spot.to_stage().map(spot.outline()).contains(double.stage_rect.center())
    }


def test_an_army_marches_in_the_token_turns_over_and_only_then_the_border_spreads(table, play):
    table.grant(military=2)
    stage = play("tile:b1")
    claims = stage.table.map_view.world.ground.claims
    assert doubles(stage) == {("greece-soldier", 2, "a2"), ("tent", 1, "b1")}
    assert len(actors(stage, TokenFace)) == 1
    assert stage.spot("piece:b1:soldier").arrived == 0 and "b1" not in claims
    motion.finish_all()
    assert stage.spot("piece:b1:soldier").arrived == 2 and "b1" in claims
    assert actors(stage, Double | TokenFace) == []


def test_the_beaten_hold_their_province_until_they_are_driven_home(table, play):
    table.give("b1", seat=1)
    table.grant(military=2)
    stage = play("tile:b1")
    claims = stage.table.map_view.world.ground.claims
    assert doubles(stage) == {("greece-soldier", 2, "a2"), ("egypt-soldier", 1, "b1")}
    assert (stage.spot("piece:f3:soldier").arrived, claims["b1"].colour) == (8, stage.moment.seats[1].colour)
    motion.finish_all()
    assert (stage.spot("piece:f3:soldier").arrived, claims["b1"].colour) == (9, stage.moment.seats[0].colour)


def test_an_explorer_walks(table, play):
    table.grant(military=1)
    stage = play("explorer:0:0", "tile:b2")
    assert doubles(stage) == {("greece-explorer", 1, "a2")}
    assert stage.spot("explorer:0:0").arrived == 0


def test_an_outpost_rises_as_its_soldiers_go_home(table, play):
    table.give("b2", soldiers=3)
    stage = play("build-outpost:b2")
    assert doubles(stage) == {("greece-outpost", 1, "b2"), ("greece-soldier", 3, "b2")}
    motion.finish_all()
    assert stage.spot("piece:b2:outpost").arrived == 1


def test_a_wonder_rises(table, play):
    table.state.wonders["a2"] = ("pyramids",)
    stage = play()
    stage.table.map_view.enact(Situation(stage.moment), WonderCompleted(0, "pyramids", "a2"))
    assert stage.spot("wonder:pyramids").arrived == 0
    motion.finish_all()
    assert stage.spot("wonder:pyramids").arrived == 1


def test_an_undo_in_the_middle_of_a_march_leaves_nothing_of_it_behind(table, play):
    table.give("b1", seat=1)
    table.grant(military=2)
    stage = play("tile:b1")
    stage.session.undo()
    motion.finish_all()
    assert stage.table.map_view.world.ground.claims["b1"].colour == stage.moment.seats[1].colour
    assert (stage.spot("piece:b1:soldier").arrived, actors(stage)) == (1, [])
