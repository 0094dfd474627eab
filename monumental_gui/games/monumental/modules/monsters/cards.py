"""Monsters, as content describes them."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from monumental_gui.engine.words import Text, message, paragraph
from monumental_gui.games.monumental.core.cards import Source
from monumental_gui.games.monumental.core.vocabulary import clause
from monumental_gui.games.monumental.effects.branching import Effects
from monumental_gui.games.monumental.model.resources import Amounts, Quantity, words

MonsterId = str
Space = Annotated[int, Meta(ge=1, le=9)]


class MonsterNumbers(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The `[monster_rules]` table."""

    # Of the Barbarians that a Monster's token looks like.
    strength: Annotated[int, Meta(ge=1, le=9)]
    arrival_culture: Quantity
    track_spaces: Space
    space_after_attack: Space
    points: Quantity
    # True in games of the first release.
    wonders_defend_emptied: bool = True


class Monster(Source, frozen=True, kw_only=True):
    """Its ruler is whoever controls its Province."""

    # The people who told of it, for its card.
    myth: Annotated[str, Meta(max_length=40)] = ""
    # It appears on the nearest Water, where it has no ruler.
    swims: bool = False
    # For whom its lasting rules are in force.
    binds: Literal["ruler", "everyone"] = "ruler"
    attack: Effects
    defeat: Amounts
    reward: Effects

    def rule_text(self) -> Text:
        """Empty if it has no lasting rule."""
        if not (rules := paragraph(super().text())):
            return ""
        if self.binds == "ruler":
            return message("Ruler: {rules}", rules=rules)
        return message("Everyone: {rules}", rules=rules)

    def attack_text(self) -> Text:
        return message("Attack: {effects}.", effects=clause(self.attack))

    def defeat_text(self) -> Text:
        return message(
            "Defeat: pay {resources} to {effects}.", resources=words(self.defeat), effects=clause(self.reward)
        )

    def text(self) -> tuple[Text, ...]:
        return tuple(filter(None, (self.rule_text(), self.attack_text(), self.defeat_text())))
