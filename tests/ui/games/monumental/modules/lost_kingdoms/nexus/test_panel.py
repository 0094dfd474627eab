"""The Nexus under the city: what it shows, and what a click or a key does."""

import pytest

from monumental_gui.games.monumental.modules.lost_kingdoms.nexus.state import in_nexus, nexus_yield
from monumental_gui.ui.games.monumental.reminders import left_undone
from monumental_gui.ui.kit.scene.audit import text_faults
from tests.games.monumental.cards.table import price, printed
from tests.games.monumental.modules.lost_kingdoms.nexus.table import CAPACITY, NexusTable
from tests.ui import hands
from tests.ui.games.monumental.play import by_keys, by_mouse, open_table, written_on

MANY_KINDS = ("statue-of-zeus", "acropolis", "granary", "samurai-training-ground", "hieroglyphs", "mine")


@pytest.fixture
def table():
    return NexusTable()


def stock(stage):
    return {
        resource: amount for resource, amount in stage.match.game.state.players[0].stock.items() if amount
    }


def told(stage):
    return [str(row.name) for row in stage.chronicle.rows]


@pytest.mark.parametrize("act", [by_mouse, by_keys])
def test_a_card_is_set_aside_by_the_socket_and_then_the_card(window, table, act):
    table.activate("workshop", "hieroglyphs")
    stage = open_table(window, table)
    act(stage, "nexus-set-aside")
    act(stage, "beneath:1:0")
    assert in_nexus(stage.match.game, 0) == ("hieroglyphs",)
    assert "Hieroglyphs" in written_on(stage, "nexus-card:0")
    assert told(stage)[-1].endswith("set Hieroglyphs aside in the Nexus")
    assert "once a turn" in str(stage.spot("nexus").row.offer.why_not)


def test_the_crystal_shows_what_firing_gives_and_fires_when_clicked(window, table):
    table.fill_nexus("workshop", "workshop", "library")
    gains = nexus_yield(table.game, 0)
    assert left_undone(table.game) == "You could still fire your Nexus."
    stage = open_table(window, table)
    assert set(written_on(stage, "nexus")) == {"Fire Nexus", *map(str, gains.values())}
    by_mouse(stage, "nexus")
    assert stock(stage) == gains
    assert "Nexus fired" in written_on(stage, "nexus")
    assert "fired the Nexus for" in told(stage)[-1]


def test_crystal_lore_picks_its_card_in_the_nexus_itself(window, table):
    table.fill_nexus("fort", "workshop")
    table.yield_of("crystal-lore")
    table.grant(**price("crystal-lore"))
    stage = open_table(window, table)
    by_mouse(stage, "beneath:0:0")
    assert not stage.table.tray.isVisible()
    by_mouse(stage, "nexus-card:1")
    assert stock(stage) == printed("workshop")


def test_the_nexus_comes_and_goes_with_its_seat_and_is_only_for_its_owner_to_use(window, table):
    table.fill_nexus("workshop")
    table.end_turn()
    stage = open_table(window, table)
    assert stage.spot("nexus") is None
    by_mouse(stage, "seat:0")
    assert "Workshop" in written_on(stage, "nexus-card:0")
    assert not stage.spot("nexus").can_choose


@pytest.mark.parametrize("text_scale", [1.0, 1.5])
def test_a_full_nexus_of_every_resource_fits(window, table, text_scale):
    window.preferences.change(text_scale=text_scale)
    table.fill_nexus(*MANY_KINDS[:CAPACITY])
    stage = open_table(window, table)
    hands.hover(stage, "nexus-card:0")
    assert text_faults(stage) == []
