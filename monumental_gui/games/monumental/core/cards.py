"""Cards, eras and civilizations, as content describes them."""

from typing import Literal

from monumental_gui.content import Glyph, Id, Pictured, Record
from monumental_gui.content.labels import Label, Labels, Values
from monumental_gui.engine.words import Message, Text, message, message_in, sentence
from monumental_gui.games.monumental.core.vocabulary import Ability, Effect, clause
from monumental_gui.games.monumental.model.ids import CardId, Name
from monumental_gui.games.monumental.model.resources import Amounts, Quantity

DevelopmentType = Literal["wonder", "building", "knowledge"]
CardType = Literal[DevelopmentType, "policy", "warlord"]
Specialty = Literal["aggressive", "architectural", "cultural", "economic", "technological"]

DEVELOPMENT_TYPES: tuple[DevelopmentType, ...] = ("wonder", "building", "knowledge")
# By type of card: where its pictures are in `assets/art`.
ART_FOLDERS = {"building": "buildings", "knowledge": "knowledge", "wonder": "wonders", "policy": "policies"}
SPECIALTIES: dict[Specialty, Message] = {
    "aggressive": message("Aggressive"),
    "architectural": message("Architectural"),
    "cultural": message("Cultural"),
    "economic": message("Economic"),
    "technological": message("Technological"),
}

TYPE_NAMES: dict[CardType, Message] = {
    "building": message("Building"),
    "knowledge": message_in("one card", "Knowledge"),
    "wonder": message("Wonder"),
    "policy": message("Policy"),
    "warlord": message("Warlord"),
}
DEVELOPMENT_NAMES = {kind: name for kind, name in TYPE_NAMES.items() if kind in DEVELOPMENT_TYPES}


def _lies_in_a_city(card: Values) -> bool:
    return card["type"] in DEVELOPMENT_TYPES


def _own_card(title: Text, kind: CardType) -> Label:
    hint = message("Any card of this type that has no era.")
    return Label(title, hint, refers_to="cards", among=lambda card: card["type"] == kind and not card["era"])


class Source(Pictured, frozen=True, kw_only=True):
    """Anything that gives a seat powers while it is in force."""

    name: Name
    # May be used once a turn.
    use: tuple[Effect, ...] = ()
    lasting: tuple[Ability, ...] = ()

    labels = Labels(
        use=Label(message("Effects"), message("May be used once a turn, in this order.")),
        lasting=Label(message("Abilities"), message("Apply by themselves while it is in force.")),
    )

    def text(self) -> tuple[Text, ...]:
        """What it does, a paragraph to an effect."""
        # Translators: effects are instructions, such as "gain 1 Gold, then place an Outpost".
        once = (message("Once a turn, {effects}.", effects=clause(self.use)),) if self.use else ()
        return (*(ability.text() for ability in self.lasting), *once)


class Card(Source, frozen=True, kw_only=True):
    type: CardType
    # A card with an era is a Development card.
    era: Id = ""
    # In Science for Knowledge, otherwise in Production. A Wonder's first stage.
    cost: Quantity = 0
    second_stage: Quantity = 0
    yields: Amounts = {}
    # Fires when a Wonder is completed, a Policy developed, or any other card acquired.
    bonus: tuple[Effect, ...] = ()
    glyph: Glyph = "mdi6.star-four-points"

    labels = Labels(
        message("Cards"),
        add=message("Add a card"),
        icon="mdi6.cards",
        summary=("type", "era"),
        type=Label(message("Type"), names=TYPE_NAMES, start="building"),
        era=Label(
            message("Era"),
            when=_lies_in_a_city,
            refers_to="eras",
            start="classical",
            blank=message("None: for a deck, pile or civilization"),
        ),
        cost=Label(
            message("Cost"),
            message("In Science for Knowledge, otherwise in Production."),
            when=_lies_in_a_city,
            start=2,
        ),
        second_stage=Label(
            message("Second stage"),
            message("The Production that completes the Wonder."),
            when=lambda card: card["type"] == "wonder",
            start=3,
        ),
        yields=Label(
            message("Yield"),
            message("Gained when it is activated."),
            when=_lies_in_a_city,
            start={"production": 1},
        ),
        use=Source.labels.fields["use"],
        lasting=Source.labels.fields["lasting"],
        bonus=Label(
            message("Bonus"),
            message("Happens once, when it is acquired, built or developed."),
            when=lambda card: card["type"] != "warlord",
        ),
    )

    def counts_as(self, kind: str) -> bool:
        """`kind` is a type of card, or a resource: a "Science card" is one that yields Science."""
        return kind == self.type or kind in self.yields

    def text(self, *, with_bonus: bool = True) -> tuple[Text, ...]:
        bonus = (self._bonus_text(),) if self.bonus and with_bonus else ()
        if self.type in ("policy", "warlord"):
            return (*super().text(), *bonus)
        use = (sentence(clause(self.use)),) if self.use else ()
        return (*use, *(ability.text() for ability in self.lasting), *bonus)

    def _bonus_text(self) -> Message:
        effects = clause(self.bonus)
        if self.type == "wonder":
            return message("When built: {effects}.", effects=effects)
        if self.type == "policy":
            return message("Bonus: {effects}.", effects=effects)
        return message("At once: {effects}.", effects=effects)


class Era(Record, frozen=True, kw_only=True):
    unique_field = "order"

    name: Name
    numeral: Name
    order: int
    # The set-up option without which it is left out.
    option: Id = ""
    cards: dict[DevelopmentType, Quantity]
    cards_for_five: dict[DevelopmentType, Quantity]

    labels = Labels(
        message("Eras"),
        add=message("Add an era"),
        icon="mdi6.timer-sand",
        summary=("order",),
        numeral=Label(message("Numeral"), message("Shown on its cards."), start="V"),
        order=Label(message("Order"), message("The era with the lower number comes first.")),
        option=Label(
            message_in("in which games", "Played"),
            blank=message("In every game"),
            names={"renaissance": message("Only with the Renaissance")},
        ),
        cards=Label(
            message("Cards in the deck"),
            message("So many are drawn, with up to four seats."),
            names=DEVELOPMENT_NAMES,
            start={},
        ),
        cards_for_five=Label(message("With five seats"), names=DEVELOPMENT_NAMES, start={}),
    )


class Civilization(Pictured, frozen=True, kw_only=True):
    name: Name
    specialty: Specialty
    warlord: CardId
    building: CardId
    knowledge: CardId
    policies: tuple[CardId, ...]
    # How it plays, for the set-up screen.
    blurb: str = ""

    labels = Labels(
        message("Civilizations"),
        add=message("Add a civilization"),
        icon="mdi6.flag",
        summary=("specialty",),
        specialty=Label(
            message("Specialty"), message("How it plays when a deck of cards runs it."), names=SPECIALTIES
        ),
        warlord=_own_card(message("Warlord"), "warlord"),
        building=_own_card(message("Building"), "building"),
        knowledge=_own_card(message_in("one card", "Knowledge"), "knowledge"),
        policies=_own_card(message("Policies"), "policy"),
    )
