"""Whom an Attack asks, when it falls, and how a Monster is defeated."""

import pytest

from monumental_gui import catalog
from monumental_gui.engine import BrokenInvariant
from monumental_gui.games.monumental.actions.by_hand import DONE, DrawOne, PayOne
from monumental_gui.games.monumental.actions.display import Acquire
from monumental_gui.games.monumental.actions.explorers import place_explorer
from monumental_gui.games.monumental.model.picks import PickBranch, PickCard, PickPiece, PickTile
from monumental_gui.games.monumental.modules.monsters.defeating import DefeatMonster
from monumental_gui.games.monumental.modules.monsters.events import describe
from monumental_gui.games.monumental.modules.monsters.state import (
    AwakeMonster,
    Loss,
    awake_monsters,
    defeated_by,
    update,
)
from monumental_gui.games.monumental.modules.monsters.track import markers
from monumental_gui.games.monumental.turn import END_TURN
from tests.games.monumental.kit import by_hand
from tests.games.monumental.modules.monsters.table import MonstersTable


def test_the_ruler_makes_an_attacks_choice_even_in_another_turn(table):
    table.give("e2", warlord=True, seat=1)
    table.loose("oni", "e2")
    table.play(END_TURN)
    assert (table.state.active, table.game.decision.seat) == (0, 1)
    assert table.marker()[2:] == (0, 0)
    assert table.game.restored(table.game.dump()).decision == table.game.decision
    table.play(PickPiece("e2", "soldier"))
    assert table.losses() == (Loss(1, "e2", ("soldier",)),)
    assert table.marker().space == 3


def test_a_typed_attack_asks_every_seat_in_turn_from_the_ruler_on():
    table = MonstersTable(changes={"monsters": {"oni": {"attack": [by_hand("Everybody loses 1 Gold.")]}}})
    table.give("e2", seat=1)
    table.loose("oni", "e2")
    for seat in (0, 1):
        table.grant(seat, gold=1)
    table.play(END_TURN)
    for _ in range(2):
        assert not table.offers(DrawOne)
        table.play(PayOne("gold"), DONE)
    assert [event.seat for event in table.reported("paid_by_hand")] == [1, 0]
    assert "nothing was lost" not in str(
        describe(table.reported("monster_attacked")[0], table.game.rules, "AB")
    )
    assert table.marker().space == 3


def test_without_a_ruler_the_seat_whose_turn_ended_chooses(table):
    table.loose("fenrir", "b2", space=2)
    table.end_turns(2)
    assert (table.game.decision.seat, table.offers(PickTile, tile="b1")) == (1, True)


def test_a_monster_stays_when_its_province_changes_hands_and_troubles_the_new_ruler(table):
    table.give("e2")
    table.lay("optics")
    table.loose("kitsune", "e2", space=2)
    table.end_turn()
    table.conquer("e2")
    assert table.pieces("e2") == ("soldier", "soldier")
    assert [Acquire("optics").price(table.game, seat)["science"] for seat in (0, 1)] == [6, 7]
    table.play(END_TURN)
    assert (table.game.decision.seat, table.stock(1)) == (1, {})


def test_monsters_due_together_attack_in_order_of_arrival():
    table = MonstersTable(monsters=2)
    table.loose("minotaur", "b1")
    table.loose("apep", "b2")
    table.end_turn()
    assert [event.monster for event in table.reported("monster_attacked")] == ["minotaur", "apep"]


def test_a_marker_moves_one_space_however_many_cards_were_taken(table):
    table.loose("hydra", "b2", space=3)
    table.own("kiln")
    table.own("optics")
    table.end_turn()
    assert table.marker().space == 2


def test_a_marker_names_no_seat_for_an_attack_that_the_end_forestalls(table):
    table.give("b1")
    table.loose("hydra", "b1", space=3)
    (worth,) = table.game.rules.hooks.values
    assert (table.marker().seat, worth(table.game, 0) < 0 <= worth(table.game, 1)) == (0, True)
    table.state.last_round = 1
    assert (table.marker().seat, worth(table.game, 0)) == (None, 0)


def test_outposts_outlast_an_attack_on_units(table):
    table.give("b1", outpost=True)
    table.loose("minotaur", "b1")
    table.end_turn()
    assert table.pieces("b1") == ("outpost",)


def test_an_automa_suffers_an_attack_with_its_warlord_first():
    table = MonstersTable(["human", "automa"])
    table.give("e2", soldiers=2, warlord=True, seat=1)
    table.loose("minotaur", "e2")
    table.play(END_TURN)
    assert [loss.pieces for loss in table.losses()] == [("warlord",), ("soldier",)]


def test_an_automas_other_choices_fall_to_its_neighbour():
    table = MonstersTable(["human", "human", "automa"])
    tile = table.lairs()[0]
    table.give(tile, seat=2)
    table.own("optics", seat=2)
    table.loose("sphinx", tile)
    table.play(END_TURN)
    assert (table.game.decision.seat, table.seat) == (1, 2)
    table.play(PickBranch(1))
    assert table.losses() == (Loss(2, card="optics"),)
    table.game.check()


def test_an_attack_on_what_an_automa_lacks_passes_it_by():
    table = MonstersTable(["human", "automa"])
    table.give("e2", seat=1)
    table.loose("mogwai", "e2")
    table.play(END_TURN)
    assert table.losses() == ()


@pytest.mark.parametrize("zone", ["deck", "beneath"])
def test_a_card_is_destroyed_wherever_it_lies(table, zone):
    table.give("b1")
    table.own("optics")
    player = table.player()
    player.discards = ()
    if zone == "deck":
        player.deck, player.known = ("optics", *player.deck), 1
    else:
        player.beneath = (("optics", *player.beneath[0]), *player.beneath[1:])
    table.loose("sphinx", "b1")
    table.play(END_TURN, PickCard("optics"))
    assert ("optics" in player.cards(), "optics" in table.state.retired, player.known) == (False, True, 0)


def test_defeating_takes_an_explorer_in_the_province_and_the_price(table):
    table.loose("fafnir", "b2")
    cost = table.price(DefeatMonster("fafnir"))["military"]
    table.grant(military=cost - 1)
    assert table.why_not(DefeatMonster("fafnir")) == "You need an Explorer in Meadow B2."
    place_explorer(table.game, 0, 1, "b2")
    assert table.why_not(DefeatMonster("fafnir")) == f"It costs {cost} Military, and you have {cost - 1}."
    table.grant(gold=1)
    table.play(DefeatMonster("fafnir"))
    assert (defeated_by(table.game, 0), awake_monsters(table.game), markers(table.game)) == (
        ("fafnir",),
        (),
        [],
    )
    table.end_turns(4)
    assert not table.reported("monster_attacked")


def test_the_kraken_is_defeated_from_next_door(table):
    table.loose("kraken", "c2")
    table.grant(gold=5)
    assert table.why_not(DefeatMonster("kraken")) == "You need an Explorer in a Province next to Water C2."
    place_explorer(table.game, 0, 0, "b2")
    table.game.run_until_decision()
    table.play(DefeatMonster("kraken"))
    assert table.reported("monster_defeated")[0].tile == "c2"


def test_a_defeated_monster_scores_a_point_and_no_dominance(table):
    before = table.game.scores()[0].total
    table.loose("fafnir", "b2")
    table.defeat("fafnir")
    assert table.game.scores()[0].total == before + 1
    assert [catalog.counts(table.game, seat)["monsters"] for seat in (0, 1)] == [1, 0]


def test_a_marker_off_the_track_is_noticed():
    table = MonstersTable()
    table.loose("hydra", "b2")
    update(table.game, AwakeMonster("hydra", "b2", 7))
    with pytest.raises(BrokenInvariant, match="off the track"):
        table.game.check()
