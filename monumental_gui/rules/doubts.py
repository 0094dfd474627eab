"""What can be played, but is hardly what the author of a pack meant."""

from collections.abc import Iterator

from monumental_gui.content import Content, Fault
from monumental_gui.content.glyphs import icon_names, is_unknown_icon
from monumental_gui.engine import did_you_mean
from monumental_gui.rules.cards import Card, Civilization
from monumental_gui.rules.numbers import Numbers


def doubts(content: Content) -> Iterator[Fault]:
    numbers = content.numbers("rules", Numbers)
    named = {*numbers.starting_deck, *numbers.basic_piles}
    for civ in content.records("civilizations", Civilization).values():
        named.update((civ.warlord, civ.building, civ.knowledge, *civ.policies))
    for id, card in content.records("cards", Card).items():
        if not card.era and id not in named:
            problem = "it never comes into play: it has no `era`, and no deck, pile or civilization names it"
            yield Fault("cards", id, "", problem)
        if is_unknown_icon(card.glyph):
            hint = did_you_mean(card.glyph, icon_names())
            yield Fault(
                "cards", id, "glyph", f"there is no icon {card.glyph!r}, so a stand-in is shown.{hint}"
            )
