"""A terrain's sides, toll and effects."""

from monumental_gui.games.monumental.actions.conquest import Conquer
from monumental_gui.games.monumental.actions.explorers import MoveExplorer
from monumental_gui.games.monumental.actions.terrain import terrain_rules
from monumental_gui.games.monumental.model.picks import PickTile
from tests.games.monumental.modules.automa.table import AutomaTable
from tests.games.monumental.table import Table

TERRAINS = {
    "span": {"name": "Bridge", "letter": "r", "value": 1, "sides": ["west", "east"]},
    "thicket": {"name": "Jungle", "letter": "j", "value": 1, "toll": {"science": 1}},
    "shrine": {
        "name": "Shrine",
        "letter": "h",
        "value": 1,
        "effects": [{"do": "gain", "resources": {"culture": 2}}],
    },
}


def on(layout):
    return Table(layout=layout, changes={"terrains": TERRAINS})


def test_a_bridge_is_entered_only_from_its_two_ends():
    table = on("C1 mb1 mb1 C2\n rb1 mb1")
    table.grant(military=2)
    assert [conquest.tile for conquest in table.options(Conquer)] == ["b1"]
    assert table.game.rules.board.walks(0, "a1")["a2"] == 3


def test_a_toll_is_part_of_a_conquests_price():
    table = on("C1 jb1 mb1 C2")
    table.grant(military=2)
    assert not table.offers(Conquer)
    table.grant(gold=1)
    table.play(Conquer("b1"))
    table.accept()
    assert table.reported("paid")[0].paid == {"gold": 1, "military": 2}


def test_an_explorer_pays_each_toll_on_its_way():
    table = on("C1 jb1 jb1 mb1 C2")
    table.grant(military=3)
    assert not table.offers(MoveExplorer)
    table.grant(science=2)
    table.play(MoveExplorer(0), PickTile("d1"))
    assert table.stock() == {}


def test_of_equally_short_ways_an_explorer_takes_that_without_a_toll():
    table = on("C1 jb1 . .\n mb1 mb1 C2")
    table.grant(military=2)
    table.play(MoveExplorer(0), PickTile("b2"))
    assert table.player().explorers[0] == "b2"


def test_a_terrains_effects_happen_to_its_conqueror():
    table = on("C1 hb1 mb1 C2")
    table.grant(military=2)
    table.play(Conquer("b1"))
    table.accept()
    assert table.stock()["culture"] == 2


def test_the_automa_pays_no_toll_and_meets_no_effect():
    table = AutomaTable(layout="C1 mb1 hb1 jb1 C2", changes={"terrains": TERRAINS})
    for _ in range(2):
        table.game.run_until_decision()
        table.it_plays("conquer_cheapest")
        assert not table.reported("paid")
        assert all(event.source.startswith("barbarian") for event in table.reported("gained"))
    assert table.automa.provinces == ("c1", "d1")


def test_each_trait_is_told_in_a_sentence():
    terrains = on("C1 rb1 jb1 hb1 mb1 C2").game.rules.board.terrains.values()
    assert [[str(rule) for rule in terrain_rules(terrain)] for terrain in terrains] == [
        ["It is entered and left only on these sides: west and east."],
        ["Conquering it, or an Explorer's step onto it, costs 1 Science more."],
        ["When you conquer it, gain 2 Culture."],
        [],
    ]
