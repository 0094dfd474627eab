"""Setting cards aside in the Nexus, and firing it."""

import pytest

from monumental_gui import Match, new_game
from monumental_gui.games.monumental.actions.card_use import UseEffect
from monumental_gui.games.monumental.actions.city import ScientificProgress, yield_of
from monumental_gui.games.monumental.model.picks import PickActivated
from monumental_gui.games.monumental.modules.lost_kingdoms import LOST_KINGDOMS
from monumental_gui.games.monumental.modules.lost_kingdoms.nexus.state import in_nexus
from monumental_gui.games.monumental.modules.lost_kingdoms.nexus.tending import FIRE, SET_ASIDE, Tending
from tests.games.monumental.cards.table import printed
from tests.games.monumental.modules.lost_kingdoms.nexus.table import CAPACITY, NexusTable, fill_nexus
from tests.games.monumental.modules.monsters.table import MonstersTable
from tests.games.monumental.table import Table, content_with


@pytest.fixture
def table():
    return NexusTable()


def test_a_card_that_is_set_aside_keeps_its_yield_and_leaves_a_gap_until_the_turn_ends(table):
    table.activate("workshop")
    table.set_aside("workshop")
    assert (table.nexus, table.stock(), table.player().city[0]) == (("workshop",), printed("workshop"), None)
    table.end_turn()
    assert None not in table.player(0).city
    assert "workshop" not in table.player(0).cards()


def test_firing_gives_the_yield_of_every_card_turn_after_turn(table):
    table.fill_nexus("workshop", "library", "library")
    for _ in range(2):
        table.play(FIRE)
        assert table.empty_stock() == yield_of(table.game, ["workshop", "library", "library"])
        table.next_turn()


def test_a_turn_is_for_setting_aside_or_for_firing_but_not_for_both(table):
    table.activate("workshop", "fort")
    table.set_aside("workshop")
    assert not table.offers(Tending)
    assert "once a turn" in table.why_not(FIRE)
    table.next_turn()
    table.activate("mine")
    table.play(FIRE)
    assert not table.offers(Tending)


def test_an_empty_nexus_cannot_fire_and_a_full_one_takes_no_more(table):
    table.activate("mine")
    assert table.why_not(FIRE) == "Your Nexus is empty."
    table.fill_nexus(*["fort"] * CAPACITY)
    assert table.why_not(SET_ASIDE) == "Your Nexus is full."


def test_only_an_activated_card_with_a_yield_can_be_set_aside(table):
    table.activate("hut")
    assert table.why_not(SET_ASIDE) == "You have no activated card that yields anything."
    table.activate("pyramids", "hieroglyphs")
    table.stack_deck("mine", *["fort"] * 9)
    table.grant(**ScientificProgress().price(table.game, 0))
    table.play(ScientificProgress(), SET_ASIDE)
    assert table.options() == [
        PickActivated("pyramids", 1),
        PickActivated("hieroglyphs", 2),
        PickActivated("mine", None),
    ]


def test_a_card_in_the_nexus_has_no_effect_even_when_it_fires(table):
    table.activate("aqueduct")
    assert table.can_use("aqueduct")
    table.set_aside("aqueduct")
    assert not table.can_use("aqueduct")
    table.next_turn()
    table.play(FIRE)
    assert not table.can_use("aqueduct")


def test_knowledge_and_wonders_in_the_nexus_still_score(table):
    table.hold("b1")
    table.build("pyramids")
    table.activate("hieroglyphs")
    scores = table.game.scores()
    table.set_aside("hieroglyphs")
    assert table.game.scores()[0].lines == scores[0].lines
    table.next_turn()
    table.activate("pyramids")
    table.set_aside("pyramids")
    assert table.game.scores()[0].lines == scores[0].lines


def attacked_by(attack, card):
    """Atlantis rules where a Monster attacks, and has the card in its Nexus and the Pyramids' token there."""
    changes = {"monsters": {"apep": {"attack": [attack]}}}
    table = MonstersTable(civs=["atlantis", "egypt"], changes=changes)
    table.give("b1")
    table.state.wonders["b1"] = table.player().built = ("pyramids",)
    fill_nexus(table, card)
    table.loose("apep", "b1")
    table.end_turn()
    table.accept()
    assert table.reported("monster_attacked")
    return table


def test_a_monster_destroys_a_wonders_token_but_not_its_card_in_the_nexus():
    table = attacked_by({"do": "destroy_wonder", "where": "nearby"}, "pyramids")
    assert (table.state.wonders, in_nexus(table.game, 0)) == ({}, ("pyramids",))


def test_a_monster_that_wants_the_dearest_building_passes_over_the_nexus():
    table = attacked_by({"do": "destroy_card", "type": "building", "dearest": True}, "bank")
    assert in_nexus(table.game, 0) == ("bank",)
    assert "bank" not in [loss.card for loss in table.losses()]


def test_the_last_nine_cards_that_fill_the_city_are_not_to_be_spared_but_knowledge_is(table):
    table.lay_out(*["fort"] * 9)
    table.stack_deck()
    table.cross(0, 0)
    assert table.why_not(SET_ASIDE) == "You would have too few cards left to fill your city."
    table.activate("hieroglyphs")
    table.play(SET_ASIDE)
    assert [pick.card for pick in table.options()] == ["hieroglyphs"]


def test_another_civilization_has_no_nexus_to_tend(table):
    table.end_turn()
    table.activate("mine")
    assert not table.offers(Tending)


def test_setting_aside_is_undone_and_saved_like_any_move(tmp_path):
    match = Match(new_game(["human", "human"], 1, civs=["atlantis", "egypt"]))
    match.choose(match.game.decision.options[0])
    before = match.game.digest()
    match.choose(SET_ASIDE)
    match.choose(pick := match.game.decision.options[0])
    match.save(tmp_path / "game.monumental")
    assert in_nexus(Match.load(tmp_path / "game.monumental").game, 0) == (pick.card,)
    match.undo()
    match.undo()
    assert match.game.digest() == before


def test_a_packs_card_that_fires_whenever_the_nexus_fires_does_not_loop():
    echo = {"lasting": [{"rule": "when", "deed": "fire_nexus", "effects": [{"do": "fire_nexus"}]}]}
    changes = {"cards": {"forum": echo | {"use": [{"do": "fire_nexus"}]}}}
    table = Table(modules=["lost-kingdoms"], changes=changes)
    fill_nexus(table, "mine")
    table.activate("forum")
    table.play(UseEffect("forum"))
    assert table.stock() == printed("mine")


@pytest.mark.parametrize("word", ["set_aside", "fire_nexus", "tap_nexus"])
def test_a_packs_card_does_nothing_with_the_nexus_while_the_module_is_off(word):
    table = Table(changes={"cards": {"mine": {"use": [{"do": word}]}}})
    table.activate("mine")
    assert "Nexus" in table.why_not(UseEffect("mine"))


def test_only_a_warlord_may_keep_a_nexus():
    content = content_with({"cards": {"mine": {"lasting": [{"rule": "keeps_nexus"}]}}})
    assert [problem.record for problem in LOST_KINGDOMS.errors(content)] == ["mine"]
