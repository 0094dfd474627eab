"""An expansion without a panel shows its resource, terrain and civilization wherever ours are shown."""

from itertools import islice

import pytest

from monumental_gui import new_game, starting
from monumental_gui.engine.words import IconToken
from monumental_gui.ui.games.monumental import WINDOW
from monumental_gui.ui.games.monumental.looks import resource_icons
from monumental_gui.ui.kit import Icon
from monumental_gui.ui.kit.scene import audit
from monumental_gui.ui.screens.help.book import Book
from tests.games.monumental.modules.riders.installing import riders_in_the_catalog
from tests.games.monumental.table import Table
from tests.ui import hands
from tests.ui.games.monumental.play import by_mouse, moves, open_game, open_table

CAMELS = Icon("mdi6.paw", "#8a5a2b")
TOLL = "Conquering it, or an Explorer's step onto it, costs 1 Camel more."


@pytest.fixture(autouse=True)
def riders():
    with riders_in_the_catalog():
        yield


@pytest.fixture
def steppe():
    layout = "C1 pb1 mb2\n mb1 mt3+ C2"
    return Table(civs=["scythia", "egypt"], modules=["riders"], layout=layout, warlords=True)


def test_its_resource_lies_beside_the_city_even_when_there_is_none(window, steppe):
    row = open_table(window, steppe).spot("resource:camels").row
    assert (row.face.yields[0][:2], str(row.name)) == (CAMELS, "0 Camels")


def test_without_the_expansion_its_resource_is_not_shown(window):
    assert open_table(window, Table(modules=[])).spot("resource:camels") is None


def test_every_resource_at_once_can_still_be_read(window, steppe):
    steppe.grant(**dict.fromkeys(steppe.game.rules.resources, 12))
    assert audit.text_faults(open_table(window, steppe)) == []


def test_a_card_yields_its_resource_in_its_own_glyph_and_colour(window, steppe):
    steppe.show("camel-fair")
    row = open_table(window, steppe).spot("card:camel-fair").row
    assert [chip[:3] for chip in row.face.yields] == [(*CAMELS, 1)]
    assert "Yields 1 Camel." in str(row.name)


def test_a_cards_text_shows_its_resource_as_an_icon(window):
    breeder = {
        "name": "Breeder",
        "type": "building",
        "era": "classical",
        "use": [{"do": "gain", "resources": {"camels": 2}}],
    }
    table = Table(modules=["riders"], changes={"cards": {"breeder": breeder}})
    table.show("breeder")
    runs = open_table(window, table).spot("card:breeder").row.face.text.runs()
    [token] = (run for run in runs if isinstance(run, IconToken))
    assert (token.number, resource_icons()[token.icon]) == (2, CAMELS)


def test_a_terrains_tip_tells_its_rules_and_the_log_what_it_gave(window, steppe):
    steppe.grant(military=2, camels=1)
    stage = open_table(window, steppe)
    hands.hover(stage, "tile:b1")
    told = set(hands.tip_text(stage).splitlines())
    assert {TOLL, "When you conquer it, gain 1 Gold.", "Pay: 2 Military, 1 Camel"} <= told
    by_mouse(stage, "tile:b1")
    while stage.table.tray.isVisible():
        by_mouse(stage, "choice:0")
    assert "Scythia gained 1 Gold from Steppe" in [str(row.name) for row in stage.chronicle.rows]


def test_its_game_is_played_by_mouse_and_no_text_is_clipped(window):
    stage = open_game(window, civs=["scythia", None], map="sea-of-grass")
    assert len(list(islice(moves(stage), 20))) == 20
    assert audit.text_faults(stage) == []


def test_the_charts_know_its_resource():
    assert WINDOW.resources()["camels"] == ("Camels", CAMELS)


def test_the_set_up_offers_its_civilization_and_its_map():
    content = starting.content_of("monumental")
    [scythia] = (civ for civ in WINDOW.civilizations(content) if civ.id == "scythia")
    assert scythia.blurb.startswith("Tomyris: ")
    assert "sea-of-grass" in [choice.id for choice in WINDOW.maps(content, 2)]


def test_the_help_of_its_game_has_its_records_and_that_of_another_game_none(steppe):
    topics = ["civilization:scythia", "card:tomyris", "card:camel-fair", "terrain:steppe"]
    book = Book.of_game(steppe.game)
    assert all(map(book.find, topics))
    assert TOLL in book.find("terrain:steppe").part.text
    assert not any(
        map(Book.of_game(new_game(["human"] * 2, 1, civs=["greece", "egypt"], map="generated")).find, topics)
    )
