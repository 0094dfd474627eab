"""A mechanism that no seat can come by costs the game nothing."""

import pytest

from monumental_gui.games.monumental.modules.lost_kingdoms.altar.advice import missed_soldiers
from monumental_gui.games.monumental.modules.lost_kingdoms.horses.advice import herd_and_riders
from monumental_gui.games.monumental.modules.lost_kingdoms.nexus.advice import nexus_worth
from tests.games.monumental.kit import gain
from tests.games.monumental.table import Table


def weighed(civ="greece", **changes):
    """What rivals weigh in a game of that civilization against an automa."""
    seats, civs = ["human", "automa"], [civ, "egypt"]
    table = Table(seats, civs=civs, modules=["lost-kingdoms"], changes=changes, warlords=True)
    return table.game.rules.hooks.values


@pytest.mark.parametrize(
    ("civ", "values"),
    [
        ("greece", []),
        ("amazons", [herd_and_riders]),
        ("atlantis", [nexus_worth]),
        ("aztecs", [missed_soldiers]),
    ],
)
def test_rivals_weigh_only_the_mechanisms_of_the_civilizations_at_the_table(civ, values):
    assert weighed(civ) == values


@pytest.mark.parametrize(
    ("effect", "value"),
    [
        (gain(horses=1), herd_and_riders),
        ({"do": "set_aside"}, nexus_worth),
        ({"do": "sacrifice"}, missed_soldiers),
    ],
)
def test_a_pack_brings_a_mechanism_to_the_table_with_any_card(effect, value):
    assert weighed(cards={"fort": {"use": [effect]}}) == [value]


def test_a_card_of_the_absent_amazons_brings_their_horses_to_whoever_shares_it():
    assert weighed(civilizations={"greece": {"knowledge": "horsemanship"}}) == [herd_and_riders]


def test_a_word_counts_wherever_it_is_nested_and_a_name_that_spells_it_does_not():
    choice = {"do": "either", "choices": [[gain(gold=1)], [{"do": "sacrifice"}]]}
    assert weighed(cards={"fort": {"use": [choice]}}) == [missed_soldiers]
    assert weighed(cards={"fort": {"name": "horses"}, "mine": {"name": "sacrifice"}}) == []
