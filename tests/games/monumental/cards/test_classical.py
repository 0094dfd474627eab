"""The cards of Era I."""

from monumental_gui.games.monumental.actions.city import ScientificProgress
from monumental_gui.games.monumental.actions.movement import BuildOutpost
from monumental_gui.games.monumental.model.picks import PickExplorer, PickSlot, PickTile


def test_the_pyramids_yield_three_production(table):
    table.build("pyramids", 3, 4)
    assert table.yield_of("pyramids") == {"production": 3}


def test_the_great_wall_comes_with_an_outpost(table):
    table.hold("b1")
    table.build("great-wall", 3, 4)
    assert table.state.pieces["b1"] == ("outpost", "soldier")
    assert table.yield_of("great-wall") == {"military": 2}


def test_the_hanging_gardens_harvest_a_production_token(table):
    table.hold("b1")
    table.build("hanging-gardens", 3, 4)
    assert table.yield_of("hanging-gardens") == {"culture": 1}
    table.use("hanging-gardens")
    assert table.stock() == {"production_token": 1}
    assert "b1" not in table.state.production_tokens


def test_the_colossus_pays_gold_for_a_conquest(table):
    table.build("colossus", 4, 4)
    assert table.yield_of("colossus") == {"gold": 1}
    table.conquer("b1")
    assert table.stock() == {"gold": 1}


def test_the_pharos_guides_an_explorer_two_tiles(table):
    table.build("pharos", 3, 4)
    assert table.yield_of("pharos") == {"science": 1}
    table.use("pharos", PickExplorer(0))
    assert not table.offers(PickTile, tile="d2")
    table.play(PickTile("c1"))
    assert table.player().explorers == ("c1", "a2")


def test_the_acropolis_gives_science_when_it_is_built(table):
    table.build("acropolis", 4, 4)
    assert table.stock() == {"science": 2}
    assert table.yield_of("acropolis") == {"culture": 1, "science": 1}


def test_the_market_turns_a_gold_into_one_of_each_basic_resource(table):
    table.acquire("market", 3)
    table.activate("market")
    assert table.stock() == {"gold": 1}
    table.use("market")
    assert table.stock() == {"production": 1, "science": 1, "military": 1}


def test_the_temple_gives_culture_at_once_and_when_activated(table):
    table.acquire("temple", 2)
    assert table.stock() == {"culture": 1}
    assert table.yield_of("temple") == {"culture": 1}


def test_the_barracks_let_two_soldiers_build_an_outpost(table):
    table.acquire("barracks", 2)
    table.give("b1", soldiers=2)
    assert not table.offers(BuildOutpost)
    assert table.yield_of("barracks") == {"military": 3}
    assert table.offers(BuildOutpost, tile="b1")


def test_the_granary_stores_production_for_later(table):
    table.acquire("granary", 2)
    assert table.yield_of("granary") == {"production": 1, "production_token": 2}


def test_the_aqueduct_activates_another_city_card(table):
    table.acquire("aqueduct", 3)
    table.settle_city("fort", "mine")
    assert table.yield_of("aqueduct") == {"production": 2}
    table.use("aqueduct", PickSlot(8))
    assert table.stock() == {"gold": 1}


def test_the_harbour_gives_production_for_up_to_two_coastal_provinces(table):
    table.acquire("harbour", 3)
    assert table.yield_of("harbour") == {"gold": 1}
    table.hold("b1")
    assert not table.can_use("harbour")
    table.hold("b2", "c1", "c3")
    table.use("harbour")
    assert table.stock() == {"production": 2}


def test_writing_draws_and_activates_a_card(table):
    table.acquire("writing", 5)
    table.stack_deck("mine", "fort")
    table.activate("writing")
    table.use("writing")
    assert table.stock() == {"gold": 1}


def test_masonry_takes_one_off_each_stage_of_a_wonder(table):
    table.acquire("masonry", 5)
    table.activate("masonry")
    table.build("arch", 2, 3)
    assert table.player().built == ("arch",)


def test_bronze_working_yields_one_military(table):
    table.acquire("bronze-working", 4)
    assert table.yield_of("bronze-working") == {"military": 1}


def test_currency_yields_one_gold(table):
    table.acquire("currency", 5)
    assert table.yield_of("currency") == {"gold": 1}


def test_drama_turns_production_into_culture(table):
    table.acquire("drama", 4)
    table.activate("drama")
    table.grant(production=2)
    table.use("drama")
    assert table.stock() == {"culture": 1}


def test_the_wheel_moves_an_explorer_one_tile(table):
    table.acquire("the-wheel", 5)
    table.activate("the-wheel")
    table.use("the-wheel", PickExplorer(0))
    assert table.options() == [PickTile("b1"), PickTile("b2"), PickTile("b3")]


def test_mathematics_makes_progress_cost_one_science(table):
    table.acquire("mathematics", 6)
    table.activate("mathematics")
    assert table.price(ScientificProgress()) == 1
