"""Whether a game can come to use a mechanism at all. One that cannot is spared its hooks."""

from functools import partial

import msgspec

from monumental_gui.content import Content
from monumental_gui.games.monumental.core.cards import Civilization
from monumental_gui.games.monumental.core.ruleset import Ruleset

# A record's section and id.
_Key = tuple[str, str]


def may_come_up(rules: Ruleset, *words: str) -> bool:
    """Whether any record has one of the words, but for those that only absent civilizations would bring."""
    # A challenge's position may hand anything to anybody.
    if rules.setup.challenge:
        return True
    users = rules.library.derived(("users", *words), partial(_users, rules.library, words))
    return not users <= _left_in_the_box(rules)


def _users(content: Content, words: tuple[str, ...]) -> set[_Key]:
    quoted = [msgspec.json.encode(word) for word in words]
    return {
        (section, id)
        for section, entries in content.data.items()
        for id, entry in entries.items()
        if any(map(msgspec.json.encode(entry).__contains__, quoted))
    }


def _left_in_the_box(rules: Ruleset) -> set[_Key]:
    civs = rules.library.records("civilizations", Civilization).values()
    absent = [civ for civ in civs if civ not in rules.civs]
    cards = {card for civ in absent for card in _cards_of(civ)}
    cards.difference_update(
        rules.numbers.starting_deck, rules.numbers.basic_piles, *map(_cards_of, rules.civs)
    )
    automa_cards = rules.library.data.get("automa_cards", {})
    own = [civ.id for civ in absent if automa_cards.get(civ.id, {}).get("kind") == "civilization"]
    return {("cards", id) for id in cards} | {("automa_cards", id) for id in own}


def _cards_of(civ: Civilization) -> tuple[str, ...]:
    return civ.warlord, civ.building, civ.knowledge, *civ.policies
