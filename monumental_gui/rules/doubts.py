"""What can be played, but is hardly what the author of a pack meant."""

from collections.abc import Iterator

from monumental_gui.content import Content, Fault
from monumental_gui.content.glyphs import icon_names, is_unknown_icon
from monumental_gui.engine import did_you_mean
from monumental_gui.rules.cards import Card, Civilization
from monumental_gui.rules.numbers import Numbers

_IF_MEANT = "If that is meant, write 0."


def doubts(content: Content) -> Iterator[Fault]:
    yield from _cards(content)
    for id, given in content.data["tokens"].items():
        if not given.keys() & {"gold", "culture", "resources"}:
            yield Fault("tokens", id, "", "it names no reward, so beating it gives nothing")


def _cards(content: Content) -> Iterator[Fault]:
    numbers = content.numbers("rules", Numbers)
    named = {*numbers.starting_deck, *numbers.basic_piles}
    for civ in content.records("civilizations", Civilization).values():
        named.update((civ.warlord, civ.building, civ.knowledge, *civ.policies))
    for id, card in content.records("cards", Card).items():
        given = content.data["cards"][id]
        if not card.era and id not in named:
            problem = "it never comes into play: it has no `era`, and no deck, pile or civilization names it"
            yield Fault("cards", id, "", problem)
        if (card.era or id in numbers.basic_piles) and "cost" not in given:
            yield Fault("cards", id, "cost", f"it is left out, so taking the card is free. {_IF_MEANT}")
        if card.type == "wonder" and "second_stage" not in given:
            problem = f"it is left out, so completing the Wonder is free. {_IF_MEANT}"
            yield Fault("cards", id, "second_stage", problem)
        if card.type == "building" and card.era and not (card.yields or card.text()):
            yield Fault("cards", id, "", "it does nothing: it has no `yields` and no effect")
        if is_unknown_icon(card.glyph):
            hint = did_you_mean(card.glyph, icon_names())
            yield Fault(
                "cards", id, "glyph", f"there is no icon {card.glyph!r}, so a stand-in is shown.{hint}"
            )
