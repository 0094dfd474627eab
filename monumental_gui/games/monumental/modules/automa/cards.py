"""The automa's cards and numbers, as content describes them."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from monumental_gui.content import Pictured
from monumental_gui.content.labels import Label, Labels
from monumental_gui.engine.words import Message, message, message_in
from monumental_gui.games.monumental.core.cards import SPECIALTIES, Source, Specialty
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


# But for those that name an amount of Gold.
ACTIONS: dict[str, Message] = {
    "building_cheapest": message("take the cheapest Building"),
    "building_dearest": message("take the dearest Building"),
    "knowledge_cheapest": message("take the cheapest Knowledge"),
    "knowledge_dearest": message("take the dearest Knowledge"),
    "knowledge_all": message("take all Knowledge in the display"),
    "wonder": message("start or complete a Wonder"),
    "policy": message("develop a Policy"),
    "conquer_cheapest": message("conquer the weakest Province"),
    "conquer_dearest": message("conquer the strongest Province"),
    "conquer_three": message("conquer the strongest Province three times"),
    "explore_1": message("move both Explorers 1 step"),
    "explore_2": message("move both Explorers 2 steps"),
    "explore_3": message("move both Explorers 3 steps"),
    "shuffle": message("shuffle all its cards"),
    "draw": message("draw another card"),
    "seek_technology": message("draw until a card is Technological, and play it"),
    "draw_plain_twice": message("draw a card, and play its plain actions twice"),
    "draw_special": message("draw a card, and play only its specialized actions"),
    "keep_economic": message("reveal the next card: discard it if it is Economic, or else remove it"),
    "add_to_nexus": message("put the next card into its Nexus"),
    "play_nexus": message("carry out every card in its Nexus, oldest first"),
    "catch_up": message(
        "conquer if behind in Provinces, or develop a Policy if behind in those, or draw a card"
    ),
}


class CardLine(Struct, frozen=True, forbid_unknown_fields=True):
    """One action of a card. `catch_up` stands for one of three others."""

    do: Literal[ActionId, "catch_up"]
    # In Gold.
    price: Quantity = 0
    # Of the action `effects`, in the words of any other card.
    effects: Annotated[tuple[Effect, ...], Meta(max_length=8)] = ()

    labels = Labels(
        do=Label(
            message("Action"),
            names={
                "gold": message("gain Gold"),
                "coastal_gold": message("gain Gold per coastal Province"),
                "policy_and_gold": message("develop a Policy, then gain Gold per Policy"),
                **ACTIONS,
                "catch_up": message("catch up in Provinces or Policies, or draw a card"),
                "effects": message("carry out effects"),
            },
        ),
        price=Label(message("Price in Gold")),
        effects=Label(
            message("Effects"),
            when=lambda line: line["do"] == "effects",
            start=[{"do": "gain", "resources": {"gold": 1}}],
            admits=lambda effect: not effect.needs_city,
        ),
    )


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

    labels = Labels(
        message("The automa's cards"),
        add=message("Add a card"),
        icon="mdi6.robot",
        summary=("kind", "specialty"),
        shares_ids_with="civilizations",
        kind=Label(
            message("Kind"),
            message("A civilization's card must be added under that civilization's name."),
            names={
                "action": message("Action card"),
                "advanced": message("Advanced card"),
                "civilization": message("Civilization card"),
                "edict": message("Edict"),
            },
        ),
        level=Label(
            message("Level"),
            message("An automa of this level or above plays it."),
            when=lambda card: card["kind"] == "edict",
            start=5,
            allowed=range(5, 9),
        ),
        rounds=Label(
            message("Rounds"),
            message("It is played in each of these."),
            when=lambda card: card["kind"] == "edict",
            start=[1],
        ),
        plain=Label(message("Actions"), message("Every automa carries them out."), start=[{"do": "gold"}]),
        specialty=Label(message("Specialty"), names=SPECIALTIES, blank=message("No specialty")),
        special=Label(
            message("Special actions"),
            message("Only for an automa of that specialty."),
            when=lambda card: card["specialty"],
        ),
        option=Label(
            message_in("in which games", "Played"),
            names={"": message("In every game"), BOLD: message("Only with the bold automa")},
        ),
    )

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

    labels = Labels(
        message("The automa"),
        icon="mdi6.robot",
        cards_per_turn=Label(message("Cards per turn")),
        most_cards_per_turn=Label(
            message("Most cards per turn"), message("After so many, no action draws another.")
        ),
        consolation_gold=Label(
            message("Consolation"), message("Gold for an action that it cannot carry out.")
        ),
        action_gold=Label(message("Gold"), message("For the action that gains Gold.")),
        gold_per_policy=Label(
            message("Gold per Policy"), message("For the action that gains Gold per Policy.")
        ),
        gold_per_coast=Label(
            message("Gold per coast"), message("For the action that gains Gold per coastal Province.")
        ),
        gold_per_culture=Label(
            message("Gold per Culture"), message("It gains this in place of each Culture.")
        ),
        production_tokens_per_gold=Label(
            message("Tokens per Gold"), message("It trades so many Production tokens for a Gold.")
        ),
        gold_per_point=Label(message("Gold per point"), message("So much Gold scores a point at the end.")),
    )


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
