"""What a rival is told of the awake Monsters."""

from monumental_gui.games.monumental.actions.explorers import place_explorer
from monumental_gui.games.monumental.modules.monsters.worth import threats_and_quarry
from tests.games.monumental.modules.monsters.table import MonstersTable


def worth_from(table, tile):
    place_explorer(table.game, 0, 0, tile)
    return threats_and_quarry(table.game, 0)


def test_an_explorer_is_worth_more_the_nearer_it_stands_but_less_than_the_deed(table):
    table.grant(gold=5)
    table.loose("hydra", "c3")
    assert 0 < worth_from(table, "a2") < worth_from(table, "b3") < worth_from(table, "c3") < 1


def test_a_monster_on_ones_land_is_a_threat(table):
    table.give("c3")
    table.loose("hydra", "c3")
    assert worth_from(table, "a2") < 0


def test_a_dear_monster_draws_only_a_seat_with_the_gold_for_it():
    table = MonstersTable(changes={"monsters": {"hydra": {"defeat": {"military": 8}}}})
    table.loose("hydra", "c3")
    assert worth_from(table, "c3") == 0
    table.grant(gold=5)
    assert worth_from(table, "c3") > 0


def test_no_monster_draws_a_seat_in_its_last_turn(table):
    table.grant(gold=5)
    table.loose("hydra", "c3")
    table.state.last_round = table.state.round
    assert worth_from(table, "c3") == 0


def test_no_monster_draws_a_seat_that_may_not_defeat_it():
    table = MonstersTable(forbid=["monsters:0"])
    table.grant(gold=5)
    table.loose("hydra", "c3")
    assert worth_from(table, "c3") == 0
