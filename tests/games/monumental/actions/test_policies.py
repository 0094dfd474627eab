from monumental_gui.games.monumental.actions.card_use import UseEffect
from monumental_gui.games.monumental.actions.display import Acquire
from monumental_gui.games.monumental.actions.policies import DevelopPolicy
from tests.games.monumental.kit import gain
from tests.games.monumental.table import Table

LAW, RITE, CREED = map(DevelopPolicy, ("law", "rite", "creed"))


def test_any_remaining_policy_may_be_developed_and_the_nth_costs_n_culture(table):
    table.grant(culture=5)
    assert table.options(DevelopPolicy) == [LAW, RITE, CREED]
    table.play(CREED)
    assert table.options(DevelopPolicy) == [LAW, RITE]
    table.play(LAW)
    assert [event.paid for event in table.reported("paid")] == [{"culture": 1}, {"culture": 2}]
    assert not table.offers(DevelopPolicy)


def test_every_bonus_fires_again_from_the_newest_to_the_oldest(table):
    table.grant(culture=3)
    table.play(LAW, RITE)
    assert [event.source for event in table.reported("gained")] == ["law", "rite", "law"]
    assert table.stock() == {"science": 2, "military": 1}


def test_only_the_newest_policy_has_its_lasting_effect(table):
    table.grant(culture=3, production=1)
    table.play(RITE)
    assert table.offers(Acquire, card="workshop")
    table.play(LAW)
    assert not table.offers(Acquire, card="workshop")
    assert table.options(UseEffect) == [UseEffect("law")]


def test_a_policy_is_used_once_in_each_turn(table):
    table.grant(culture=1)
    table.play(LAW, UseEffect("law"))
    assert not table.offers(UseEffect)
    table.end_turn()
    assert not table.offers(UseEffect)
    table.end_turn()
    table.play(UseEffect("law"))
    assert table.stock() == {"gold": 2}


def test_so_is_a_warlord():
    chief = {"name": "Chief", "type": "warlord", "use": [gain(gold=1)]}
    table = Table(changes={"cards": {"chief": chief}, "civilizations": {"greece": {"warlord": "chief"}}})
    table.play(UseEffect("chief"))
    assert (table.stock(), table.options(UseEffect)) == ({"gold": 1}, [])
