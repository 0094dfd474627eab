"""The four terrains, in moments of play. Each map is drawn where it is played on."""

import pytest

from monumental_gui.games.monumental.actions.card_use import UseEffect
from monumental_gui.games.monumental.actions.conquest import Conquer, occupy, propose
from monumental_gui.games.monumental.actions.explorers import MoveExplorer
from monumental_gui.games.monumental.actions.movement import MoveUnit, march_costs
from monumental_gui.games.monumental.actions.territory import add_pieces, is_on_border
from monumental_gui.games.monumental.model.picks import PickExplorer, PickTile
from monumental_gui.games.monumental.modules.monsters.state import next_door
from tests.games.monumental.modules.automa.table import AutomaTable
from tests.games.monumental.modules.monsters.table import MonstersTable
from tests.games.monumental.table import Table

MODULE = ["lost-kingdoms"]
# The bridge is B2, with a meadow on each side. The first Capital touches B1 and A2.
AROUND = "C1 mb1 mb1 C2\n mb1 {}b1 mb1\n. mb1 mb1"
# A tollgate and a jungle, with the resource that each asks for.
TOLLS = [("g", "gold"), ("j", "science")]
CARDS = {
    "decree": {"name": "Decree", "type": "building", "use": [{"do": "annex", "most": 9}]},
    "guide": {"name": "Guide", "type": "building", "use": [{"do": "explore", "tiles": 2}]},
}


def on(layout, *modules):
    return Table(layout=layout, modules=[*MODULE, *modules], changes={"cards": CARDS})


def targets(table):
    return [conquest.tile for conquest in table.options(Conquer)]


def conquer(table, tile):
    table.grant(**Conquer(tile).price(table.game, 0))
    table.play(Conquer(tile), *propose(table.game, 0, tile).choices)
    table.accept()


def march_in(table, tile, *army):
    occupy(table.game, 0, tile, tuple(("a1", piece) for piece in army))
    table.game.run_until_decision()
    table.accept()


@pytest.mark.parametrize(("letter", "ends"), [("h", ["a2", "c2"]), ("r", ["c1", "b3"]), ("l", ["b1", "c3"])])
def test_a_bridge_is_conquered_from_its_two_ends_and_from_no_other_side(letter, ends):
    approaches = []
    for tile in ("b1", "c1", "a2", "c2", "b3", "c3"):
        table = on(AROUND.format(letter))
        table.give(tile, soldiers=5)
        table.grant(military=9)
        approaches += [tile] * ("b2" in targets(table))
    assert approaches == ends


def test_whoever_holds_a_bridge_attacks_only_along_it():
    table = on(AROUND.format("r"))
    table.give("b2", soldiers=5)
    table.grant(military=9)
    assert targets(table) == ["b1", "c1", "a2", "b3"]


def test_no_unit_marches_onto_a_bridge_from_the_side():
    table = on(AROUND.format("h"))
    table.give("b1")
    table.give("b2")
    assert "b2" not in march_costs(table.game, 0, "a1")
    table.give("a2")
    assert "b2" in march_costs(table.game, 0, "a1")


def test_an_explorer_walks_round_to_the_end_of_a_bridge():
    table = on(AROUND.format("r"))
    table.grant(military=2)
    table.play(MoveExplorer(0))
    assert table.offers(PickTile, tile="c1") and not table.offers(PickTile, tile="b2")


def test_the_water_beside_a_bridge_makes_no_coast_and_carries_no_army_to_it():
    table = on("C1 ~ lb1 C2\n mb1 mb1 mb1")
    table.grant(military=20)
    assert "c1" not in table.game.rules.board.coast
    assert targets(table) == ["a2", "b2"]


def test_the_closed_side_of_a_bridge_is_no_border():
    table = on(AROUND.format("h"))
    table.give("b1")
    table.give("b2", seat=1)
    assert not is_on_border(table.game, "b1")


def test_a_card_conquers_a_bridge_only_from_its_ends():
    table = on(AROUND.format("h"))
    table.give("b1")
    table.activate("decree")
    table.play(UseEffect("decree"))
    assert table.options() == [PickTile("c1"), PickTile("a2")]


def test_only_the_ends_of_a_bridge_are_next_door_to_a_monster_on_it():
    assert next_door(on(AROUND.format("h")).game, "b2") == ("a2", "c2")


def test_the_automa_passes_a_bridge_that_is_closed_to_it():
    table = AutomaTable(layout="C1 mb1 mb1 lb3 C2\n . mb1 mb1 mb1", modules=MODULE)
    table.it_plays("conquer_dearest")
    assert table.automa.provinces == ("d2",)


def test_the_automas_explorers_go_round_to_the_end_of_a_bridge():
    table = AutomaTable(layout="C1 mb1 mt3+ rb1 C2\n . mb1 mb1 mb1", modules=MODULE)
    table.it_plays("explore_2")
    assert table.automa.explorers == ("c2", "c2")


@pytest.mark.parametrize(("letter", "resource"), TOLLS)
def test_a_conquest_pays_the_toll_on_top(letter, resource):
    table = on(f"C1 {letter}b1 mb1 C2")
    military = table.game.rules.board.first_defence["b1"]
    table.grant(military=military)
    assert not targets(table)
    table.grant(**{resource: 1})
    table.play(Conquer("b1"))
    table.accept()
    assert table.reported("paid")[0].paid == {"military": military, resource: 1}


@pytest.mark.parametrize(("letter", "resource"), TOLLS)
def test_an_explorer_pays_for_each_step_onto_one_even_in_its_own_land(letter, resource):
    table = on(f"C1 {letter}b1 {letter}b1 mb1 C2")
    table.give("b1")
    table.grant(military=3, **{resource: 2})
    table.play(MoveExplorer(0), PickTile("d1"))
    assert table.stock() == {}


def test_an_explorer_who_cannot_pay_the_jungle_sets_out_only_if_there_is_another_way():
    table = on("C1 jb1 mb1 C2\n ~ mb1 mb1")
    table.grant(military=1)
    assert not table.offers(MoveExplorer)
    table.grant(military=1)
    table.play(MoveExplorer(0))
    assert table.offers(PickTile, tile="b2") and not table.offers(PickTile, tile="b1")


def test_gold_stands_in_for_the_jungles_science():
    table = on("C1 jb1 mb1 C2")
    table.grant(military=1, gold=1)
    table.play(MoveExplorer(0), PickTile("b1"))
    assert table.stock() == {}


def test_one_gold_cannot_be_both_the_toll_and_a_step():
    table = on("C1 gb1 mb1 C2")
    table.grant(gold=1)
    assert not table.offers(MoveExplorer)


def test_taking_it_from_an_opponent_pays_the_toll_to_nobody():
    table = on("C1 gb1 mb1 C2")
    table.give("b1", seat=1)
    before = table.stock(1)
    conquer(table, "b1")
    assert table.reported("paid")[0].paid["gold"] == 1
    assert table.stock(1) == before


@pytest.mark.parametrize("letter", "gjd")
def test_a_unit_marches_into_its_own_province_unharmed_and_at_the_usual_price(letter):
    table = on(f"C1 {letter}b1 mb1 C2")
    table.give("b1")
    table.grant(military=1)
    table.play(MoveUnit("a1", "soldier"), PickTile("b1"))
    assert table.state.pieces["b1"] == ("soldier", "soldier")


def test_what_a_card_gives_for_free_pays_no_toll():
    table = on("C1 gb1 jb1 C2")
    table.activate("guide", "decree")
    table.play(UseEffect("guide"), PickExplorer(0), PickTile("c1"), UseEffect("decree"), PickTile("b1"))
    table.accept()
    assert (table.player().explorers[0], table.player().provinces) == ("c1", ("b1",))
    assert not any(any(event.paid.values()) for event in table.reported("paid"))


@pytest.mark.parametrize(
    ("sent", "left"),
    [
        (["soldier"] * 3, ["soldier"] * 2),
        (["soldier"], ["soldier"]),
        (["soldier", "warlord"], ["warlord"]),
        (["warlord"], ["warlord"]),
    ],
)
def test_the_desert_sends_a_soldier_home_unless_it_is_the_last_unit(sent, left):
    table = on("C1 db1 mb1 C2")
    march_in(table, "b1", *sent)
    assert list(table.state.pieces["b1"]) == left
    table.game.check()


def test_the_desert_takes_its_soldier_from_a_free_conquest_too():
    table = on("C1 db1 mb1 C2")
    table.activate("decree")
    table.play(UseEffect("decree"), PickTile("b1"))
    table.accept()
    assert [event.pieces for event in table.reported("sent_home")] == [("soldier",)]


def test_the_desert_spares_an_explorer():
    table = on("C1 db1 mb1 C2")
    table.grant(military=1)
    table.play(MoveExplorer(0), PickTile("b1"))
    assert table.player().explorers[0] == "b1"


def test_a_hero_who_is_a_unit_is_left_to_hold_the_desert():
    table = on("C1 db1 mb1 C2", "heroes")
    kinds = table.game.rules.pieces.values()
    hero = next(kind.id for kind in kinds if not kind.count and kind.is_unit and kind.counts_as == kind.id)
    add_pieces(table.game, 0, "a1", (hero,))
    march_in(table, "b1", hero, "soldier")
    assert table.state.pieces["b1"] == (hero,)


def test_the_desert_takes_a_soldier_on_foot_before_a_rider():
    table = on("C1 mb1 db1 C2")
    rider = next(
        kind.id for kind in table.game.rules.pieces.values() if kind.counts_as == "soldier" != kind.id
    )
    table.give("b1", soldiers=2)
    add_pieces(table.game, 0, "b1", (rider,))
    occupy(table.game, 0, "c1", (("b1", rider), ("b1", "soldier")))
    table.game.run_until_decision()
    table.accept()
    assert table.state.pieces["c1"] == (rider,)


@pytest.mark.parametrize(("sent", "left"), [(1, 0), (2, 1), (4, 1), (6, 2)])
def test_a_monster_drives_out_half_the_army_before_the_desert_takes_its_soldier(sent, left):
    table = MonstersTable(layout="C1 db2 mb2 mb2 C2", modules=MODULE)
    table.bury("hydra", "b1")
    march_in(table, "b1", *["soldier"] * sent)
    assert len(table.pieces("b1")) == left


@pytest.mark.parametrize("letter", "gjd")
def test_the_automa_pays_no_toll_and_loses_no_soldier(letter):
    table = AutomaTable(layout=f"C1 mt3+ mb1 {letter}b1 C2", modules=MODULE)
    table.it_plays("conquer_cheapest")
    assert table.state.pieces["d1"] == ("soldier", "warlord")
    assert not table.reported("paid")
    table.it_plays("explore_2")
    assert table.automa.explorers == ("c1", "c1")
    assert not any({"gold", "science"} & event.paid.keys() for event in table.reported("paid"))
