"""The Development cards of Lost Kingdoms, on the base game's terrain unless it says otherwise."""

import pytest

from monumental_gui.games.monumental.actions.conquest import Conquer
from monumental_gui.games.monumental.actions.explorers import CashToken, MoveExplorer
from monumental_gui.games.monumental.model.picks import PickCard, PickExplorer, PickResources, PickTile
from tests.games.monumental.cards.table import CardTable, counted, number, printed, reward

HARD_LAND = "C1 jb1 db1 gb1 C2"


@pytest.fixture
def table():
    return CardTable(modules=["lost-kingdoms"])


@pytest.fixture
def wilds():
    return CardTable(modules=["lost-kingdoms"], layout=HARD_LAND)


def send_explorers(table, *tiles, seat=0):
    table.player(seat).explorers = tiles
    table.grant()


def test_the_ziggurat_of_ur_pays_for_each_kind_of_terrain_once(table):
    table.hold("b1", "b2", "b3")
    assert table.yield_of("ziggurat-of-ur") == printed("ziggurat-of-ur")
    table.use("ziggurat-of-ur")
    assert table.stock() == counted("ziggurat-of-ur", 2, "use")


def test_bridges_of_two_directions_are_one_kind_of_terrain():
    table = CardTable(modules=["lost-kingdoms"], layout="C1 hb1 rb1 C2")
    table.hold("b1", "c1")
    table.yield_of("ziggurat-of-ur")
    table.use("ziggurat-of-ur")
    assert table.stock() == counted("ziggurat-of-ur", 1, "use")


def test_the_nazca_lines_send_an_explorer_out_and_reward_it_for_being_abroad(table):
    table.build("nazca-lines")
    table.play(PickExplorer(0), PickTile("c3"))
    assert table.yield_of("nazca-lines") == printed("nazca-lines")
    table.use("nazca-lines")
    assert table.stock() == counted("nazca-lines", 1, "use")


def test_the_toll_bridge_charges_anybodys_explorers_in_your_provinces(table):
    table.hold("b1")
    assert table.yield_of("toll-bridge") == printed("toll-bridge")
    assert not table.can_use("toll-bridge")
    send_explorers(table, "b1", "a2")
    send_explorers(table, "b1", "b2", seat=1)
    table.use("toll-bridge")
    assert table.stock() == counted("toll-bridge", 2, "use")


def test_herbalism_leads_an_explorer_through_the_jungle_and_studies_what_it_finds(wilds):
    wilds.yield_of("herbalism")
    wilds.grant(military=1)
    wilds.play(MoveExplorer(0), PickTile("b1"))
    wilds.collect("b1")
    assert wilds.stock() == {"production_token": 1} | reward("herbalism", "lasting")


def test_tikal_studies_the_sky_from_the_highest_explorer(table):
    assert table.yield_of("tikal") == printed("tikal")
    assert not table.can_use("tikal")
    send_explorers(table, "b1", "b3")
    table.use("tikal")
    assert table.stock() == counted("tikal", table.game.rules.board.values["b3"], "use")


def test_the_great_mosque_of_djenne_gains_a_market_token_again(table):
    mosque = "great-mosque-of-djenne"
    assert table.yield_of(mosque) == printed(mosque)
    assert not table.can_use(mosque)
    table.collect("b4")
    table.state.turn.collected = ()
    table.collect("d2")
    first, _ = table.player().market_tokens
    table.play(CashToken(first))
    ware = table.empty_stock()
    table.use(mosque, PickResources.of(ware))
    assert table.stock() == ware


def test_an_oasis_brings_every_soldier_through_the_desert(wilds):
    wilds.hold("b1")
    assert wilds.yield_of("oasis") == printed("oasis")
    wilds.conquer("c1")
    assert len(wilds.state.pieces["c1"]) == wilds.game.rules.board.first_defence["c1"]


def test_rope_bridges_ease_the_way_up_a_mountain_and_over_water(table):
    table.hold("b2")
    meadow, mountain, overseas = (table.price(Conquer(tile)) for tile in ("b1", "b3", "d2"))
    table.yield_of("rope-bridges")
    assert table.price(Conquer("b1")) == meadow
    assert table.price(Conquer("b3")) == mountain + number("rope-bridges", "by")
    assert table.price(Conquer("d2")) == overseas // 2


def test_el_dorado_pays_once_both_explorers_are_abroad(table):
    table.build("el-dorado")
    table.play(PickExplorer(0), PickTile("e2"))
    assert table.yield_of("el-dorado") == printed("el-dorado")
    assert not table.can_use("el-dorado")
    send_explorers(table, "e2", "b1")
    table.use("el-dorado")
    assert table.stock() == reward("el-dorado", "use")


def test_the_spice_garden_sells_the_harvest_of_your_land(table):
    table.hold("b1")
    assert table.yield_of("spice-garden") == printed("spice-garden")
    table.use("spice-garden")
    assert table.stock() == {"production_token": 1} | reward("spice-garden", "use")
    assert "b1" not in table.state.production_tokens


def test_botany_gives_culture_for_varied_land_and_waives_a_toll(wilds):
    wilds.hold("b1", "c1")
    wilds.acquire("botany")
    assert wilds.stock() == counted("botany", 2)
    assert "gold" in Conquer("d1").price(wilds.game, 0)
    wilds.yield_of("botany")
    assert "gold" not in Conquer("d1").price(wilds.game, 0)


def test_the_lotus_temple_archives_a_building_for_culture(table):
    table.activate("hut")
    table.build("lotus-temple")
    table.accept()
    assert (table.player().archived, table.stock()) == (("hut",), reward("lotus-temple", "bonus"))


def test_archaeology_digs_up_each_token_beaten(table):
    table.hold("b1", "b2", "b3")
    table.acquire("archaeology")
    assert table.stock() == counted("archaeology", 3)


def test_sonar_finds_a_card_and_arms_the_coast(table):
    table.hold("b1", "b2", "c1")
    table.stack_deck("hut", "library")
    table.acquire("sonar")
    table.play(PickCard("hut"))
    assert table.stock() == counted("sonar", 2)
