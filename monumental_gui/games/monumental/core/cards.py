"""Cards, eras and civilizations, as content describes them."""

from typing import Literal

from monumental_gui.content import Glyph, Id, Pictured, Record
from monumental_gui.engine.words import Message, Text, message, sentence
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


class Source(Pictured, frozen=True, kw_only=True):
    """Anything that gives a seat powers while it is in force."""

    name: Name
    # May be used once a turn.
    use: tuple[Effect, ...] = ()
    lasting: tuple[Ability, ...] = ()

    def text(self) -> tuple[Text, ...]:
        """What it does, a paragraph to an effect."""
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


class Civilization(Pictured, frozen=True, kw_only=True):
    name: Name
    specialty: Specialty
    warlord: CardId
    building: CardId
    knowledge: CardId
    policies: tuple[CardId, ...]
    # How it plays, for the set-up screen.
    blurb: str = ""
