"""What can be played, but is hardly what the author of a pack meant."""

from collections.abc import Iterator

from monumental_gui.content import Content, Problem
from monumental_gui.content.glyphs import icon_names, is_unknown_icon
from monumental_gui.engine.errors import Quoted, suggestion
from monumental_gui.engine.words import message, paragraph, plural
from monumental_gui.games.monumental.core.cards import Card, Civilization, Era
from monumental_gui.games.monumental.model.numbers import Numbers
from monumental_gui.games.monumental.validation.errors import cards_in_every_game


def warnings(content: Content) -> Iterator[Problem]:
    yield from _cards(content)
    yield from _short_deck(content)
    for id, given in content.data["tokens"].items():
        if not given.keys() & {"gold", "culture", "resources"}:
            yield Problem("tokens", id, "", message("It names no reward, so beating it gives nothing."))


def _short_deck(content: Content) -> Iterator[Problem]:
    numbers = content.numbers("rules", Numbers)
    if not numbers.deck_adapts:
        return
    eras = content.records("eras", Era)
    usual = sum(sum(era.cards.values()) for era in eras.values() if not era.option)
    there = cards_in_every_game(eras, content.records("cards", Card))
    if numbers.display_size <= there < usual:
        problem = plural(
            "The game will be short: its deck has {n} card, and the usual one has {usual}.",
            "The game will be short: its deck has {n} cards, and the usual one has {usual}.",
            there,
            usual=usual,
        )
        yield Problem("cards", "", "", problem)


def _draws(era: Era, kind: str) -> bool:
    return any(
        count
        for counts in (era.cards, era.cards_for_five)
        for drawn, count in counts.items()
        if drawn == kind
    )


def _cards(content: Content) -> Iterator[Problem]:
    numbers = content.numbers("rules", Numbers)
    named = {*numbers.starting_deck, *numbers.basic_piles}
    for civ in content.records("civilizations", Civilization).values():
        named.update((civ.warlord, civ.building, civ.knowledge, *civ.policies))
    eras = content.records("eras", Era)
    for id, card in content.records("cards", Card).items():
        given = content.data["cards"][id]
        if not card.era and id not in named:
            problem = message(
                "It never comes into play: it has no era, and no deck, pile or civilization names it."
            )
            yield Problem("cards", id, "", problem)
        if card.era and not (numbers.deck_adapts or _draws(eras[card.era], card.type)):
            problem = message("It never comes into play: no card of its type is drawn for that era.")
            yield Problem("cards", id, "era", problem)
        if (card.era or id in numbers.basic_piles) and "cost" not in given:
            yield Problem(
                "cards",
                id,
                "cost",
                message("It is left out, so taking the card is free. If that is meant, write 0."),
            )
        if card.type == "wonder" and "second_stage" not in given:
            problem = message("It is left out, so completing the Wonder is free. If that is meant, write 0.")
            yield Problem("cards", id, "second_stage", problem)
        if card.type == "building" and card.era and not (card.yields or card.text()):
            yield Problem("cards", id, "", message("It does nothing: it has no yield and no effect."))
        if is_unknown_icon(card.glyph):
            problem = message("There is no icon {glyph}, so a stand-in is shown.", glyph=Quoted(card.glyph))
            yield Problem("cards", id, "glyph", paragraph([problem, suggestion(card.glyph, icon_names())]))
