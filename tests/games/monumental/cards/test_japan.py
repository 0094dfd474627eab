"""Japan: its Warlord, its two cards and its Policies."""

import pytest

from monumental_gui.games.monumental.actions.conquest import Conquer
from monumental_gui.games.monumental.actions.defence import defence
from monumental_gui.games.monumental.model.picks import (
    PickActivated,
    PickSwap,
)
from tests.games.monumental.cards.table import CardTable, counted, number, printed, reward


@pytest.fixture
def table():
    return CardTable("japan")


def test_musashi_gains_science_by_expanding_but_not_by_war():
    table = CardTable("japan", warlord=True)
    table.give("b2", seat=1)
    table.conquer("b2")
    assert table.stock() == {}
    table.conquer("b1")
    assert table.stock() == reward("musashi", "lasting")


def test_the_samurai_training_ground_fights_barbarians_only(table):
    table.give("b2", seat=1)
    table.activate("samurai-training-ground")
    assert table.options(Conquer) == [Conquer("b1")]
    assert table.stock() == {"barbarian_military": 2}


def test_calligraphy_turns_science_into_culture(table):
    assert table.yield_of("calligraphy") == printed("calligraphy")
    table.pay_to_use("calligraphy")
    assert table.stock() == reward("calligraphy", "use")


def test_bushido_musters_military_cards_and_gives_culture_for_a_conquest(table):
    table.activate("fort", "fort")
    table.empty_stock()
    table.develop("bushido")
    assert table.empty_stock() == counted("bushido", 2)
    table.conquer("b1")
    assert table.stock() == reward("bushido", "lasting")


def test_the_tea_ceremony_swaps_a_resource_and_turns_production_into_culture(table):
    table.grant(military=1)
    table.develop("tea-ceremony")
    table.play(PickSwap("military", "science"))
    assert table.empty_stock() == {"science": number("tea-ceremony", "count")}
    table.pay_to_use("tea-ceremony")
    assert table.stock() == reward("tea-ceremony", "use")


def test_zen_pays_for_what_has_been_let_go_and_archives_more(table):
    table.player().archived = ("fort", "fort")
    table.develop("zen")
    assert table.stock() == counted("zen", 2)
    table.activate("hut")
    table.use("zen", PickActivated("hut", 0))
    assert table.player().archived[-1] == "hut"


def test_the_shogunate_counts_provinces_and_strengthens_every_one(table):
    table.hold("b1", "b2")
    table.develop("shogunate")
    assert table.empty_stock() == counted("shogunate", 2)
    assert defence(table.game, "b1") == 2 + number("shogunate", "by")


def test_kabuki_counts_wonders_on_display_and_again_once_a_turn(table):
    table.show("arch", "pyramids", "lore")
    table.develop("kabuki")
    assert table.empty_stock() == counted("kabuki", 2)
    table.use("kabuki")
    assert table.stock() == counted("kabuki", 2)
    assert not table.can_use("kabuki")
