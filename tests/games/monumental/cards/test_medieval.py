"""The cards of Era II."""

from monumental_gui.games.monumental.actions.display import Acquire
from monumental_gui.games.monumental.actions.explorers import Collect
from monumental_gui.games.monumental.model.picks import (
    PickActivated,
    PickExplorer,
    PickOffered,
    PickSwap,
    PickTile,
)
from tests.games.monumental.cards.table import counted, number, printed, reward


def test_hagia_sophia_repeats_the_newest_policys_bonus(table):
    table.develop("creed")
    assert table.yield_of("hagia-sophia") == printed("hagia-sophia")
    table.use("hagia-sophia")
    assert table.stock() == {"military": 1}


def test_notre_dame_comes_with_a_basic_building(table):
    table.build("notre-dame")
    table.play(PickOffered("workshop"))
    assert table.player().deck[:2] == ("notre-dame", "workshop")
    assert table.yield_of("notre-dame") == printed("notre-dame")


def test_angkor_wat_pays_for_each_province_when_it_is_built(table):
    table.hold("b1", "b2", "b3")
    table.build("angkor-wat")
    table.play(PickTile("b1"))
    assert table.stock() == reward("angkor-wat", "bonus", 3)


def test_chichen_itza_archives_a_building_for_military(table):
    assert table.yield_of("chichen-itza") == printed("chichen-itza")
    table.activate("hut")
    table.use("chichen-itza", PickActivated("hut", 1))
    assert (table.player().archived, table.stock()) == (("hut",), reward("chichen-itza", "use"))


def test_himeji_castle_conquers_for_free_and_guards_wonders(table):
    table.build("himeji-castle")
    table.accept()
    assert table.state.wonders == {"b1": ("himeji-castle",)}
    assert table.guarded_by("himeji-castle") == number("himeji-castle", "by")


def test_the_moai_give_gold_for_coastal_provinces(table):
    table.hold("b1", "b2", "c1")
    table.build("moai")
    table.play(PickTile("b1"))
    assert table.stock() == counted("moai", 2)


def test_the_university_gives_production_for_new_knowledge(table):
    assert table.yield_of("university") == printed("university")
    table.acquire("lore")
    assert table.stock() == reward("university", "lasting")


def test_the_castle_sends_a_neighbours_spare_unit_home(table):
    table.acquire("castle")
    assert table.stock() == reward("castle", "bonus")
    table.activate("castle")
    table.give("b1", soldiers=2, seat=1)
    table.use("castle")
    assert table.state.pieces["b1"] == ("soldier",)


def test_the_guildhall_makes_a_building_yield_again(table):
    table.acquire("guildhall")
    assert table.yield_of("guildhall") == printed("guildhall")
    table.activate("laboratory")
    table.use("guildhall", PickActivated("laboratory", 1))
    assert table.stock() == {"science": 4}


def test_the_monastery_archives_a_building_for_science(table):
    assert table.yield_of("monastery") == printed("monastery")
    table.activate("hut")
    table.use("monastery", PickActivated("hut", 1))
    assert (table.player().archived, table.stock()) == (("hut",), reward("monastery", "use"))


def test_the_windmill_gives_production_for_every_two_provinces(table):
    table.acquire("windmill")
    assert table.yield_of("windmill") == printed("windmill")
    table.hold("b1", "b2", "b3", "c1", "c3")
    table.use("windmill")
    assert table.stock() == {"production": 2}


def test_the_compass_moves_an_explorer_and_pays_when_it_collects(table):
    table.acquire("compass")
    table.activate("compass")
    table.use("compass", PickExplorer(0), PickTile("c1"))
    table.play(Collect(0))
    assert table.stock() == {"gold": 1, "production_token": 1}


def test_engineering_halves_each_stage_of_a_wonder(table):
    table.activate("engineering")
    assert table.stage_prices() == (2, 2)


def test_chivalry_conquers_with_one_unit_fewer(table):
    table.acquire("chivalry")
    assert table.yield_of("chivalry") == printed("chivalry")
    table.conquer("b2")
    assert table.state.pieces["b2"] == ("soldier", "soldier")


def test_alchemy_swaps_one_basic_resource_for_two(table):
    table.acquire("alchemy")
    assert table.yield_of("alchemy") == printed("alchemy")
    table.grant(military=1)
    table.use("alchemy", PickSwap("military", "science"))
    assert table.stock() == {"science": 2}


def test_theology_gives_gold_at_once_and_culture_when_activated(table):
    table.acquire("theology")
    assert table.stock() == reward("theology", "bonus")
    assert table.yield_of("theology") == printed("theology")


def test_great_zimbabwe_comes_with_an_outpost_and_pays_for_a_market_held(table):
    table.hold("b4")
    table.build("great-zimbabwe")
    assert table.state.pieces["b4"] == ("outpost", "soldier")
    assert table.yield_of("great-zimbabwe") == printed("great-zimbabwe")
    table.use("great-zimbabwe")
    assert table.stock() == reward("great-zimbabwe", "use")


def test_the_alhambra_draws_a_card_when_built_and_yields_more_beside_knowledge(table):
    table.stack_deck("fort")
    table.build("alhambra")
    assert table.stock() == {"military": 1}
    assert table.extra_yield("lore", "alhambra", "lore") == reward("alhambra", "lasting", 2)


def test_borobudur_draws_cards_at_the_crossing(table):
    table.stack_deck(*["fort"] * 4)
    assert table.extra_yield("borobudur", column=2) == {}
    assert table.extra_yield("borobudur") == {"military": number("borobudur", "count")}


def test_krak_des_chevaliers_attacks_for_free_when_it_is_built(table):
    table.give("b2", seat=1)
    table.build("krak-des-chevaliers")
    assert table.options() == [PickTile("b2")]
    table.accept()
    assert table.player().provinces == ("b2",)


def test_the_caravanserai_yields_more_at_the_crossing(table):
    assert table.extra_yield("caravanserai", column=1) == {}
    assert table.extra_yield("caravanserai") == reward("caravanserai", "lasting")


def test_the_stepwell_stores_production_beside_idle_cards(table):
    assert table.extra_yield("hut", "stepwell", "hut", None, "hut") == reward("stepwell", "lasting")


def test_the_madrasa_turns_production_into_science(table):
    assert table.yield_of("madrasa") == printed("madrasa")
    table.pay_to_use("madrasa")
    assert table.stock() == reward("madrasa", "use")


def test_the_siege_works_attack_for_production_and_no_military(table):
    assert table.yield_of("siege-works") == printed("siege-works")
    table.give("b2", soldiers=3, seat=1)
    table.pay_to_use("siege-works")
    table.accept()
    assert (table.player().provinces, table.stock()) == (("b2",), {})


def test_the_chinampas_store_production_for_new_land(table):
    assert table.yield_of("chinampas") == printed("chinampas")
    table.conquer("b1")
    assert table.stock() == reward("chinampas", "lasting")


def test_algebra_makes_knowledge_cheaper(table):
    table.activate("algebra")
    assert table.price(Acquire("lore")) == 5 + number("algebra", "by")


def test_feudalism_raises_levies_on_the_border(table):
    table.activate("feudalism")
    table.face_opponent()
    table.hold("b3")
    table.use("feudalism")
    assert table.stock() == reward("feudalism", "use", 2)


def test_paper_money_turns_military_into_gold(table):
    table.activate("paper-money")
    table.pay_to_use("paper-money")
    assert table.stock() == reward("paper-money", "use")


def test_the_stirrup_draws_cards_for_beating_an_opponent(table):
    table.stack_deck(*["mine"] * 4)
    assert table.yield_of("stirrup") == printed("stirrup")
    table.beat_opponent()
    assert table.stock() == {"gold": number("stirrup", "count")}


def test_the_quipu_yields_beside_cards_that_yield_production(table):
    assert table.extra_yield("work-camp", "quipu", "fort") == reward("quipu", "lasting")
