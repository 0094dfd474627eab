import pytest

from monumental_gui.engine import from_data
from monumental_gui.games.monumental.core.cards import Card
from monumental_gui.games.monumental.core.vocabulary import Ability, Effect
from tests.games.monumental.kit import at_crossing, change, gain, pay, per_neighbour, when

EFFECTS = [
    (gain(gold=1, science=2), "gain 2 Science and 1 Gold"),
    (gain(gold=1) | {"per": "provinces"}, "gain 1 Gold per Province"),
    (gain(gold=1) | {"per": "wonders", "every": 2, "most": 3}, "gain 1 Gold per 2 Wonders (at most 3 times)"),
    (pay(gold=1), "pay 1 Gold"),
    ({"do": "choose_basic", "count": 2}, "gain any 2 basic resources"),
    ({"do": "swap"}, "swap a basic resource for another"),
    ({"do": "swap", "count": 2}, "swap a basic resource for 2 of another"),
    ({"do": "levy"}, "take 1 Gold from the richest opponent"),
    ({"do": "either", "choices": [[gain(gold=1)], [gain(culture=1)]]}, "gain 1 Gold, or gain 1 Culture"),
    (
        {"do": "provided", "has": "policies", "least": 2, "effects": [gain(gold=1)]},
        "with 2+ Policies, gain 1 Gold",
    ),
    ({"do": "draw"}, "draw and activate a card"),
    ({"do": "foresee", "count": 3}, "draw 3 cards and activate one"),
    ({"do": "activate"}, "activate another city card"),
    ({"do": "activate", "count": 2}, "activate 2 more city cards"),
    ({"do": "archive"}, "archive a Building"),
    ({"do": "repeat"}, "gain an active Building's yield again"),
    ({"do": "recall"}, "put a discard on your deck"),
    ({"do": "take", "type": "building", "most": 3}, "take a Building costing up to 3 free"),
    ({"do": "take", "type": "wonder"}, "start a Wonder free"),
    ({"do": "borrow"}, "use a card in the display"),
    ({"do": "finish_wonder"}, "complete your Wonder free"),
    ({"do": "free_policy"}, "develop a Policy free"),
    ({"do": "repeat_policy"}, "take your newest Policy's bonus"),
    ({"do": "explore"}, "move an Explorer 1 tile"),
    ({"do": "explore", "tiles": 2}, "move an Explorer up to 2 tiles"),
    ({"do": "annex", "most": 3}, "conquer up to defence 3 free"),
    ({"do": "invade", "most": 4}, "attack up to defence 4 free"),
    ({"do": "reinforce", "count": 2}, "send 2 Soldiers to your land"),
    ({"do": "fortify"}, "place an Outpost"),
    ({"do": "harvest"}, "take a Production token from your land"),
    ({"do": "repel"}, "send home a neighbour's spare unit"),
    ({"do": "by_hand", "text": "3 {+} 4"}, "“3 {+} 4” (by hand)"),
]
ABILITIES = [
    (change("knowledge_cost", -1), "Knowledge costs 1 less."),
    (change("water_toll", 1), "Crossing Water costs 1 more."),
    (change("conquest_cost", -1, where="coast"), "Conquests on the coast cost 1 less."),
    (change("conquest_units", -2, where="barbarians"), "Conquests against Barbarians need 2 fewer units."),
    (change("outpost_soldiers", -1), "Outposts need 1 fewer Soldier."),
    (change("defence", 1), "Your Provinces have +1 defence."),
    ({"rule": "halve", "number": "wonder_cost"}, "Wonder stages cost half."),
    ({"rule": "both_rewards"}, "Take both rewards of beaten Barbarians."),
    (when("conquer", gain(gold=1)), "When you conquer, gain 1 Gold."),
    (per_neighbour("science", gold=1), "Yields 1 Gold per Science card next to it."),
    (per_neighbour("idle", gold=1), "Yields 1 Gold per idle neighbour."),
    (at_crossing(gain(gold=2)), "At the crossing, gain 2 Gold."),
    ({"rule": "guard", "by": 2}, "While in your city: +2 defence on borders."),
    ({"rule": "guard", "by": 1, "where": "wonders"}, "While in your city: +1 defence at Wonders."),
    ({"rule": "by_hand", "text": "3\n  4"}, "“3 4” (by hand)."),
]


@pytest.mark.parametrize(("effect", "text"), EFFECTS)
def test_an_effect_reads_as_an_instruction(effect, text):
    assert str(from_data(effect, Effect).text()) == text


@pytest.mark.parametrize(("ability", "text"), ABILITIES)
def test_an_ability_reads_as_a_sentence(ability, text):
    assert str(from_data(ability, Ability).text()) == text


@pytest.mark.parametrize(("family", "examples"), [(Effect, EFFECTS), (Ability, ABILITIES)])
def test_every_word_of_the_base_game_is_read_above(family, examples):
    words = {tag for tag, word in family.members().items() if ".monumental.effects." in word.__module__}
    assert words == {example[family.tag_field] for example, _ in examples}


@pytest.mark.parametrize(
    ("type", "text"),
    [
        (
            "building",
            ("Pay 1 Gold to gain 1 Culture, then draw and activate a card.", "At once: gain 1 Gold."),
        ),
        (
            "wonder",
            ("Pay 1 Gold to gain 1 Culture, then draw and activate a card.", "When built: gain 1 Gold."),
        ),
        (
            "policy",
            (
                "Once a turn, pay 1 Gold to gain 1 Culture, then draw and activate a card.",
                "Bonus: gain 1 Gold.",
            ),
        ),
    ],
)
def test_a_card_is_worded_from_its_effects(type, text):
    fields = {"use": [pay(gold=1), gain(culture=1), {"do": "draw"}], "bonus": [gain(gold=1)]}
    card = from_data({"id": "x", "name": "X", "type": type} | fields, Card)
    assert tuple(map(str, card.text())) == text
