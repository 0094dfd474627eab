"""What the expert expects an opponent to take from it."""

from monumental_gui.games.monumental.rivals.expert.raids import Raider, Target
from monumental_gui.games.monumental.rivals.expert.survey import Survey
from tests.games.monumental.kit import table_with


def raider_in_d4():
    table = table_with()
    table.give("e3", seat=1)
    table.give("d4", seat=1)
    return Raider(table.game, 1)


def test_a_raid_takes_the_wonder_before_the_bare_meadow():
    targets = {"c4": Target(units_needed=4, wonders=1), "d3": Target(units_needed=2, wonders=0)}
    assert raider_in_d4().raid(targets, military=4) == (1, 1)


def test_a_raid_goes_on_from_what_it_has_taken():
    targets = {"c4": Target(2, 0), "b4": Target(2, 0)}
    assert raider_in_d4().raid(targets, military=4).provinces == 2
    assert raider_in_d4().raid({"b4": Target(2, 0)}, military=4).provinces == 0


def test_no_military_makes_up_for_too_few_units():
    assert raider_in_d4().raid({"c4": Target(9, 1)}, military=30) == (0, 0)


def test_a_garrison_lessens_the_danger_to_a_border_province():
    def danger(soldiers):
        table = table_with()
        table.give("e3", seat=1)
        table.give("d4", seat=1)
        table.give("c4", soldiers)
        return Survey(table.game, 0, [2, 3]).features().get("small raid", 0)

    assert danger(1) > danger(9)
