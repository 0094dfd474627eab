"""Where the rules of two modules meet."""

import pytest

from monumental_gui.modules.monsters.harm import destroy_card
from monumental_gui.rules.city import activate_beside
from monumental_gui.rules.conquest import occupy
from monumental_gui.rules.picks import PickTile
from tests.modules.heroes.table import HeroesTable
from tests.modules.monsters.table import MonstersTable


class LegendsTable(HeroesTable, MonstersTable):
    pass


@pytest.fixture
def table():
    """Leonidas stands in B1 with one Soldier."""
    table = LegendsTable()
    table.give("b1")
    table.hire("leonidas", PickTile("b1"))
    yield table
    table.game.check()


@pytest.mark.parametrize(("soldiers", "left"), [(2, ("leonidas", "soldier")), (1, ())])
def test_no_hero_counts_when_a_monster_halves_the_units(table, soldiers, left):
    table.bury("hydra", "b2")
    occupy(table.game, 0, "b2", (("b1", "leonidas"), *[("a2", "soldier")] * soldiers))
    table.game.settle()
    assert table.pieces("b2") == left
    assert bool(table.posting()) == bool(left)


def test_a_hero_returns_from_a_province_that_a_monster_empties(table):
    table.loose("minotaur", "b1")
    table.end_turn()
    assert [loss.pieces for loss in table.losses()] == [("soldier",)]
    assert table.has_returned("leonidas", "withdrawn")


def test_a_monster_can_destroy_a_card_that_a_heros_payoff_has_just_drawn(table):
    table.own("kiln")
    player = table.player()
    player.discards = player.discards[:-1]
    activate_beside(table.game, 0, "kiln")
    destroy_card(table.game, 0, "kiln")
    assert "kiln" not in (*player.cards(), *table.state.turn.activated)
