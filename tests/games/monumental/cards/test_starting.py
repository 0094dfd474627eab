"""The starting cards and the Basic Buildings."""

from monumental_gui.games.monumental.model.picks import PickActivated


def test_a_work_camp_yields_one_production(table):
    assert table.yield_of("work-camp") == {"production": 1}


def test_a_library_yields_one_science(table):
    assert table.yield_of("library") == {"science": 1}


def test_a_fort_yields_one_military(table):
    assert table.yield_of("fort") == {"military": 1}


def test_a_mine_yields_one_gold(table):
    assert table.yield_of("mine") == {"gold": 1}


def test_the_forum_archives_a_building_for_one_culture(table):
    table.activate("forum", "fort")
    table.use("forum", PickActivated("fort", 1))
    assert table.player().archived == ("fort",)
    assert table.stock() == {"military": 1, "culture": 1}


def test_a_workshop_yields_two_production(table):
    table.acquire("workshop")
    assert table.yield_of("workshop") == {"production": 2}


def test_a_laboratory_yields_two_science(table):
    table.acquire("laboratory")
    assert table.yield_of("laboratory") == {"science": 2}


def test_an_archery_range_yields_two_military(table):
    table.acquire("archery-range")
    assert table.yield_of("archery-range") == {"military": 2}
