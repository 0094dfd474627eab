"""Whether a game can come to use a mechanism at all. One that cannot is spared its hooks."""

from collections.abc import Callable
from functools import partial

from monumental_gui import catalog
from monumental_gui.content import Record
from monumental_gui.games.monumental.core.cards import Civilization
from monumental_gui.games.monumental.core.inspecting import resources_in, words_in
from monumental_gui.games.monumental.core.ruleset import Ruleset
from monumental_gui.games.monumental.core.vocabulary import Ability, Effect
from monumental_gui.games.monumental.model.resources import Resource

# A record's section and id.
_Key = tuple[str, str]


def word_may_come_up(rules: Ruleset, *kinds: type[Effect | Ability]) -> bool:
    return _may_come_up(rules, kinds, lambda record: any(isinstance(one, kinds) for one in words_in(record)))


def resource_may_come_up(rules: Ruleset, resource: Resource) -> bool:
    return _may_come_up(rules, resource, lambda record: resource in resources_in(record))


def _may_come_up(rules: Ruleset, wanted: object, has_it: Callable[[Record], bool]) -> bool:
    """Whether any record has it, but for those that only absent civilizations would bring."""
    # A challenge's position may hand anything to anybody.
    if rules.setup.challenge:
        return True
    # Games with other modules may share this content.
    question = ("users", wanted, *rules.setup.modules)
    users = rules.library.derived(question, partial(_users, rules, has_it))
    return not users <= _left_in_the_box(rules)


def _users(rules: Ruleset, has_it: Callable[[Record], bool]) -> set[_Key]:
    setup = rules.setup
    parts = [part for part in catalog.parts_of(setup.game) if part.id in (setup.game, *setup.modules)]
    return {
        (section, record.id)
        for part in parts
        for section, kind in part.sections.items()
        if issubclass(kind, Record)
        for record in rules.library.records(section, kind).values()
        if has_it(record)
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
