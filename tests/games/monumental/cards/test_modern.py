"""The cards of Era III."""

from monumental_gui.games.monumental.model.picks import (
    PickCard,
    PickExplorer,
    PickResources,
    PickSlot,
    PickTile,
)
from tests.games.monumental.cards.table import counted, number, printed, reward


def test_the_eiffel_tower_develops_a_policy_for_free(table):
    table.build("eiffel-tower")
    table.play(PickCard("creed"))
    assert (table.player().policies, table.stock()) == (("creed",), {"military": 1})


def test_the_statue_of_liberty_conquers_for_free(table):
    table.build("statue-of-liberty")
    table.play(PickTile("b3"))
    table.accept()
    assert table.player().provinces == ("b3",)


def test_big_ben_draws_and_activates_two_cards(table):
    table.stack_deck("fort", "library", "mine")
    table.build("big-ben")
    assert table.stock() == {"science": 1, "military": 1}
    assert table.yield_of("big-ben") == printed("big-ben")


def test_the_sydney_opera_house_gives_culture_for_coastal_provinces(table):
    table.hold("b1", "b2", "c1")
    table.build("sydney-opera-house")
    table.accept()
    assert table.stock() == reward("sydney-opera-house", "bonus", 2)


def test_the_golden_gate_bridge_places_an_outpost_and_takes_tolls_along_the_coast(table):
    table.hold("b1", "b2", "c1", "c3")
    table.build("golden-gate-bridge")
    table.play(PickTile("b2"), PickTile("b1"))
    assert (table.state.pieces["b2"], table.stock()) == (("outpost", "soldier"), {"gold": 1})
    assert table.yield_of("golden-gate-bridge") == printed("golden-gate-bridge")


def test_the_international_space_station_comes_with_a_knowledge(table):
    table.show(None, "lore")
    table.build("international-space-station")
    assert table.player().deck[:2] == ("international-space-station", "lore")
    assert table.yield_of("international-space-station") == printed("international-space-station")


def test_steam_power_gives_production_for_each_active_building(table):
    table.activate("hut", "forum", "lore")
    table.acquire("steam-power")
    assert table.stock() == {"production": 2}
    assert table.yield_of("steam-power") == printed("steam-power")


def test_electricity_activates_two_more_city_cards_at_once(table):
    table.settle_city("library", "fort", "mine")
    table.acquire("electricity")
    table.play(PickSlot(7), PickSlot(8))
    assert table.stock() == {"military": 1, "gold": 1}
    assert table.yield_of("electricity") == printed("electricity")


def test_flight_carries_an_explorer_four_tiles_and_gives_military(table):
    table.acquire("flight")
    table.play(PickExplorer(0), PickTile("e2"))
    assert (table.player().explorers, table.stock()) == (("e2", "a2"), reward("flight", "bonus"))


def test_radio_gives_culture_for_the_knowledge_owned(table):
    # With itself and the civilization's own.
    table.player().discards = ("lore",) * (2 * number("radio", "every") - 2)
    table.acquire("radio")
    assert table.stock() == reward("radio", "bonus", 2)


def test_steel_completes_the_wonder_under_construction(table):
    table.start("arch")
    table.acquire("steel")
    assert table.player().built == ("arch",)
    assert table.yield_of("steel") == printed("steel")


def test_steel_starts_a_wonder_if_none_is_under_construction(table):
    table.show(None, "arch")
    table.acquire("steel")
    assert table.player().construction == "arch"


def test_computers_use_a_card_in_the_display_and_give_any_two_resources(table):
    table.show(None, "workshop")
    table.acquire("computers")
    table.play(PickResources.of({"military": 2}))
    assert table.stock() == {"production": 2, "military": 2}
    assert table.yield_of("computers") == printed("computers")


def test_the_panama_canal_pays_for_each_market_held(table):
    table.hold("b3", "b4", "d2")
    table.build("panama-canal")
    table.accept()
    assert table.stock() == reward("panama-canal", "bonus", 2)


def test_christ_the_redeemer_pays_for_each_border_province(table):
    table.face_opponent()
    table.build("christ-the-redeemer")
    assert table.stock() == reward("christ-the-redeemer", "bonus")


def test_the_aswan_dam_gives_science_for_each_active_production_card(table):
    table.activate("work-camp", "workshop", "fort")
    table.empty_stock()
    table.build("aswan-dam")
    assert table.stock() == reward("aswan-dam", "bonus", 2)


def test_the_trans_siberian_carries_soldiers_far_and_pays_for_rough_land(table):
    table.hold("e3")
    table.build("trans-siberian")
    assert len(table.state.pieces["e3"]) == 1 + number("trans-siberian", "count")
    assert table.stock() == reward("trans-siberian", "bonus")


def test_vaccines_pay_for_provinces(table):
    table.hold("b1", "b2", "b3", "c1", "c3")
    table.acquire("vaccines")
    assert table.stock() == counted("vaccines", 5)


def test_the_cinema_pays_for_each_wonder(table):
    table.build("arch")
    table.acquire("cinema")
    assert table.stock() == reward("cinema", "bonus")


def test_the_telegraph_thins_a_garrison_and_musters_the_active_military_cards(table):
    table.give("b1", soldiers=2, seat=1)
    table.activate("fort", "archery-range")
    table.empty_stock()
    table.acquire("telegraph")
    assert (table.state.pieces["b1"], table.stock()) == (("soldier",), reward("telegraph", "bonus", 2))


def test_combustion_attacks_for_free_at_once(table):
    table.give("b2", soldiers=3, seat=1)
    table.acquire("combustion")
    table.accept()
    assert table.player().provinces == ("b2",)
