"""Riders in every rule that knows a unit."""

import pytest

from monumental_gui.engine import BrokenInvariant
from monumental_gui.games.monumental.actions.conquest import Conquer
from monumental_gui.games.monumental.actions.defence import defence
from monumental_gui.games.monumental.actions.movement import BuildOutpost, MoveUnit
from monumental_gui.games.monumental.actions.territory import move_pieces
from monumental_gui.games.monumental.model.picks import PickPiece, PickTile
from monumental_gui.games.monumental.modules.heroes.hiring import HireHero
from monumental_gui.games.monumental.modules.lost_kingdoms.horses.mounting import Mount
from tests.games.monumental.modules.heroes.table import HeroesTable
from tests.games.monumental.modules.lost_kingdoms.horses.table import MOUNTED_WARLORD, RIDER, amazons, mount
from tests.games.monumental.modules.monsters.table import MonstersTable
from tests.games.monumental.table import Table

CIVS = ["amazons", "egypt"]


@pytest.mark.parametrize(("unit", "rider"), [("soldier", RIDER), ("warlord", MOUNTED_WARLORD)])
def test_a_horse_mounts_a_unit_which_then_has_1_more_defence(unit, rider):
    table = Table(civs=CIVS)
    table.give("b1", warlord=True)
    before = defence(table.game, "b1")
    mount(table, "b1", unit)
    assert rider in table.state.pieces["b1"] and unit not in table.state.pieces["b1"]
    assert (defence(table.game, "b1"), table.stock()) == (before + 1, {})
    table.game.check()


def test_the_defence_names_the_horses():
    assert amazons(b1=1).defence_items("b1") == [("Meadow", 1), ("Mounted Soldier", 1), ("Horse", 1)]
    assert amazons(b1=2).defence_items("b1") == [("Meadow", 1), ("2 Mounted Soldiers", 2), ("2 Horses", 2)]


def test_mounting_takes_a_horse_and_a_unit_on_foot_in_a_province():
    table = amazons(b1=1)
    table.grant(horses=1, gold=5)
    assert table.why_not(Mount()) == "No Soldier or Warlord stands on foot in a Province of yours."
    table.give("b2")
    table.grant(horses=-1)
    assert table.why_not(Mount()) == "It costs 1 Horse, and you have 0."


def test_horses_are_kept_between_turns():
    table = amazons()
    table.grant(horses=2)
    table.end_turn()
    assert table.stock(0) == {"horses": 2}


def test_a_rider_marches_and_conquers_with_her_horse():
    table = amazons(b1=3)
    table.give("b2")
    table.grant(military=1)
    table.play(MoveUnit("b1", RIDER), PickTile("b2"))
    assert table.state.pieces["b2"] == (RIDER, "soldier")
    table.grant(**Conquer("c1").price(table.game, 0))
    table.play(Conquer("c1"), PickPiece("b1", RIDER))
    table.accept()
    assert RIDER in table.state.pieces["c1"] and table.stock() == {}


def test_a_rider_who_marches_home_returns_her_horse():
    table = amazons(b1=2)
    table.grant(military=1)
    table.play(MoveUnit("b1", RIDER), PickTile("a2"))
    assert RIDER not in table.state.pieces["a2"] and table.stock() == {"horses": 1}


def test_beaten_riders_go_home_on_foot():
    table = amazons(e2=2)
    table.end_turn()
    table.conquer("e2")
    assert table.state.pieces["a2"].count("soldier") == table.game.rules.pieces["soldier"].count
    assert table.stock(0) == {"horses": 2}


def test_an_outpost_replaces_soldiers_on_foot_before_riders():
    table = Table(civs=CIVS)
    needed = table.game.rules.numbers.outpost_soldiers
    table.give("b1", needed + 1)
    mount(table, "b1", times=2)
    table.play(BuildOutpost("b1"))
    assert (table.state.pieces["b1"], table.stock()) == ((RIDER, "outpost"), {"horses": 1})
    table.game.check()


def test_a_hero_cannot_be_mounted():
    table = HeroesTable(civs=CIVS)
    table.give("b1")
    table.summon("leonidas")
    table.grant(gold=9, horses=1)
    table.play(HireHero("leonidas"), PickTile("b1"), Mount())
    assert table.options() == [PickPiece("b1", "soldier")]


def test_a_monster_sends_a_rider_home_on_foot():
    ogre = {
        "name": "Ogre",
        "attack": [{"do": "destroy_units"}],
        "defeat": {"gold": 1},
        "reward": [{"do": "draw"}],
    }
    table = MonstersTable(civs=CIVS, changes={"monsters": {"ogre": ogre}})
    table.give("b1")
    mount(table, "b1")
    table.loose("ogre", "b1", space=1)
    while not table.reported("monster_attacked"):
        table.end_turn()
    assert "b1" not in table.state.owners and table.stock(0) == {"horses": 1}


def test_a_rider_in_a_capital_is_a_fault():
    table = Table(civs=CIVS)
    table.give("b1")
    mount(table, "b1")
    move_pieces(table.game, 0, "b1", "a2", (RIDER,))
    with pytest.raises(BrokenInvariant, match="rider"):
        table.game.check()


def test_a_pack_may_give_horses_to_anybody_and_change_what_they_add():
    changes = {"cards": {"fort": {"yields": {"horses": 1}}}, "horse_rules": {"defence": 3}}
    table = Table(modules=["lost-kingdoms"], changes=changes)
    table.give("b1")
    table.activate("fort")
    table.play(Mount(), PickPiece("b1", "soldier"))
    assert table.defence_items("b1")[-1] == ("Horse", 3)
