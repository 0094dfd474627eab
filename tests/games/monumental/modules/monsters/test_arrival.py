import pytest

from monumental_gui.games.monumental.actions.conquest import Conquer, occupy
from monumental_gui.games.monumental.actions.defence import defence
from monumental_gui.games.monumental.actions.explorers import MoveExplorer
from monumental_gui.games.monumental.model.picks import PickPiece, PickTile
from monumental_gui.games.monumental.modules.monsters.events import describe
from monumental_gui.games.monumental.turn import TakeActions
from tests.games.monumental.modules.monsters.table import MonstersTable


def wake(table, monster, tile, *pieces, seat=0):
    """Conquers with exactly these pieces from the Capital."""
    table.bury(monster, tile)
    capital = table.game.rules.board.capitals[seat]
    occupy(table.game, seat, tile, tuple((capital, piece) for piece in pieces))
    table.game.run_until_decision()


def test_a_conquest_wakes_a_monster_for_a_culture_and_half_the_army(table):
    table.bury("hydra", "b2")
    table.conquer("b2")
    assert table.stock() == {"culture": 1}
    assert (table.pieces("b2"), table.state.owners["b2"], table.marker().tile) == (("soldier",), 0, "b2")
    (arrived,) = table.reported("monster_arrived")
    assert str(describe(arrived, table.game.rules, ["Ada", "Bo"])) == (
        "Ada woke a Monster: Hydra, in Meadow B2. Ada lost 2 Soldiers in Meadow B2"
    )


@pytest.mark.parametrize(("sent", "left"), [(1, 0), (2, 1), (3, 1), (4, 2), (5, 2)])
def test_half_of_the_units_go_home_rounded_up(table, sent, left):
    wake(table, "hydra", "b2", *["soldier"] * sent)
    assert len(table.pieces("b2")) == left


def test_the_owner_picks_the_units_that_go(table):
    wake(table, "hydra", "b2", "soldier", "warlord")
    assert table.options() == [PickPiece("b2", "soldier"), PickPiece("b2", "warlord")]
    table.play(PickPiece("b2", "soldier"))
    assert table.pieces("b2") == ("warlord",)


@pytest.mark.parametrize("seats", range(2, 6))
def test_the_first_attack_ends_the_finders_next_turn_and_then_one_comes_every_third(seats):
    table = MonstersTable(["human"] * seats, modules=["renaissance"])
    wake(table, "fafnir", table.lairs()[0], "soldier", "soldier")
    assert table.marker().space == seats + 1
    attacks = []
    for turn in range(seats + 7):
        marker, seat, before = table.marker(), table.seat, len(table.reported("monster_attacked"))
        assert marker.seat == (seat + marker.space - 1) % seats
        table.end_turn()
        attacks += [turn] * (len(table.reported("monster_attacked")) - before)
    assert attacks == [seats, seats + 3, seats + 6]


def test_the_kraken_appears_on_the_nearest_water_and_still_halves_the_units(table):
    wake(table, "kraken", "b2", "soldier", "soldier", "soldier")
    assert (table.marker().tile, table.pieces("b2")) == ("c2", ("soldier",))


def test_the_conqueror_chooses_between_equally_near_waters(table):
    wake(table, "kraken", "c1", "soldier", "soldier")
    assert (table.seat, table.options()) == (0, [PickTile("d1"), PickTile("c2")])
    table.play(PickTile("d1"))
    assert table.marker().tile == "d1"


def test_an_emptied_province_is_conquered_for_its_terrain_value(table):
    wake(table, "hydra", "b2", "soldier")
    assert table.reported("monster_arrived")[0].losses[0].emptied
    table.grant(military=1)
    table.play(Conquer("b2"), PickPiece("a2", "soldier"))
    assert (table.pieces("b2"), table.stock()) == (("soldier",), {"culture": 1})
    assert len(table.reported("monster_arrived")) == 1


def test_an_emptied_province_is_conquered_for_its_terrain_alone_even_with_a_wonder(table):
    table.give("b1")
    table.build("tower", "b1")
    table.loose("minotaur", "b1")
    table.end_turns(2)
    assert (table.pieces("b1"), table.defence_items("b1")) == ((), [("Meadow", 1)])
    assert table.price(Conquer("b1")) == {"military": 1}
    table.conquer("b1")
    assert defence(table.game, "b1") == 1 + 1 + 2


def test_a_monster_hinders_no_explorer(table):
    table.loose("medusa", "b2")
    table.grant(military=1)
    table.play(MoveExplorer(0), PickTile("b2"))
    assert table.player().explorers[0] == "b2"


def test_an_automa_wakes_a_monster_for_gold_and_loses_its_warlord_first():
    table = MonstersTable(["human", "automa"])
    wake(table, "hydra", "d4", "warlord", "soldier", seat=1)
    assert isinstance(table.game.decision.question, TakeActions)
    assert (table.stock(1), table.pieces("d4")) == ({"gold": 2 + 2}, ("soldier",))
    table.game.check()
