"""Ids in the content that name nothing, or the wrong thing."""

from collections.abc import Iterator, Mapping

from monumental_gui.content import Content, GameType, Problem
from monumental_gui.engine import unknown
from monumental_gui.games.monumental.core.cards import Card, CardType, Civilization, Era
from monumental_gui.games.monumental.model.numbers import Numbers
from monumental_gui.games.monumental.model.pieces import OUTPOST, SOLDIER, WARLORD, PieceKind


def broken_references(content: Content, game: GameType) -> Iterator[Problem]:
    cards, eras = content.records("cards", Card), content.records("eras", Era)
    for id, card in cards.items():
        if card.era and card.era not in eras:
            yield Problem("cards", id, "era", unknown("era", card.era, eras))
    for section, record, field, id, types in _named_cards(content):
        if problem := _misfit(cards, id, types):
            yield Problem(section, record, field, problem)
    options = [switch.id for switch in game.options]
    for id, era in eras.items():
        if era.option and era.option not in options:
            yield Problem("eras", id, "option", unknown("set-up option", era.option, options))
    for id in (SOLDIER, WARLORD, OUTPOST):
        if id not in content.records("pieces", PieceKind):
            yield Problem("pieces", id, "", "the rules need this piece, so it cannot be removed")


def _named_cards(content: Content) -> Iterator[tuple[str, str, str, str, tuple[CardType, ...]]]:
    """The section, record and field that name a card, its id, and the types that it may have."""
    numbers = content.numbers("rules", Numbers)
    for card in numbers.starting_deck:
        yield "rules", "", "starting_deck", card, ("building", "knowledge")
    for card in numbers.basic_piles:
        yield "rules", "", "basic_piles", card, ("building",)
    for id, civ in content.records("civilizations", Civilization).items():
        yield "civilizations", id, "warlord", civ.warlord, ("warlord",)
        yield "civilizations", id, "building", civ.building, ("building",)
        yield "civilizations", id, "knowledge", civ.knowledge, ("knowledge",)
        for card in dict.fromkeys(civ.policies):
            yield "civilizations", id, "policies", card, ("policy",)


def _misfit(cards: Mapping[str, Card], id: str, types: tuple[CardType, ...]) -> str:
    """Why the card cannot belong to a deck, a pile or a civilization; empty if it can."""
    if id not in cards:
        return unknown("card", id, cards)
    if cards[id].type not in types:
        return f"needs a card of type {' or '.join(map(repr, types))}, and {id!r} is a {cards[id].type}"
    if cards[id].era:
        return f"the card {id!r} has an era, so it is a Development card and cannot be here as well"
    return ""
