"""The cards of Era III."""

from monumental_gui.games.monumental.model.picks import (
    PickCard,
    PickExplorer,
    PickResources,
    PickSlot,
    PickTile,
)


def test_the_eiffel_tower_develops_a_policy_for_free(table):
    table.build("eiffel-tower", 6, 6)
    table.play(PickCard("phalanx"))
    assert (table.player().policies, table.stock()) == (("phalanx",), {"military": 1})
    assert table.yield_of("eiffel-tower") == {"culture": 2}


def test_the_statue_of_liberty_conquers_up_to_defence_four(table):
    table.build("statue-of-liberty", 6, 6)
    table.play(PickTile("b3"))
    table.accept()
    assert table.player().provinces == ("b3",)
    assert table.yield_of("statue-of-liberty") == {"culture": 1, "gold": 1}


def test_big_ben_draws_and_activates_two_cards(table):
    table.stack_deck("fort", "library", "mine")
    table.build("big-ben", 6, 6)
    assert table.stock() == {"science": 1, "military": 1}
    assert table.yield_of("big-ben") == {"gold": 2}


def test_the_sydney_opera_house_gives_culture_for_each_policy(table):
    table.develop("phalanx")
    table.develop("democracy")
    table.empty_stock()
    table.build("sydney-opera-house", 5, 6)
    assert table.stock() == {"culture": 2}
    assert table.yield_of("sydney-opera-house") == {"culture": 2}


def test_the_golden_gate_bridge_places_an_outpost_and_takes_tolls_along_the_coast(table):
    table.hold("b1", "b2", "c1", "c3")
    table.build("golden-gate-bridge", 5, 6)
    table.play(PickTile("b2"), PickTile("b1"))
    assert (table.state.pieces["b2"], table.stock()) == (("outpost", "soldier"), {"gold": 1})
    assert table.yield_of("golden-gate-bridge") == {"production": 3}


def test_the_international_space_station_comes_with_a_knowledge(table):
    table.show(None, "lore")
    table.build("international-space-station", 6, 7)
    assert table.player().deck[:2] == ("international-space-station", "lore")
    assert table.yield_of("international-space-station") == {"science": 4}


def test_steam_power_gives_production_for_each_active_building(table):
    table.activate("hut", "forum", "lore")
    table.acquire("steam-power", 8)
    assert table.stock() == {"production": 2}
    assert table.yield_of("steam-power") == {"production": 3}


def test_electricity_activates_two_more_city_cards_at_once(table):
    table.settle_city("library", "fort", "mine")
    table.acquire("electricity", 8)
    table.play(PickSlot(7), PickSlot(8))
    assert table.stock() == {"military": 1, "gold": 1}
    assert table.yield_of("electricity") == {"science": 3}


def test_flight_carries_an_explorer_four_tiles_and_gives_military(table):
    table.acquire("flight", 8)
    table.play(PickExplorer(0), PickTile("e2"))
    assert (table.player().explorers, table.stock()) == (("e2", "a2"), {"military": 2})
    assert table.yield_of("flight") == {"military": 3}


def test_radio_gives_culture_for_every_three_knowledge(table):
    table.player().discards = ("lore",) * 5
    table.acquire("radio", 7)
    assert table.stock() == {"culture": 2}
    assert table.yield_of("radio") == {"culture": 2}


def test_steel_completes_the_wonder_under_construction(table):
    table.start("arch")
    table.acquire("steel", 9)
    assert table.player().built == ("arch",)
    assert table.yield_of("steel") == {"production": 2}


def test_steel_starts_a_wonder_if_none_is_under_construction(table):
    table.show(None, "arch")
    table.acquire("steel", 9)
    assert table.player().construction == "arch"


def test_computers_use_a_card_in_the_display_and_give_any_two_resources(table):
    table.show(None, "workshop")
    table.acquire("computers", 9)
    table.play(PickResources.of({"military": 2}))
    assert table.stock() == {"production": 2, "military": 2}
    assert table.yield_of("computers") == {"science": 2}
