"""Content that has typed text wherever it may stand."""

from monumental_gui import starting
from monumental_gui.games.monumental.model.triggers import DEEDS
from tests.games.monumental.kit import by_hand, rule_by_hand, when
from tests.games.monumental.table import content_with


def typed_all_over():
    built_in = starting.content_of("monumental").data
    once, lasting = [by_hand()], [rule_by_hand()]
    after_deeds = [when(deed, by_hand()) for deed in DEEDS]
    cards = {}
    for id, card in built_in["cards"].items():
        if card["type"] == "warlord":
            cards[id] = {"use": once, "lasting": [*card.get("lasting", ()), *lasting, *after_deeds]}
        elif card.get("era") or card["type"] == "policy":
            cards[id] = {"use": once, "bonus": once, "lasting": lasting}
    powers = {"use": once, "lasting": lasting}
    with_effects = {"effects": once}
    return content_with(
        {
            "cards": cards,
            "heroes": dict.fromkeys(built_in["heroes"], powers | {"bonus": once}),
            "monsters": dict.fromkeys(built_in["monsters"], powers | {"attack": once, "reward": once}),
            "terrains": {"forest": with_effects},
            "rites": dict.fromkeys(built_in["rites"], with_effects),
            "pavilions": dict.fromkeys(built_in["pavilions"], with_effects),
        }
    )
