"""Monsters, as content describes them."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from monumental_gui.content.labels import Label, Labels, labels_of
from monumental_gui.engine.words import Text, message, paragraph
from monumental_gui.games.monumental.core.cards import Source
from monumental_gui.games.monumental.core.vocabulary import clause
from monumental_gui.games.monumental.effects.branching import Effects
from monumental_gui.games.monumental.model.resources import Amounts, Quantity, words

MonsterId = str
Space = Annotated[int, Meta(ge=1, le=9)]


# The Workshop's group of the words that Attacks are written in.
ATTACKS = message("Attacks")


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

    labels = Labels(
        message("Monsters"),
        icon="mdi6.paw",
        strength=Label(message("Strength"), message("That of the Barbarians among which Monsters hide.")),
        arrival_culture=Label(message("Culture"), message("For the seat that wakes one.")),
        track_spaces=Label(message("Length of the track"), message("A Monster attacks at its end.")),
        space_after_attack=Label(message("After an Attack"), message("The space to which its marker goes.")),
        points=Label(message("Points"), message("For each Monster defeated.")),
        wonders_defend_emptied=Label(
            message("Wonders defend"),
            message("A Wonder still defends a Province that a Monster has emptied."),
        ),
    )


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

    labels = Labels(
        message("Monsters"),
        add=message("Add a Monster"),
        icon="mdi6.paw",
        summary=("myth",),
        myth=Label(message("Myth"), message("The people who told of it.")),
        swims=Label(message("Swims"), message("It appears on the nearest Water.")),
        attack=Label(
            message("Attack"),
            start=[{"do": "destroy_units"}],
            admits=lambda effect: labels_of(effect).group == ATTACKS,
        ),
        defeat=Label(message("To defeat it"), message("What that costs."), start={"military": 3}),
        reward=Label(
            message("Reward"),
            message("For the seat that defeats it."),
            start=[{"do": "gain", "resources": {"gold": 3}}],
        ),
        binds=Label(
            message("Binds"),
            message("Those to whom its effects and abilities apply."),
            names={"ruler": message("Its ruler"), "everyone": message("Everyone")},
        ),
    )

    def rule_text(self) -> Text:
        """Empty if it has no lasting rule."""
        if not (rules := paragraph(super().text())):
            return ""
        if self.binds == "ruler":
            # Translators: whole sentences, for whoever holds the Province of a Monster.
            return message("Ruler: {rules}", rules=rules)
        return message("Everyone: {rules}", rules=rules)

    def attack_text(self) -> Text:
        return message("Attack: {effects}.", effects=clause(self.attack))

    def defeat_text(self) -> Text:
        # Translators: "Defeat: pay 3 Military to gain 2 Culture."
        return message(
            "Defeat: pay {resources} to {effects}.", resources=words(self.defeat), effects=clause(self.reward)
        )

    def text(self) -> tuple[Text, ...]:
        return tuple(filter(None, (self.rule_text(), self.attack_text(), self.defeat_text())))
