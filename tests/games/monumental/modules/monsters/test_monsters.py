"""Each Monster's lasting rule, Attack and reward."""

import pytest

from monumental_gui import starting
from monumental_gui.engine.words import sentence
from monumental_gui.games.monumental.actions.display import Acquire
from monumental_gui.games.monumental.actions.movement import outpost_soldiers
from monumental_gui.games.monumental.actions.policies import policy_cost
from monumental_gui.games.monumental.actions.wonders import StartWonder
from monumental_gui.games.monumental.model.picks import (
    PickBranch,
    PickCard,
    PickOffered,
    PickPiece,
    PickResources,
    PickSlot,
    PickTile,
)
from monumental_gui.games.monumental.model.resources import added
from monumental_gui.games.monumental.modules.monsters import MONSTERS
from monumental_gui.games.monumental.modules.monsters.cards import Monster
from monumental_gui.games.monumental.modules.monsters.events import describe
from monumental_gui.games.monumental.modules.monsters.state import Loss
from monumental_gui.games.monumental.turn import END_TURN
from tests.games.monumental.table import content_with


@pytest.fixture
def ruler(table):
    """The first seat holds B1 with three Soldiers."""
    table.give("b1", soldiers=3)
    return table


def story(table):
    return str(sentence(describe(table.reported("monster_attacked")[-1], table.game.rules, ["Ada", "Bo"])))


def test_the_mogwai_wrecks_the_dearest_building(ruler):
    ruler.own("kiln")
    ruler.loose("mogwai", "b1")
    ruler.end_turns(2)
    assert story(ruler) == "Mogwai attacked from Meadow B1. Ada lost Kiln."
    ruler.defeat("mogwai")
    assert len(ruler.player().beside) == ruler.prize("mogwai").count


def test_nian_makes_buildings_dear_eats_the_harvest_and_moves_on(ruler):
    ruler.loose("nian", "b1")
    assert ruler.price(Acquire("kiln"))["production"] > 3
    ruler.play(END_TURN, PickTile("c1"))
    assert {"b1", "c1", "b2"}.isdisjoint(ruler.state.production_tokens)
    assert "Forest C1 lost 1 Production token." in story(ruler)
    assert Acquire("kiln").price(ruler.game, 0) == {"production": 3}
    ruler.skip_activation()
    ruler.defeat("nian")
    assert ruler.stock()["production_token"] == ruler.prize("nian").resources["production_token"]


def test_the_kraken_raises_every_toll_and_drags_units_from_the_shore(table):
    table.give("c1", soldiers=2)
    table.give("d2", soldiers=2, seat=1)
    table.loose("kraken", "c2")
    assert [table.game.modified("water_toll", seat, 1) for seat in (0, 1)] == [2, 2]
    table.play(END_TURN)
    assert table.options() == [PickPiece("c1", "soldier"), PickPiece("d2", "soldier")]
    table.play(PickPiece("d2", "soldier"), PickPiece("c1", "soldier"))
    assert "Bo lost 1 Soldier in Meadow D2." in story(table)
    assert (len(table.pieces("c1")), len(table.pieces("d2"))) == (1, 1)
    table.skip_activation()
    table.defeat("kraken")
    assert table.stock() == added({"gold": 2}, table.prize("kraken").resources)


def test_fenrir_takes_a_unit_and_lopes_away(ruler):
    ruler.loose("fenrir", "b1")
    ruler.play(END_TURN, PickTile("b2"))
    assert (len(ruler.pieces("b1")), ruler.marker().tile) == (2, "b2")
    ruler.skip_activation()
    ruler.end_turn()
    ruler.defeat("fenrir")
    ruler.play(PickTile("b2"))
    ruler.accept()
    assert ruler.player().provinces == ("b1", "b2")


def test_fafnir_steals_from_everyone_who_has_gold_and_leaves_a_hoard(table):
    table.loose("fafnir", "b2")
    table.end_turn()
    assert story(table) == "Fafnir attacked from Meadow B2. Bo lost 2 Gold."
    table.defeat("fafnir")
    assert table.stock() == table.prize("fafnir").resources


def test_the_sphinx_takes_gold_or_else_knowledge(ruler):
    ruler.own("optics")
    ruler.loose("sphinx", "b1")
    ruler.grant(gold=2)
    ruler.play(END_TURN)
    labels = [ruler.label(branch) for branch in (0, 1)]
    assert labels == ["Pay 2 Gold", "Let it destroy a Knowledge of its ruler"]
    ruler.play(PickBranch(0))
    assert ruler.losses() == (Loss(0, resources=(("gold", 2),)),)
    ruler.skip_activation()
    ruler.end_turns(3)
    ruler.play(PickCard("optics"))
    assert ruler.game.counts(0)["knowledge"] == 1
    ruler.skip_activation()
    ruler.lay(next(card for card in ruler.state.boxed if card in ruler.game.rules.knowledge))
    ruler.defeat("sphinx")
    ruler.accept()
    assert ruler.game.counts(0)["knowledge"] == 2


def test_apep_swallows_a_wonder_token_and_card(ruler):
    ruler.give("c1", seat=1)
    ruler.build("tower", "b1")
    ruler.build("arch", "c1", seat=1)
    ruler.loose("apep", "b1")
    ruler.play(END_TURN)
    assert ruler.options() == [PickTile("b1"), PickTile("c1")]
    ruler.play(PickTile("c1"))
    assert story(ruler) == "Apep attacked from Meadow B1. Bo lost Arch in Forest C1."
    assert [ruler.game.counts(seat)["wonders"] for seat in (0, 1)] == [1, 0]
    assert "arch" not in ruler.player(1).cards()
    ruler.skip_activation()
    ruler.defeat("apep")
    assert ruler.stock()["production"] == ruler.prize("apep").resources["production"]


def test_apep_spares_a_wonder_in_a_capital(table):
    table.build("tower", "a2")
    table.loose("apep", "b1")
    table.end_turn()
    assert story(table) == "Apep attacked from Meadow B1, and nothing was lost."


def test_the_hydra_bites_every_garrison_around_that_can_spare_a_unit(ruler):
    ruler.give("c1", soldiers=2, seat=1)
    ruler.give("b2", seat=1)
    ruler.loose("hydra", "b1")
    ruler.end_turn()
    assert [len(ruler.pieces(tile)) for tile in ("b1", "c1", "b2")] == [2, 1, 1]
    ruler.defeat("hydra")
    count = ruler.prize("hydra").count
    ruler.play(PickResources.of({"science": count}))
    assert ruler.stock()["science"] == count


def test_the_minotaur_hampers_outposts_and_takes_two_units(ruler):
    ruler.loose("minotaur", "b1")
    assert [outpost_soldiers(ruler.game, seat) for seat in (0, 1)] == [4, 3]
    ruler.end_turns(2)
    ruler.defeat("minotaur")
    assert ruler.pieces("b1") == ("outpost", "soldier")
    assert outpost_soldiers(ruler.game, 0) == 3


def test_medusa_stiffens_policies_and_takes_culture_or_else_a_unit(ruler):
    ruler.loose("medusa", "b1")
    assert policy_cost(ruler.game, 0) == 2
    ruler.grant(culture=1)
    ruler.play(END_TURN, PickBranch(1))
    assert (len(ruler.pieces("b1")), ruler.stock(0)) == (2, {"culture": 1})
    ruler.skip_activation()
    ruler.defeat("medusa")
    assert ruler.stock() == added({"gold": 2}, ruler.prize("medusa").resources)


def test_the_oni_makes_wonders_dear_and_can_be_set_on_a_neighbour(ruler):
    ruler.give("b2", seat=1)
    ruler.loose("oni", "b1")
    assert ruler.price(StartWonder("tower")) == {"production": 3}
    ruler.play(END_TURN, PickPiece("b2", "soldier"))
    assert story(ruler).endswith("Bo lost 1 Soldier in Meadow B2, and with that the Province.")
    ruler.skip_activation()
    ruler.defeat("oni")
    slots = tuple(range(ruler.prize("oni").count))
    ruler.play(*map(PickSlot, slots))
    assert ruler.state.turn.slots == slots


def test_the_kitsune_makes_knowledge_dear_and_slips_off_with_the_purse(ruler):
    ruler.loose("kitsune", "b1")
    ruler.grant(gold=1)
    assert ruler.price(Acquire("optics")) == {"science": 7}
    ruler.play(END_TURN, PickTile("c1"))
    assert (ruler.stock(0), ruler.marker().tile) == ({}, "c1")
    ruler.skip_activation()
    ruler.lay("kiln")
    ruler.defeat("kitsune")
    ruler.play(PickOffered("kiln"))
    assert ruler.stock() == added({"gold": 2, "production": 2}, ruler.prize("kitsune").resources)


def test_the_monsters_are_as_varied_as_the_design_asks():
    monsters = starting.content_of("monumental").records("monsters", Monster).values()
    assert len({str(monster.attack_text()) for monster in monsters}) == len(monsters) == 12
    assert len({monster.myth for monster in monsters}) == 5
    assert sum(bool(monster.rule_text()) for monster in monsters) >= 4
    assert max(len(str(line)) for monster in monsters for line in monster.text()) <= 80


@pytest.mark.parametrize(
    ("changes", "field"),
    [
        ({"monsters": {"oni": {"attack": [{"do": "draw"}]}}}, "attack"),
        ({"monsters": {"oni": {"reward": [{"do": "roam"}]}}}, ""),
        ({"monster_rules": {"space_after_attack": 7}}, "space_after_attack"),
    ],
)
def test_a_pack_with_an_unplayable_monster_is_faulted(changes, field):
    assert [fault.field for fault in MONSTERS.errors(content_with(changes))] == [field]
