"""The cards of Era I."""

from monumental_gui.games.monumental.actions.city import ScientificProgress
from monumental_gui.games.monumental.actions.defence import units_needed
from monumental_gui.games.monumental.actions.movement import BuildOutpost
from monumental_gui.games.monumental.model.picks import (
    PickActivated,
    PickExplorer,
    PickSlot,
    PickTile,
)
from tests.games.monumental.cards.table import counted, number, printed, reward


def test_the_pyramids_yield_production(table):
    table.build("pyramids")
    assert table.yield_of("pyramids") == printed("pyramids")


def test_the_great_wall_comes_with_an_outpost_and_guards_the_border(table):
    table.face_opponent()
    table.build("great-wall")
    assert table.state.pieces["b1"] == ("outpost", "soldier")
    assert table.guarded_by("great-wall") == number("great-wall", "by")


def test_the_hanging_gardens_harvest_a_production_token(table):
    table.hold("b1")
    table.build("hanging-gardens")
    assert table.yield_of("hanging-gardens") == printed("hanging-gardens")
    table.use("hanging-gardens")
    assert table.stock() == {"production_token": 1}
    assert "b1" not in table.state.production_tokens


def test_the_colossus_pays_gold_for_a_conquest(table):
    assert table.yield_of("colossus") == printed("colossus")
    table.conquer("b1")
    assert table.stock() == reward("colossus", "lasting")


def test_the_pharos_guides_an_explorer_two_tiles(table):
    table.build("pharos")
    assert table.yield_of("pharos") == printed("pharos")
    table.use("pharos", PickExplorer(0))
    assert not table.offers(PickTile, tile="d2")
    table.play(PickTile("c1"))
    assert table.player().explorers == ("c1", "a2")


def test_the_acropolis_gives_science_when_it_is_built(table):
    table.build("acropolis")
    assert table.stock() == reward("acropolis", "bonus")


def test_the_market_turns_a_gold_into_one_of_each_basic_resource(table):
    table.acquire("market")
    table.activate("market")
    assert table.stock() == {"gold": 1}
    table.use("market")
    assert table.stock() == {"production": 1, "science": 1, "military": 1}


def test_the_temple_yields_more_beside_a_wonder(table):
    assert table.extra_yield("temple", "hut") == {}
    assert table.extra_yield("temple", "arch") == reward("temple", "lasting")


def test_the_barracks_let_two_soldiers_build_an_outpost(table):
    table.acquire("barracks")
    table.give("b1", soldiers=2)
    assert not table.offers(BuildOutpost)
    assert table.yield_of("barracks") == printed("barracks")
    assert table.offers(BuildOutpost, tile="b1")


def test_the_granary_stores_production_for_later(table):
    table.acquire("granary")
    assert table.yield_of("granary") == printed("granary")


def test_the_aqueduct_activates_another_city_card(table):
    table.acquire("aqueduct")
    table.settle_city("fort", "mine")
    assert table.yield_of("aqueduct") == printed("aqueduct")
    table.use("aqueduct", PickSlot(8))
    assert table.stock() == {"gold": 1}


def test_the_harbour_gives_production_for_coastal_provinces(table):
    assert table.yield_of("harbour") == printed("harbour")
    table.hold("b1")
    assert not table.can_use("harbour")
    table.hold("b2", "c1")
    table.use("harbour")
    assert table.stock() == reward("harbour", "use", 2)


def test_writing_draws_and_activates_a_card(table):
    table.acquire("writing")
    table.stack_deck("mine", "fort")
    table.activate("writing")
    table.use("writing")
    assert table.stock() == {"gold": 1}


def test_masonry_takes_one_off_each_stage_of_a_wonder(table):
    table.activate("masonry")
    assert table.stage_prices() == (2, 3)


def test_bronze_working_yields_one_military(table):
    table.acquire("bronze-working")
    assert table.yield_of("bronze-working") == printed("bronze-working")


def test_currency_yields_one_gold(table):
    table.acquire("currency")
    assert table.yield_of("currency") == printed("currency")


def test_drama_turns_production_into_culture(table):
    table.activate("drama")
    table.pay_to_use("drama")
    assert table.stock() == reward("drama", "use")


def test_the_wheel_moves_an_explorer_one_tile(table):
    table.acquire("the-wheel")
    table.activate("the-wheel")
    table.use("the-wheel", PickExplorer(0))
    assert table.options() == [PickTile("b1"), PickTile("b2"), PickTile("b3")]


def test_mathematics_makes_progress_cost_one_science(table):
    table.acquire("mathematics")
    table.activate("mathematics")
    assert table.price(ScientificProgress()) == 1


def test_the_colosseum_gives_culture_for_beating_an_opponent(table):
    assert table.yield_of("colosseum") == printed("colosseum")
    table.conquer("b1")
    assert table.stock() == {}
    table.beat_opponent()
    assert table.stock() == reward("colosseum", "lasting")


def test_the_mausoleum_archives_a_building_for_gold(table):
    assert table.yield_of("mausoleum") == printed("mausoleum")
    table.activate("hut")
    table.use("mausoleum", PickActivated("hut", 1))
    assert (table.player().archived, table.stock()) == (("hut",), reward("mausoleum", "use"))


def test_the_palace_of_knossos_yields_most_in_the_middle_of_the_cross(table):
    city = (*["hut"] * 4, "palace-of-knossos", *["hut"] * 4)
    assert table.extra_yield(*city, row=1, column=0) == reward("palace-of-knossos", "lasting", 2)
    assert table.extra_yield(*city, row=1, column=1) == reward("palace-of-knossos", "lasting", 4)


def test_petra_takes_tolls_on_the_border(table):
    assert table.yield_of("petra") == printed("petra")
    table.face_opponent()
    table.use("petra")
    assert table.stock() == reward("petra", "use")


def test_the_statue_of_zeus_activates_more_of_the_city_from_the_crossing(table):
    table.lay_out("statue-of-zeus", None, None, None, "fort", "library", None, "hut")
    table.cross(0, 0)
    table.play(PickSlot(4), PickSlot(5))
    assert table.state.turn.activated == ("statue-of-zeus", "fort", "library")


def test_the_terracotta_army_conquers_when_built_and_reinforces_later(table):
    table.build("terracotta-army")
    table.play(PickTile("b1"))
    table.accept()
    table.activate("terracotta-army")
    table.use("terracotta-army")
    assert len(table.state.pieces["b1"]) == 2 + number("terracotta-army", "count")


def test_the_watchtower_guards_the_border(table):
    table.face_opponent()
    assert table.guarded_by("watchtower") == number("watchtower", "by")


def test_the_stupa_yields_more_at_the_crossing(table):
    assert table.extra_yield("stupa", column=1) == {}
    assert table.extra_yield("stupa") == reward("stupa", "lasting")


def test_the_kiln_yields_more_beside_cards_that_yield_production(table):
    assert table.extra_yield("work-camp", "kiln", "workshop", None, "fort") == reward("kiln", "lasting", 2)


def test_the_baths_yield_more_beside_idle_cards(table):
    assert table.extra_yield("hut", "baths", "hut", None, "hut") == reward("baths", "lasting")


def test_the_stables_pay_for_beating_an_opponent(table):
    assert table.yield_of("stables") == printed("stables")
    table.beat_opponent()
    assert table.stock() == reward("stables", "lasting")


def test_the_rice_terraces_pay_for_rough_land(table):
    assert table.yield_of("rice-terraces") == printed("rice-terraces")
    table.hold("b1", "b3")
    table.use("rice-terraces")
    assert table.stock() == reward("rice-terraces", "use")


def test_irrigation_gives_production_for_every_two_provinces(table):
    table.activate("irrigation")
    table.hold("b1", "b2", "b3", "c1", "c3")
    table.use("irrigation")
    assert table.stock() == reward("irrigation", "use", 2)


def test_astronomy_yields_only_at_the_crossing(table):
    assert table.extra_yield("astronomy", row=1) == {}
    assert table.extra_yield("astronomy") == reward("astronomy", "lasting")


def test_iron_working_needs_fewer_units_against_an_opponent(table):
    table.give("b1", soldiers=3, seat=1)
    table.activate("iron-working")
    assert units_needed(table.game, 0, "b1") == 4 + number("iron-working", "by")
    assert units_needed(table.game, 0, "b3") == 4


def test_the_code_of_laws_pays_for_border_provinces(table):
    table.activate("code-of-laws")
    table.hold("b3")
    assert not table.can_use("code-of-laws")
    table.face_opponent()
    table.use("code-of-laws")
    assert table.stock() == counted("code-of-laws", 2, "use")


def test_paved_roads_bring_soldiers_at_once_and_yield_beside_military_cards(table):
    table.hold("b1")
    table.acquire("paved-roads")
    assert len(table.state.pieces["b1"]) == 1 + number("paved-roads", "count")
    assert table.extra_yield("fort", "paved-roads", "library") == reward("paved-roads", "lasting")
