"""Pavilions, as content describes them."""

from collections.abc import Callable, Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct

from monumental_gui.content import Glyph, Pictured
from monumental_gui.content.labels import Label, Labels
from monumental_gui.engine.words import Message, Text, message, message_in, sentence
from monumental_gui.games.monumental.core.cards import Card
from monumental_gui.games.monumental.core.menus import GAINS
from monumental_gui.games.monumental.core.vocabulary import Effect, clause
from monumental_gui.games.monumental.model.ids import Name
from monumental_gui.games.monumental.model.resources import Amounts, Bundle, Quantity, added, amount_of, words

PavilionId = str
Counted = Literal["production", "science", "military", "gold", "wonder", "knowledge", "resource"]

_PER: dict[Counted, Callable[[Text], Message]] = {
    "production": lambda gains: message("Yields {gains} per Production card in its line.", gains=gains),
    "science": lambda gains: message("Yields {gains} per Science card in its line.", gains=gains),
    "military": lambda gains: message("Yields {gains} per Military card in its line.", gains=gains),
    "gold": lambda gains: message("Yields {gains} per Gold card in its line.", gains=gains),
    "wonder": lambda gains: message("Yields {gains} per Wonder in its line.", gains=gains),
    "knowledge": lambda gains: message("Yields {gains} per Knowledge in its line.", gains=gains),
    "resource": lambda gains: message("Yields {gains} per kind of resource in its line.", gains=gains),
}


class PavilionNumbers(Struct, frozen=True, forbid_unknown_fields=True):
    # After so many idle turns a Pavilion is full, and gathers no more.
    turns_to_fill: Annotated[int, Meta(ge=1, le=9)]

    labels = Labels(
        message("Pavilions"),
        icon="mdi6.greenhouse",
        turns_to_fill=Label(
            message("Turns to fill"), message("After so many idle turns a Pavilion gathers no more.")
        ),
    )


class PerCard(Struct, frozen=True, forbid_unknown_fields=True):
    """What a Pavilion yields for each card of a kind in its line, or each resource that the line yields."""

    kind: Counted
    resources: Amounts

    labels = Labels(
        kind=Label(
            message("For each"),
            names={
                "production": message("Production card"),
                "science": message("Science card"),
                "military": message("Military card"),
                "gold": message("Gold card"),
                "wonder": message("Wonder"),
                "knowledge": message_in("one card", "Knowledge"),
                "resource": message("Kind of resource"),
            },
        ),
        resources=GAINS,
    )

    def count(self, cards: Sequence[Card]) -> int:
        if self.kind == "resource":
            return len({resource for card in cards for resource in card.yields})
        return sum(card.counts_as(self.kind) for card in cards)


class Pavilion(Pictured, frozen=True, kw_only=True):
    name: Name
    # In Gold.
    price: Quantity
    yields: Amounts = {}
    per: PerCard | None = None
    effects: Annotated[tuple[Effect, ...], Meta(max_length=8)] = ()
    # Gold, in each turn in which it does not fire.
    gathers: Annotated[int, Meta(ge=0, le=9)] = 1
    glyph: Glyph = "mdi6.greenhouse"

    labels = Labels(
        message("Pavilions"),
        add=message("Add a Pavilion"),
        icon="mdi6.greenhouse",
        price=Label(message("Price in Gold"), start=3),
        yields=Label(message("Yield"), message("Gained when it fires."), start={"production": 1}),
        per=Label(
            message("Yield for its line"),
            message("More for the cards of its row or column."),
            blank=message("Nothing more"),
        ),
        effects=Label(message("Effects"), message("Happen when it fires.")),
        gathers=Label(message("Gathers"), message("Gold in each turn in which it does not fire.")),
    )

    @property
    def source(self) -> str:
        """Its id among the ruleset's sources, where a card might have its own."""
        return f"pavilion:{self.id}"

    def yield_beside(self, cards: Sequence[Card]) -> Bundle:
        """With these cards in its line."""
        if self.per is None or not (times := self.per.count(cards)):
            return self.yields
        return added(self.yields, {kind: amount * times for kind, amount in self.per.resources.items()})

    def most_gathered(self, numbers: PavilionNumbers) -> int:
        return self.gathers * numbers.turns_to_fill

    def firing_text(self) -> tuple[Text, ...]:
        """What it does beyond its printed yield."""
        per = (_PER[self.per.kind](words(self.per.resources)),) if self.per else ()
        return (*per, sentence(clause(self.effects))) if self.effects else per

    def gathering_text(self, numbers: PavilionNumbers) -> Text:
        if not self.gathers:
            return ""
        return message(
            "Gathers {gold} in an idle turn, up to {most}.",
            gold=amount_of("gold", self.gathers),
            most=self.most_gathered(numbers),
        )
