"""The Pavilions around the city, by mouse and by keys."""

import pytest

from monumental_gui.games.monumental.actions.city import ActivateCity
from monumental_gui.games.monumental.modules.lost_kingdoms.pavilions.state import sites_of
from monumental_gui.ui.games.monumental.cards.faces import face_in_play
from monumental_gui.ui.games.monumental.cards.painting import draw_card
from monumental_gui.ui.games.monumental.modules.lost_kingdoms import help
from monumental_gui.ui.kit import motion
from monumental_gui.ui.kit.scene import audit
from tests.games.monumental.modules.lost_kingdoms.pavilions.table import (
    BOTTOM,
    LEFT,
    PAVILIONS,
    RIGHT,
    TOP,
    MughalTable,
)
from tests.ui import hands
from tests.ui.games.monumental.play import by_keys, by_mouse, open_table, written_on
from tests.ui.games.monumental.test_fit import misfits


@pytest.fixture
def table():
    return MughalTable()


def before_activating(window, table):
    table.game.push(ActivateCity(0))
    table.game.run_until_decision()
    return open_table(window, table)


def glowing_sites(stage):
    return [key for key in hands.choosable(stage) if str(key).startswith("pavilion:")]


def chronicle(stage):
    lines = (stage.table.line(event, stage.moment.seats) for event in stage.moment.events)
    return [str(line.text) for line in lines if line]


def test_each_site_lies_at_the_end_of_its_line(window, table):
    stage = open_table(window, table)
    for index in range(3):
        row_end, last = (
            stage.spot(key).stage_rect for key in (f"pavilion:kiosk-{index}", f"slot:{3 * index + 2}")
        )
        assert row_end.left() > last.right()
        assert row_end.top() == pytest.approx(last.top())
        foot, lowest = (
            stage.spot(key).stage_rect for key in (f"pavilion:kiosk-{index + 3}", f"slot:{6 + index}")
        )
        assert lowest.bottom() < foot.top() < foot.bottom() < stage.spot("resource:gold").stage_rect.top()
        assert foot.left() == pytest.approx(lowest.left())


def test_the_sites_take_room_only_while_their_city_is_on_show(window, table):
    stage = open_table(window, table)
    narrow = stage.table.realm.city.rect.width()
    resources = stage.spot("resource:gold").stage_rect.top()
    by_mouse(stage, "seat:1")
    assert stage.spot("pavilion:kiosk-0") is None
    assert stage.table.realm.city.rect.width() > narrow
    assert stage.spot("resource:gold").stage_rect.top() < resources
    assert stage.spot("slot:2").stage_rect.right() == pytest.approx(stage.table.realm.city.stage_rect.right())


@pytest.mark.parametrize("act", [by_mouse, by_keys])
def test_plans_glow_when_one_can_be_raised_and_undo_takes_it_back(window, table, act):
    table.stand(TOP)
    table.cross(0, 0)
    table.grant(gold=3)
    stage = open_table(window, table)
    assert len(glowing_sites(stage)) == 5
    act(stage, "pavilion:kiosk-3")
    assert glowing_sites(stage) == []
    assert chronicle(stage)[-2:] == [
        "Mughals raised Kiosk 3 at the left column",
        "Mughals fired Kiosk 3 for 4 Science",
    ]
    act(stage, "undo")
    assert not sites_of(stage.match.game, 0)[LEFT].raised


def test_a_plan_that_is_too_dear_says_so(window, table):
    stage = open_table(window, table)
    hands.hover(stage, "pavilion:kiosk-0")
    assert "It costs 3 Gold, and you have 0." in hands.tip_text(stage)


def test_a_site_shows_its_name_its_yield_and_its_gold_and_says_them(window, table):
    table.stand(BOTTOM, gold=1)
    stage = open_table(window, table)
    assert written_on(stage, "pavilion:kiosk-2") == ["Kiosk 2", "+3", "+1"]
    assert "It fires when the bottom row is activated." in str(stage.spot("pavilion:kiosk-2").row.name)
    assert "Yields 3 Science and 1 Gold." in str(stage.spot("pavilion:kiosk-2").row.name)


def test_a_pavilion_with_nothing_to_count_still_shows_its_resource(window, table):
    table.stand(TOP, "red-gate")
    [chip] = open_table(window, table).spot("pavilion:red-gate").row.gives
    assert "Military" in str(chip.words)


def test_the_preview_of_an_activation_is_what_it_then_gives(window, table):
    table.build_city("library")
    table.stand(TOP, gold=1)
    table.stand(RIGHT)
    stage = before_activating(window, table)
    hands.hover(stage, "slot:0")
    assert "Kiosk 0: Yields 1 Science and 1 Gold." in hands.tip_text(stage)
    assert "Kiosk 5" not in hands.tip_text(stage)
    foretold = [chip.number for chip in stage.spot("slot:0").tip().chips]
    by_mouse(stage, "slot:0")
    stock = stage.match.game.state.players[0].stock
    assert foretold == [stock["science"], stock["gold"]] == [2, 1]


def test_firing_is_seen(window, table):
    table.stand(TOP)
    stage = before_activating(window, table)
    window.preferences.change(animations=True, pace="normal")
    by_mouse(stage, "slot:0")
    assert motion.under_way()
    assert stage.spot("pavilion:kiosk-0").row.standing == "fired"
    motion.finish_all()


def test_a_pavilion_is_moved_by_clicks_on_the_sites(window, table):
    table.adopt("grand-trunk-road")
    table.stand(BOTTOM)
    table.stand(RIGHT)
    table.cross(0, 0)
    stage = open_table(window, table)
    by_mouse(stage, "newest-policy")
    assert glowing_sites(stage) == ["pavilion:kiosk-2", "pavilion:kiosk-5"]
    by_mouse(stage, "pavilion:kiosk-5")
    assert not stage.table.tray.isVisible()
    by_mouse(stage, "pavilion:kiosk-0")
    assert stage.spot("pavilion:kiosk-5").row.line == TOP


@pytest.mark.parametrize("scale", [1.0, 1.5])
def test_every_pavilion_is_readable_on_a_row_and_under_a_column(window, scale):
    window.resize(1366, 720)
    window.preferences.change(text_scale=scale)
    ids = list(PAVILIONS)
    for first in range(0, len(ids), 3):
        table = MughalTable()
        table.build_city("fort", "library", "work-camp")
        for line in range(6):
            table.stand(line, ids[(first + line) % len(ids)], gold=2)
        stage = open_table(window, table)
        for site in sites_of(table.game, 0):
            assert PAVILIONS[site.pavilion]["name"] in written_on(stage, f"pavilion:{site.pavilion}")
        assert audit.text_faults(stage) == []
    window.preferences.change(text_scale=1.0)


@pytest.mark.parametrize("scale", [1.0, 1.5])
def test_every_card_of_theirs_keeps_its_name_and_its_yield_in_the_narrower_city(window, table, scale):
    window.resize(1366, 720)
    window.preferences.change(text_scale=scale)
    slot = open_table(window, table).table.realm.city.slot_place(0).adjusted(0, 0, 0, -15)
    rules = table.game.rules
    own = {*table.game.starting_deck(0), *rules.numbers.basic_piles}
    for card in rules.cards.values():
        if card.type != "knowledge" and (card.era or card.id in own):
            face = face_in_play(rules, card)._replace(text="")
            assert misfits(lambda painter, face=face: draw_card(painter, slot, face)) == []
    window.preferences.change(text_scale=1.0)


def test_the_catalogue_lists_every_pavilion(table):
    topics = {entry.topic for shelf in help.shelves(table.game.rules) for entry in shelf.entries}
    assert topics >= {f"pavilion:{id}" for id in PAVILIONS}
