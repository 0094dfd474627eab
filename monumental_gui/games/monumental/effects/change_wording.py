"""The numbers that a card can change, with a whole sentence for each change."""

from collections.abc import Callable
from typing import Literal

from monumental_gui.engine.words import Message, message, plural

Cost = Literal["building_cost", "knowledge_cost", "wonder_cost", "policy_cost", "progress_cost"]
Changeable = Literal[
    Cost, "conquest_cost", "conquest_units", "water_toll", "explorer_cost", "outpost_soldiers", "defence"
]
Where = Literal["barbarians", "free_towns", "opponents", "coast", "rough"]

COST_NAMES: dict[Changeable, Message] = {
    "building_cost": message("Cost of Buildings"),
    "knowledge_cost": message("Cost of Knowledge"),
    "wonder_cost": message("Cost of Wonders"),
    "policy_cost": message("Cost of Policies"),
    "progress_cost": message("Cost of progress"),
}
NUMBER_NAMES: dict[Changeable, Message] = {
    **COST_NAMES,
    "conquest_cost": message("Cost of conquests"),
    "conquest_units": message("Units for a conquest"),
    "defence": message("Defence of your Provinces"),
    "water_toll": message("Toll for Water"),
    "explorer_cost": message("Cost of exploring"),
    "outpost_soldiers": message("Soldiers for an Outpost"),
}
WHERE_NAMES: dict[Where, Message] = {
    "barbarians": message("Against Barbarians"),
    "free_towns": message("Against Free Towns"),
    "opponents": message("Against opponents"),
    "coast": message("On the coast"),
    "rough": message("On terrain 2+"),
}

_Sentence = Callable[[int], Message]

HALVED: dict[Cost, Message] = {
    "building_cost": message("Buildings cost half."),
    "knowledge_cost": message("Knowledge costs half."),
    "wonder_cost": message("Wonder stages cost half."),
    "policy_cost": message("Policies cost half."),
    "progress_cost": message("Scientific progress costs half."),
}
_LOWERED: dict[tuple[Changeable, Where | None], _Sentence] = {
    ("building_cost", None): lambda n: message("Buildings cost {n} less.", n=n),
    ("knowledge_cost", None): lambda n: message("Knowledge costs {n} less.", n=n),
    ("wonder_cost", None): lambda n: message("Wonder stages cost {n} less.", n=n),
    ("policy_cost", None): lambda n: message("Policies cost {n} less.", n=n),
    ("progress_cost", None): lambda n: message("Scientific progress costs {n} less.", n=n),
    ("water_toll", None): lambda n: message("Crossing Water costs {n} less.", n=n),
    ("explorer_cost", None): lambda n: message("An Explorer's move costs {n} less.", n=n),
    ("conquest_cost", None): lambda n: message("Conquests cost {n} less.", n=n),
    ("conquest_cost", "barbarians"): lambda n: message("Conquests against Barbarians cost {n} less.", n=n),
    ("conquest_cost", "free_towns"): lambda n: message("Conquests against Free Towns cost {n} less.", n=n),
    ("conquest_cost", "opponents"): lambda n: message("Conquests against opponents cost {n} less.", n=n),
    ("conquest_cost", "coast"): lambda n: message("Conquests on the coast cost {n} less.", n=n),
    ("conquest_cost", "rough"): lambda n: message("Conquests on terrain 2+ cost {n} less.", n=n),
    ("conquest_units", None): lambda n: plural(
        "Conquests need {n} fewer unit.", "Conquests need {n} fewer units.", n
    ),
    ("conquest_units", "barbarians"): lambda n: plural(
        "Conquests against Barbarians need {n} fewer unit.",
        "Conquests against Barbarians need {n} fewer units.",
        n,
    ),
    ("conquest_units", "free_towns"): lambda n: plural(
        "Conquests against Free Towns need {n} fewer unit.",
        "Conquests against Free Towns need {n} fewer units.",
        n,
    ),
    ("conquest_units", "opponents"): lambda n: plural(
        "Conquests against opponents need {n} fewer unit.",
        "Conquests against opponents need {n} fewer units.",
        n,
    ),
    ("conquest_units", "coast"): lambda n: plural(
        "Conquests on the coast need {n} fewer unit.", "Conquests on the coast need {n} fewer units.", n
    ),
    ("conquest_units", "rough"): lambda n: plural(
        "Conquests on terrain 2+ need {n} fewer unit.", "Conquests on terrain 2+ need {n} fewer units.", n
    ),
    ("outpost_soldiers", None): lambda n: plural(
        "Outposts need {n} fewer Soldier.", "Outposts need {n} fewer Soldiers.", n
    ),
}
_RAISED: dict[tuple[Changeable, Where | None], _Sentence] = {
    ("building_cost", None): lambda n: message("Buildings cost {n} more.", n=n),
    ("knowledge_cost", None): lambda n: message("Knowledge costs {n} more.", n=n),
    ("wonder_cost", None): lambda n: message("Wonder stages cost {n} more.", n=n),
    ("policy_cost", None): lambda n: message("Policies cost {n} more.", n=n),
    ("progress_cost", None): lambda n: message("Scientific progress costs {n} more.", n=n),
    ("water_toll", None): lambda n: message("Crossing Water costs {n} more.", n=n),
    ("explorer_cost", None): lambda n: message("An Explorer's move costs {n} more.", n=n),
    ("conquest_cost", None): lambda n: message("Conquests cost {n} more.", n=n),
    ("conquest_cost", "barbarians"): lambda n: message("Conquests against Barbarians cost {n} more.", n=n),
    ("conquest_cost", "free_towns"): lambda n: message("Conquests against Free Towns cost {n} more.", n=n),
    ("conquest_cost", "opponents"): lambda n: message("Conquests against opponents cost {n} more.", n=n),
    ("conquest_cost", "coast"): lambda n: message("Conquests on the coast cost {n} more.", n=n),
    ("conquest_cost", "rough"): lambda n: message("Conquests on terrain 2+ cost {n} more.", n=n),
    ("conquest_units", None): lambda n: plural(
        "Conquests need {n} more unit.", "Conquests need {n} more units.", n
    ),
    ("conquest_units", "barbarians"): lambda n: plural(
        "Conquests against Barbarians need {n} more unit.",
        "Conquests against Barbarians need {n} more units.",
        n,
    ),
    ("conquest_units", "free_towns"): lambda n: plural(
        "Conquests against Free Towns need {n} more unit.",
        "Conquests against Free Towns need {n} more units.",
        n,
    ),
    ("conquest_units", "opponents"): lambda n: plural(
        "Conquests against opponents need {n} more unit.",
        "Conquests against opponents need {n} more units.",
        n,
    ),
    ("conquest_units", "coast"): lambda n: plural(
        "Conquests on the coast need {n} more unit.", "Conquests on the coast need {n} more units.", n
    ),
    ("conquest_units", "rough"): lambda n: plural(
        "Conquests on terrain 2+ need {n} more unit.", "Conquests on terrain 2+ need {n} more units.", n
    ),
    ("outpost_soldiers", None): lambda n: plural(
        "Outposts need {n} more Soldier.", "Outposts need {n} more Soldiers.", n
    ),
}
_DEFENCE: dict[Where | None, _Sentence] = {
    None: lambda n: message("Your Provinces have {n:+} defence.", n=n),
    "barbarians": lambda n: message("Your Provinces against Barbarians have {n:+} defence.", n=n),
    "free_towns": lambda n: message("Your Provinces against Free Towns have {n:+} defence.", n=n),
    "opponents": lambda n: message("Your Provinces against opponents have {n:+} defence.", n=n),
    "coast": lambda n: message("Your Provinces on the coast have {n:+} defence.", n=n),
    "rough": lambda n: message("Your Provinces on terrain 2+ have {n:+} defence.", n=n),
}


def change_text(number: Changeable, by: int, where: Where | None) -> Message:
    if number == "defence":
        return _DEFENCE[where](by)
    sentences = _LOWERED if by < 0 else _RAISED
    return sentences[number, where](abs(by))
