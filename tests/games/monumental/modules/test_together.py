"""Where the rules of two modules meet."""

import pytest

from monumental_gui.games.monumental.actions.city import activate_beside
from monumental_gui.games.monumental.actions.conquest import occupy
from monumental_gui.games.monumental.actions.defence import defence
from monumental_gui.games.monumental.actions.territory import send_home
from monumental_gui.games.monumental.model.picks import PickOffered, PickPiece, PickTile
from monumental_gui.games.monumental.modules.monsters.attacks import destroy_card
from tests.games.monumental.modules.heroes.table import HeroesTable
from tests.games.monumental.modules.monsters.table import MonstersTable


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


def test_leonidas_and_four_soldiers_lose_three_units_to_the_hydra(table):
    table.bury("hydra", "b2")
    occupy(table.game, 0, "b2", (("b1", "leonidas"), *[("a2", "soldier")] * 4))
    table.game.run_until_decision()
    table.play(*[PickPiece("b2", "soldier")] * 3)
    assert table.pieces("b2") == ("leonidas", "soldier")


def test_a_monster_can_drive_out_a_hero_with_an_attack_value(table):
    table.loose("minotaur", "b1")
    table.end_turn()
    assert [loss.pieces for loss in table.losses()] == [("leonidas",), ("soldier",)]
    assert table.has_returned("leonidas", "withdrawn")


def test_a_hero_without_one_returns_from_a_province_that_a_monster_empties():
    table = LegendsTable()
    table.give("b1")
    table.hire("marco-polo", PickTile("b1"))
    table.loose("minotaur", "b1")
    table.end_turn()
    assert [loss.pieces for loss in table.losses()] == [("soldier",)]
    assert table.has_returned("marco-polo", "withdrawn")


def test_a_wonder_still_defends_a_province_that_a_hero_has_left_empty(table):
    table.build("tower", "b1")
    send_home(table.game, "b1", ("soldier",))
    table.end_turns(2)
    table.hire("cleopatra", PickOffered(table.state.display[0][0]))
    assert (table.pieces("b1"), defence(table.game, "b1")) == ((), 1 + 2)


def test_a_monster_can_destroy_a_card_that_a_heros_payoff_has_just_drawn(table):
    table.own("kiln")
    player = table.player()
    player.discards = player.discards[:-1]
    activate_beside(table.game, 0, "kiln")
    destroy_card(table.game, 0, "kiln")
    assert "kiln" not in (*player.cards(), *table.state.turn.activated)
