"""The abilities by which a Warlord gives its seat a mechanism for the whole game."""

from collections.abc import Iterator

from monumental_gui.content import Content, Problem
from monumental_gui.engine.words import Text
from monumental_gui.games.monumental.core.cards import Card
from monumental_gui.games.monumental.core.ruleset import Ruleset
from monumental_gui.games.monumental.core.vocabulary import Ability


def warlord_has(rules: Ruleset, seat: int, ability: Ability) -> bool:
    return ability in rules.cards[rules.civs[seat].warlord].lasting


def only_for_warlords(content: Content, ability: Ability, why: Text) -> Iterator[Problem]:
    for id, card in content.records("cards", Card).items():
        if card.type != "warlord" and ability in card.lasting:
            yield Problem("cards", id, "lasting", why)
