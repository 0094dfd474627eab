"""The cards of the Renaissance."""

from monumental_gui.games.monumental.model.picks import PickCard, PickExplorer, PickSlot, PickTile


def test_the_taj_mahal_gives_culture_for_each_earlier_wonder(table):
    table.build("arch")
    table.build("taj-mahal", 5, 6)
    assert table.stock() == {"culture": 1}
    assert table.yield_of("taj-mahal") == {"culture": 2}


def test_saint_basils_comes_with_a_building_from_the_display(table):
    table.show(None, "hut")
    table.build("saint-basils", 5, 5)
    assert table.player().deck[:2] == ("saint-basils", "hut")
    assert table.yield_of("saint-basils") == {"military": 2, "culture": 1}


def test_the_forbidden_city_activates_two_more_city_cards(table):
    table.build("forbidden-city", 5, 5)
    assert table.stock() == {"gold": 2}
    table.settle_city("library", "fort", "mine")
    assert table.yield_of("forbidden-city") == {"gold": 1}
    table.use("forbidden-city", PickSlot(6), PickSlot(7))
    assert table.stock() == {"science": 1, "military": 1}


def test_florence_cathedral_activates_the_best_of_three_cards(table):
    table.stack_deck("fort", "library", "workshop", "mine")
    table.build("florence-cathedral", 5, 5)
    table.play(PickCard("workshop"))
    assert (table.stock(), table.player().discards) == ({"production": 2}, ("fort", "library"))
    assert table.yield_of("florence-cathedral") == {"science": 2, "culture": 1}


def test_the_bank_pays_interest_on_every_three_gold(table):
    table.acquire("bank", 4)
    assert table.yield_of("bank") == {"gold": 3}
    table.grant(gold=7)
    table.use("bank")
    assert table.stock() == {"gold": 9}


def test_the_observatory_activates_the_best_of_three_cards(table):
    table.acquire("observatory", 4)
    table.stack_deck("fort", "library", "workshop", "mine")
    assert table.yield_of("observatory") == {"science": 3}
    table.use("observatory", PickCard("workshop"))
    assert (table.stock(), table.player().deck) == ({"production": 2}, ("mine",))


def test_the_theatre_pays_once_there_are_three_policies(table):
    table.acquire("theatre", 4)
    assert table.yield_of("theatre") == {"culture": 1}
    table.develop("phalanx")
    table.develop("democracy")
    assert not table.can_use("theatre")
    table.develop("silver-coinage")
    table.empty_stock()
    table.use("theatre")
    assert table.stock() == {"gold": 2, "culture": 1}


def test_the_arsenal_pays_gold_for_beating_an_opponent(table):
    table.acquire("arsenal", 4)
    assert table.yield_of("arsenal") == {"military": 4}
    table.conquer("b2")
    assert table.stock() == {}
    table.give("b1", seat=1)
    table.conquer("b1")
    assert table.stock() == {"gold": 2}


def test_the_printing_press_draws_itself_and_recalls_a_discard(table):
    table.player().discards = ("fort", "mine")
    table.acquire("printing-press", 7)
    assert table.stock() == {"culture": 1}
    table.use("printing-press", PickCard("mine"))
    assert (table.player().deck[0], table.player().discards) == ("mine", ("fort",))


def test_gunpowder_conquers_up_to_defence_four_at_once(table):
    table.acquire("gunpowder", 8)
    table.play(PickTile("b3"))
    table.accept()
    assert table.player().provinces == ("b3",)
    assert table.yield_of("gunpowder") == {"military": 2}


def test_espionage_takes_gold_at_once_and_uses_a_card_in_the_display(table):
    table.acquire("espionage", 7)
    assert (table.stock(), table.stock(1)) == ({"gold": 1}, {"gold": 1})
    table.show("workshop")
    table.activate("espionage")
    table.use("espionage")
    assert table.stock() == {"gold": 1, "production": 2}


def test_cartography_pays_for_markets_visited_and_moves_an_explorer_three_tiles(table):
    table.collect("b4")
    table.acquire("cartography", 7)
    assert table.stock() == {"gold": 1}
    assert table.yield_of("cartography") == {"gold": 1}
    table.use("cartography", PickExplorer(1), PickTile("d2"))
    assert table.player().explorers == ("b4", "d2")
