"""The automa's cards and numbers, as content describes them."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from monumental_gui.content import Pictured
from monumental_gui.games.monumental.core.cards import Source, Specialty
from monumental_gui.games.monumental.core.ruleset import Ruleset
from monumental_gui.games.monumental.core.vocabulary import Effect
from monumental_gui.games.monumental.model.ids import Name
from monumental_gui.games.monumental.model.resources import Positive, Quantity

CARDS = "automa_cards"
NUMBERS = "automa"
# The set-up option. The catalog has its words, which name other modules.
BOLD = "bold-automa"

Drawing = Literal["draw", "seek_technology", "draw_plain_twice", "draw_special"]
ActionId = Literal[
    "building_cheapest",
    "building_dearest",
    "knowledge_cheapest",
    "knowledge_dearest",
    "knowledge_all",
    "wonder",
    "policy",
    "policy_and_gold",
    "gold",
    "coastal_gold",
    "conquer_cheapest",
    "conquer_dearest",
    "conquer_three",
    "explore_1",
    "explore_2",
    "explore_3",
    "shuffle",
    Drawing,
    "keep_economic",
    "add_to_nexus",
    "play_nexus",
    "effects",
]
CardKind = Literal["action", "advanced", "civilization", "edict"]


class CardLine(Struct, frozen=True, forbid_unknown_fields=True):
    """One action of a card. `catch_up` stands for one of three others."""

    do: Literal[ActionId, "catch_up"]
    # In Gold.
    price: Quantity = 0
    # Of the action `effects`, in the words of any other card.
    effects: Annotated[tuple[Effect, ...], Meta(max_length=8)] = ()


CardLines = Annotated[tuple[CardLine, ...], Meta(max_length=8)]


class ActionCard(Pictured, frozen=True, kw_only=True):
    name: Name
    kind: CardKind = "action"
    plain: CardLines = ()
    # Only an automa of this specialty carries out the `special` lines.
    specialty: Specialty | None = None
    special: CardLines = ()
    # Of an Edict: the lowest level that has it, and the rounds in which it is played.
    level: Quantity = 0
    rounds: tuple[Positive, ...] = ()
    # The set-up option without which it is left out.
    option: Literal["", "bold-automa"] = ""

    @property
    def lines(self) -> tuple[CardLine, ...]:
        return self.plain + self.special

    def has_action_for(self, specialty: Specialty) -> bool:
        return self.specialty == specialty and bool(self.special)

    @property
    def source(self) -> str:
        """Its id among the ruleset's sources, where its effects look up their card's name."""
        return f"automa:{self.id}"


class AutomaNumbers(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    cards_per_turn: Annotated[int, Meta(ge=1, le=9)]
    # For an action that cannot be carried out.
    consolation_gold: Quantity
    # For the action `gold`.
    action_gold: Quantity
    gold_per_policy: Quantity
    gold_per_culture: Quantity
    gold_per_coast: Quantity
    production_tokens_per_gold: Positive
    gold_per_point: Positive
    # Once it has drawn so many, no action draws another: a pack's cards cannot make a turn endless.
    most_cards_per_turn: Positive


def action_cards(rules: Ruleset) -> dict[str, ActionCard]:
    return rules.library.records(CARDS, ActionCard)


def sources(rules: Ruleset) -> dict[str, Source]:
    with_effects = (card for card in action_cards(rules).values() if any(line.effects for line in card.lines))
    return {card.source: Source(id=card.source, name=card.name) for card in with_effects}


def cards_of_kind(rules: Ruleset, kind: CardKind) -> list[str]:
    """Those that this game is played with."""
    options = ("", *rules.setup.options)
    return [id for id, card in action_cards(rules).items() if card.kind == kind and card.option in options]


def edicts(rules: Ruleset, seat: int) -> list[ActionCard]:
    """Those that lie face up beside its deck, lowest level first."""
    level = rules.setup.seats[seat].level
    every = (action_cards(rules)[id] for id in cards_of_kind(rules, "edict"))
    held = (card for card in every if card.level <= level)
    return sorted(held, key=lambda card: card.level)


def numbers(rules: Ruleset) -> AutomaNumbers:
    return rules.library.numbers(NUMBERS, AutomaNumbers)
