"""Ids in the content that name nothing, or the wrong thing."""

from collections.abc import Iterator, Mapping

from monumental_gui.content import Content, GameType, Problem
from monumental_gui.engine.errors import Quoted, Term, why_unknown
from monumental_gui.engine.words import Text, message, one_of
from monumental_gui.games.monumental.core.cards import TYPE_NAMES, Card, CardType, Civilization, Era
from monumental_gui.games.monumental.model.numbers import Numbers
from monumental_gui.games.monumental.model.pieces import OUTPOST, SOLDIER, WARLORD, PieceKind


def broken_references(content: Content, game: GameType) -> Iterator[Problem]:
    cards = content.records("cards", Card)
    eras = content.records("eras", Era)
    for id, card in cards.items():
        if card.era and card.era not in eras:
            yield Problem("cards", id, "era", why_unknown(message("Unknown era {name}."), card.era, eras))
    for section, record, field, id, types in _named_cards(content):
        if problem := _why_unfit(cards, id, types):
            yield Problem(section, record, field, problem)
    options = [switch.id for switch in game.options]
    for id, era in eras.items():
        if era.option and era.option not in options:
            yield Problem(
                "eras",
                id,
                "option",
                why_unknown(message("Unknown set-up option {name}."), era.option, options),
            )
    for id in (SOLDIER, WARLORD, OUTPOST):
        if id not in content.records("pieces", PieceKind):
            yield Problem("pieces", id, "", message("The rules need this piece, so it cannot be removed."))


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


def _why_unfit(cards: Mapping[str, Card], id: str, types: tuple[CardType, ...]) -> Text:
    """Why the card cannot belong to a deck, a pile or a civilization; empty if it can."""
    if id not in cards:
        return why_unknown(message("Unknown card {name}."), id, cards)
    if cards[id].type not in types:
        return message(
            "Needs a card of type {types}, and {card} is a {type}.",
            types=Term(one_of(map(repr, types)), one_of(TYPE_NAMES[kind] for kind in types)),
            card=Quoted(id),
            type=Term(cards[id].type, TYPE_NAMES[cards[id].type]),
        )
    if cards[id].era:
        return message(
            "The card {card} has an era, so it is a Development card and cannot be here as well.",
            card=Quoted(id),
        )
    return ""
