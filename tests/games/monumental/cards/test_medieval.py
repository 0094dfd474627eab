"""The cards of Era II."""

from monumental_gui.games.monumental.actions.explorers import Collect
from monumental_gui.games.monumental.model.picks import (
    PickActivated,
    PickExplorer,
    PickOffered,
    PickSwap,
    PickTile,
)


def test_hagia_sophia_repeats_the_newest_policys_bonus(table):
    table.develop("phalanx")
    table.build("hagia-sophia", 4, 5)
    assert table.yield_of("hagia-sophia") == {"culture": 1}
    table.use("hagia-sophia")
    assert table.stock() == {"military": 1}


def test_notre_dame_comes_with_a_basic_building(table):
    table.build("notre-dame", 5, 5)
    table.play(PickOffered("workshop"))
    assert table.player().deck[:2] == ("notre-dame", "workshop")
    assert table.yield_of("notre-dame") == {"culture": 2}


def test_angkor_wat_gives_culture_for_every_three_provinces(table):
    table.hold("b1", "b2", "b3", "c1", "c3", "d3", "c4")
    table.build("angkor-wat", 5, 5)
    table.play(PickTile("b1"))
    assert table.stock() == {"culture": 2}
    assert table.yield_of("angkor-wat") == {"production": 2}


def test_chichen_itza_archives_a_building_for_military(table):
    table.build("chichen-itza", 5, 5)
    assert table.yield_of("chichen-itza") == {"science": 2}
    table.activate("hut")
    table.use("chichen-itza", PickActivated("hut", 1))
    assert (table.player().archived, table.stock()) == (("hut",), {"military": 2})


def test_himeji_castle_conquers_a_weak_province_for_free(table):
    table.build("himeji-castle", 5, 5)
    assert table.options() == [PickTile("b1"), PickTile("b2")]
    table.accept()
    assert table.player().provinces == ("b1",)
    assert table.yield_of("himeji-castle") == {"military": 3}


def test_the_moai_give_gold_for_each_coastal_province(table):
    table.hold("b1", "b2", "c1")
    table.build("moai", 5, 5)
    table.play(PickTile("b1"))
    assert table.stock() == {"gold": 2}
    assert table.yield_of("moai") == {"military": 2}


def test_the_university_gives_production_for_new_knowledge(table):
    table.acquire("university", 4)
    assert table.yield_of("university") == {"science": 3}
    table.acquire("lore", 5)
    assert table.stock() == {"production": 2}


def test_the_castle_sends_a_neighbours_spare_unit_home(table):
    table.acquire("castle", 3)
    assert table.stock() == {"military": 1}
    assert table.yield_of("castle") == {"military": 3}
    table.give("b1", soldiers=2, seat=1)
    table.use("castle")
    assert table.state.pieces["b1"] == ("soldier",)


def test_the_guildhall_makes_a_building_yield_again(table):
    table.acquire("guildhall", 3)
    assert table.yield_of("guildhall") == {"production": 2}
    table.activate("laboratory")
    table.use("guildhall", PickActivated("laboratory", 1))
    assert table.stock() == {"science": 4}


def test_the_monastery_archives_a_building_for_science(table):
    table.acquire("monastery", 4)
    assert table.yield_of("monastery") == {"culture": 1}
    table.activate("hut")
    table.use("monastery", PickActivated("hut", 1))
    assert (table.player().archived, table.stock()) == (("hut",), {"science": 2})


def test_the_windmill_gives_production_for_every_two_provinces(table):
    table.acquire("windmill", 4)
    assert table.yield_of("windmill") == {"production": 2}
    table.hold("b1", "b2", "b3", "c1", "c3")
    table.use("windmill")
    assert table.stock() == {"production": 2}


def test_the_compass_moves_an_explorer_and_pays_when_it_collects(table):
    table.acquire("compass", 7)
    table.activate("compass")
    table.use("compass", PickExplorer(0), PickTile("c1"))
    table.play(Collect(0))
    assert table.stock() == {"gold": 1, "production_token": 1}


def test_engineering_halves_each_stage_of_a_wonder(table):
    table.acquire("engineering", 7)
    table.activate("engineering")
    table.build("arch", 2, 2)
    assert table.player().built == ("arch",)


def test_chivalry_conquers_with_one_unit_fewer(table):
    table.acquire("chivalry", 6)
    assert table.yield_of("chivalry") == {"military": 1}
    table.conquer("b2")
    assert table.state.pieces["b2"] == ("soldier", "soldier")


def test_alchemy_swaps_one_basic_resource_for_two(table):
    table.acquire("alchemy", 7)
    assert table.yield_of("alchemy") == {"gold": 1}
    table.grant(military=1)
    table.use("alchemy", PickSwap("military", "science"))
    assert table.stock() == {"science": 2}


def test_theology_gives_culture_at_once_and_when_activated(table):
    table.acquire("theology", 7)
    assert table.stock() == {"culture": 1}
    assert table.yield_of("theology") == {"culture": 1}
