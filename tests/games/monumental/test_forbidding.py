"""Seats that a simulation keeps from a part of the game."""

import pytest

from monumental_gui.games.monumental.actions.conquest import Conquer
from monumental_gui.games.monumental.model.picks import PickTile
from monumental_gui.games.monumental.modules.heroes.hiring import HireHero
from monumental_gui.games.monumental.modules.monsters.defeating import DefeatMonster
from monumental_gui.games.monumental.turn import TakeActions
from tests.games.monumental.kit import USE, change, knowledge
from tests.games.monumental.modules.heroes.table import HeroesTable
from tests.games.monumental.modules.monsters.table import MonstersTable
from tests.games.monumental.table import Table

BOTH_WAYS = pytest.mark.parametrize(("seat", "offered"), [(0, False), (1, True)])


def facing_an_opponent(seat, **powers):
    """The opponent holds B2, and Barbarians B1."""
    cards = {"trial": knowledge(name="Trial", **powers)}
    table = Table(forbid=[f"attacks:{seat}"], changes={"cards": cards})
    table.give("b2", seat=1)
    table.activate("trial")
    return table


@BOTH_WAYS
def test_a_seat_that_may_not_attack_still_conquers_barbarians(seat, offered):
    table = facing_an_opponent(seat, lasting=[change("conquest_units", -9)])
    table.grant(military=9)
    assert (Conquer("b2") in table.options()) == offered
    assert Conquer("b1") in table.options()


@BOTH_WAYS
def test_no_effect_lets_it_attack(seat, offered):
    table = facing_an_opponent(seat, use=[{"do": "annex", "most": 4}])
    table.play(USE)
    assert (PickTile("b2") in table.options()) == offered


@BOTH_WAYS
def test_an_effect_that_only_attacks_is_of_no_use_to_it(seat, offered):
    table = facing_an_opponent(seat, use=[{"do": "invade", "most": 4}])
    assert (USE in table.options()) == offered


def test_it_cannot_even_imagine_an_attack():
    table = facing_an_opponent(0)
    table.grant(military=9)
    assert Conquer("b2") not in TakeActions(0).options(table.game.imagined(0, seed=5))


@BOTH_WAYS
def test_a_seat_that_may_not_hire_is_offered_no_hero(seat, offered):
    table = HeroesTable(forbid=[f"heroes:{seat}"])
    table.start("tower")
    table.summon("archimedes")
    table.grant(gold=9)
    assert table.offers(HireHero) == offered


@BOTH_WAYS
def test_a_seat_that_may_not_defeat_monsters_stands_idle_before_one(seat, offered):
    table = MonstersTable(
        forbid=[f"monsters:{seat}"], changes={"monsters": {"sphinx": {"defeat": {"science": 1}}}}
    )
    table.loose("sphinx", "b3")
    table.player().explorers = ("b3", "b3")
    table.grant(science=1)
    assert table.offers(DefeatMonster) == offered
