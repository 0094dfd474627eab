"""The cards of the Renaissance."""

from monumental_gui.games.monumental.actions.conquest import Conquer
from monumental_gui.games.monumental.model.picks import PickCard, PickExplorer, PickSlot, PickTile
from tests.games.monumental.cards.table import counted, number, printed, reward


def test_the_taj_mahal_gives_culture_for_each_earlier_wonder(table):
    table.build("arch")
    table.build("taj-mahal")
    assert table.stock() == {"culture": 1}
    assert table.yield_of("taj-mahal") == printed("taj-mahal")


def test_saint_basils_comes_with_a_building_from_the_display(table):
    table.show(None, "hut")
    table.build("saint-basils")
    assert table.player().deck[:2] == ("saint-basils", "hut")
    assert table.yield_of("saint-basils") == printed("saint-basils")


def test_the_forbidden_city_activates_two_more_city_cards(table):
    table.build("forbidden-city")
    assert table.stock() == {"gold": 2}
    table.settle_city("library", "fort", "mine")
    assert table.yield_of("forbidden-city") == printed("forbidden-city")
    table.use("forbidden-city", PickSlot(6), PickSlot(7))
    assert table.stock() == {"science": 1, "military": 1}


def test_florence_cathedral_activates_the_best_of_three_cards(table):
    table.stack_deck("fort", "library", "workshop", "mine")
    table.build("florence-cathedral")
    table.play(PickCard("workshop"))
    assert (table.stock(), table.player().discards) == ({"production": 2}, ("fort", "library"))
    assert table.yield_of("florence-cathedral") == printed("florence-cathedral")


def test_the_bank_pays_interest_on_every_three_gold(table):
    table.acquire("bank")
    assert table.yield_of("bank") == printed("bank")
    table.grant(gold=7)
    table.use("bank")
    assert table.stock() == {"gold": 9}


def test_the_observatory_activates_the_best_of_three_cards(table):
    table.acquire("observatory")
    table.stack_deck("fort", "library", "workshop", "mine")
    assert table.yield_of("observatory") == printed("observatory")
    table.use("observatory", PickCard("workshop"))
    assert (table.stock(), table.player().deck) == ({"production": 2}, ("mine",))


def test_the_theatre_pays_once_there_are_three_policies(table):
    assert table.yield_of("theatre") == printed("theatre")
    table.player().policies = ("phalanx", "democracy")
    table.grant()
    assert not table.can_use("theatre")
    table.player().policies += ("colonies",)
    table.grant()
    table.use("theatre")
    assert table.stock() == reward("theatre", "use")


def test_the_arsenal_pays_for_beating_an_opponent(table):
    assert table.yield_of("arsenal") == printed("arsenal")
    table.conquer("b1")
    assert table.stock() == {}
    table.beat_opponent()
    assert table.stock() == reward("arsenal", "lasting")


def test_the_printing_press_draws_itself_and_recalls_a_discard(table):
    table.player().discards = ("fort", "mine")
    table.acquire("printing-press")
    assert table.stock() == printed("printing-press")
    table.use("printing-press", PickCard("mine"))
    assert (table.player().deck[0], table.player().discards) == ("mine", ("fort",))


def test_gunpowder_conquers_up_to_defence_four_at_once(table):
    table.acquire("gunpowder")
    table.play(PickTile("b3"))
    table.accept()
    assert table.player().provinces == ("b3",)
    assert table.yield_of("gunpowder") == printed("gunpowder")


def test_espionage_takes_gold_at_once_and_uses_a_card_in_the_display(table):
    table.acquire("espionage")
    assert (table.stock(), table.stock(1)) == ({"gold": 1}, {"gold": 1})
    table.show("workshop")
    table.activate("espionage")
    table.use("espionage")
    assert table.stock() == {"gold": 1, "production": 2}


def test_cartography_pays_for_markets_visited_and_moves_an_explorer_three_tiles(table):
    table.collect("b4")
    table.acquire("cartography")
    assert table.stock() == {"gold": 1}
    assert table.yield_of("cartography") == printed("cartography")
    table.use("cartography", PickExplorer(1), PickTile("d2"))
    assert table.player().explorers == ("b4", "d2")


def test_machu_picchu_pays_for_rough_land_when_it_is_built(table):
    table.hold("b1", "b3", "c3")
    table.build("machu-picchu")
    table.accept()
    assert table.stock() == reward("machu-picchu", "bonus", 2)


def test_the_potala_palace_recalls_a_discard_and_yields_more_beside_idle_cards(table):
    table.player().discards = ("mine",)
    table.build("potala-palace")
    assert table.player().deck[:2] == ("potala-palace", "mine")
    assert table.extra_yield("hut", "potala-palace", "hut", None, "hut") == reward("potala-palace", "lasting")


def test_versailles_repeats_a_policys_bonus_and_turns_gold_into_culture(table):
    table.develop("creed")
    table.build("versailles")
    assert table.stock() == {"military": 2}
    assert table.yield_of("versailles") == printed("versailles")
    table.pay_to_use("versailles")
    assert table.stock() == reward("versailles", "use")


def test_the_walls_of_benin_pay_for_the_border_and_guard_it(table):
    table.face_opponent()
    table.build("walls-of-benin")
    assert table.stock() == reward("walls-of-benin", "bonus")
    assert table.guarded_by("walls-of-benin") == number("walls-of-benin", "by")


def test_the_golden_temple_gives_any_resources_when_built_and_yields_more_beside_gold(table):
    table.build("golden-temple")
    table.accept()
    assert sum(table.stock().values()) == number("golden-temple", "count")
    assert table.extra_yield("mine", "golden-temple", "fort") == reward("golden-temple", "lasting")


def test_the_coffee_house_yields_more_beside_cards_that_yield_science(table):
    assert table.extra_yield("library", "coffee-house", "laboratory") == reward("coffee-house", "lasting", 2)


def test_the_star_fort_comes_with_an_outpost_and_guards_the_border(table):
    table.face_opponent()
    table.acquire("star-fort")
    assert table.state.pieces["b1"] == ("outpost", "soldier")
    assert table.guarded_by("star-fort") == number("star-fort", "by")


def test_the_shipyard_launches_an_explorer_and_makes_the_coast_cheaper(table):
    table.acquire("shipyard")
    table.play(PickExplorer(0), PickTile("c1"))
    table.activate("shipyard")
    assert (table.price(Conquer("b2")), table.price(Conquer("b3"))) == (3 + number("shipyard", "by"), 4)


def test_the_porcelain_works_turn_production_into_gold(table):
    assert table.yield_of("porcelain-works") == printed("porcelain-works")
    table.pay_to_use("porcelain-works")
    assert table.stock() == reward("porcelain-works", "use")


def test_the_customs_house_takes_an_opponents_gold(table):
    assert table.yield_of("customs-house") == printed("customs-house")
    table.use("customs-house")
    assert (table.stock(), table.stock(1)) == ({"gold": 2}, {})


def test_optics_picks_the_best_of_several_cards_at_the_crossing(table):
    table.stack_deck("fort", "workshop", "library", "mine")
    table.lay_out("optics")
    table.cross(0, 0)
    table.play(PickCard("workshop"))
    assert table.player().beside == ("workshop",)


def test_diplomacy_gives_culture_for_the_border_and_sends_a_spare_unit_home(table):
    table.face_opponent()
    table.hold("b3")
    table.acquire("diplomacy")
    assert table.stock() == counted("diplomacy", 2)
    table.give("b2", seat=1)
    table.activate("diplomacy")
    table.use("diplomacy")
    assert table.state.pieces["b2"] == ("soldier",)


def test_perspective_pays_for_wonders_on_display_and_beside_it(table):
    table.show(None, "arch", "pyramids")
    table.acquire("perspective")
    assert table.stock() == reward("perspective", "bonus", 2)
    assert table.extra_yield("perspective", "arch") == reward("perspective", "lasting")


def test_clockwork_activates_a_card_at_once_and_makes_a_building_yield_again(table):
    table.settle_city("laboratory")
    table.acquire("clockwork")
    assert table.stock() == {"science": 2}
    assert table.yield_of("clockwork") == printed("clockwork")
    table.use("clockwork")
    assert table.stock() == {"science": 2}


def test_drill_brings_soldiers_at_once_and_makes_attacks_cheaper(table):
    table.hold("b1")
    table.acquire("drill")
    assert len(table.state.pieces["b1"]) == 1 + number("drill", "count")
    table.give("b2", soldiers=4, seat=1)
    table.activate("drill")
    assert table.price(Conquer("b2")) == 5 + number("drill", "by")
