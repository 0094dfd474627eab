"""The altar's words and rites in a pack's hands."""

import pytest

from monumental_gui.games.monumental.actions.card_use import UseEffect
from monumental_gui.games.monumental.modules.lost_kingdoms import altar
from monumental_gui.games.monumental.modules.lost_kingdoms.altar.rites import HoldRite
from monumental_gui.games.monumental.modules.lost_kingdoms.altar.state import sacrificed
from tests.games.monumental.kit import gain
from tests.games.monumental.table import Table, content_with

SHRINE = {"name": "Shrine", "type": "building", "use": [{"do": "sacrifice", "count": 2}, gain(gold=3)]}
WELL = {"name": "Well", "type": "building", "use": [{"do": "bring_back", "count": 4}]}
CARDS = {"cards": {"shrine": SHRINE, "well": WELL}}


def rite_of(*civs):
    return {"rites": {"vigil": {"name": "Vigil", "civilizations": list(civs), "effects": [gain(gold=1)]}}}


def test_any_people_may_have_cards_that_sacrifice_and_bring_back_as_many_as_there_are():
    table = Table(modules=["lost-kingdoms"], changes=CARDS)
    table.activate("shrine", "well")
    table.play(UseEffect("shrine"))
    assert (sacrificed(table.game, 0), table.stock()) == (2, {"gold": 3})
    table.play(UseEffect("well"))
    assert [event.count for event in table.reported("soldiers_brought_back")] == [2]


def test_without_the_module_those_cards_say_why_they_do_nothing():
    table = Table(changes=CARDS)
    table.activate("shrine", "well")
    assert table.why_not(UseEffect("shrine")) == "This game has no altar."
    assert table.why_not(UseEffect("well")) == "No Soldier of yours has been sacrificed."


def test_any_people_may_be_given_a_rite():
    table = Table(modules=["lost-kingdoms"], changes=rite_of("greece"))
    assert table.options(HoldRite) == [HoldRite("vigil")]


@pytest.mark.parametrize(("civ", "said"), [("grece", "Unknown civilization"), ("aztecs", "the limit is 3")])
def test_a_rite_needs_a_people_with_room_for_it(civ, said):
    (problem,) = altar.errors(content_with(rite_of(civ)))
    assert said in str(problem.problem)
