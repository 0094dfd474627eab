"""Typed text, for whatever the other words cannot say. A person resolves it by hand."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct, field

from monumental_gui.content.labels import Label, Labels
from monumental_gui.engine.words import Text, message, sentence
from monumental_gui.games.monumental.actions.by_hand import ResolveByHand
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.core.inspecting import words_in
from monumental_gui.games.monumental.core.vocabulary import BaseAbility, BaseEffect, Effect, unfolded, word

Wording = Annotated[str, Meta(min_length=1, max_length=300)]

_LABELS = Labels(message("Type its text"), text=Label(message("Text")))


def _on_one_line(wording: str) -> str:
    """Where a card's lines end is no part of its text."""
    return " ".join(wording.split())


def _quoted(wording: str) -> Text:
    return message("“{text}” (by hand)", text=_on_one_line(wording))


@word
class ByHand(BaseEffect, frozen=True):
    """Do yourself what the `text` says: gain, pay, draw, archive, place or remove units."""

    wording: Wording = field(name="text")

    labels = _LABELS

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        return "" if game.has_city(seat) else message("A seat without a city does nothing by hand.")

    def run(self, game: Monumental, seat: int, source: str) -> None:
        game.push(ResolveByHand(seat, source, _on_one_line(self.wording), is_begun=False))

    def text(self) -> Text:
        return _quoted(self.wording)


@word
class RuleByHand(BaseAbility, frozen=True, tag="by_hand"):
    """While it is in force, you may apply the `text` yourself, as often in your turn as it says."""

    wording: Wording = field(name="text")

    labels = _LABELS

    def typed_rule(self) -> str:
        return _on_one_line(self.wording)

    def text(self) -> Text:
        return sentence(_quoted(self.wording))


def is_only_by_hand(effects: Sequence[Effect]) -> bool:
    """Whether typed text is all that they give, for whatever price."""
    gifts = [effect for effect in unfolded(effects) if not (effect.is_price or effect.parts())]
    return bool(gifts) and all(isinstance(effect, ByHand) for effect in gifts)


def has_typed_text(record: Struct) -> bool:
    return any(isinstance(one, ByHand | RuleByHand) for one in words_in(record))
