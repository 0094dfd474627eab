"""Japan: its Warlord, its two cards and its Policies."""

import pytest

from monumental_gui.games.monumental.actions.conquest import Conquer
from monumental_gui.games.monumental.actions.defence import defence
from monumental_gui.games.monumental.model.picks import PickActivated, PickResources
from tests.games.monumental.cards.table import CardTable


@pytest.fixture
def table():
    return CardTable("japan")


def test_musashi_gains_science_by_expanding_but_not_by_war():
    table = CardTable("japan", warlord=True)
    table.give("b2", seat=1)
    table.conquer("b2")
    assert table.stock() == {}
    table.conquer("b1")
    assert table.stock() == {"science": 1}


def test_the_samurai_training_ground_fights_barbarians_only(table):
    table.give("b2", seat=1)
    table.activate("samurai-training-ground")
    assert table.options(Conquer) == [Conquer("b1")]
    assert table.stock() == {"barbarian_military": 2}


def test_calligraphy_turns_two_science_into_culture(table):
    table.activate("calligraphy", "laboratory")
    table.use("calligraphy")
    assert table.stock() == {"culture": 1}


def test_bushido_gives_culture_for_a_conquest(table):
    table.develop("bushido")
    assert table.empty_stock() == {"military": 1}
    table.conquer("b1")
    assert table.stock() == {"culture": 1}


def test_the_tea_ceremony_turns_production_into_culture(table):
    table.develop("tea-ceremony")
    assert table.empty_stock() == {"gold": 1}
    table.grant(production=2)
    table.use("tea-ceremony")
    assert table.stock() == {"culture": 1}


def test_zen_archives_a_building_for_science(table):
    table.develop("zen")
    assert table.empty_stock() == {"science": 1}
    table.activate("hut")
    table.use("zen", PickActivated("hut", 0))
    assert (table.player().archived, table.stock()) == (("hut",), {"science": 1})


def test_the_shogunate_strengthens_every_province(table):
    table.develop("shogunate")
    assert table.empty_stock() == {"production": 1}
    table.hold("b1")
    assert defence(table.game, "b1") == 4


def test_kabuki_gives_any_basic_resource_and_again_once_a_turn(table):
    table.develop("kabuki")
    table.play(PickResources.of({"science": 1}))
    table.use("kabuki", PickResources.of({"military": 1}))
    assert table.stock() == {"science": 1, "military": 1}
    assert not table.can_use("kabuki")
