"""Abilities: they apply by themselves for as long as their source is in force."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from monumental_gui.content.labels import Label, Labels
from monumental_gui.engine import Step
from monumental_gui.engine.words import Text, message, tr
from monumental_gui.games.monumental.actions.defence import guard_of
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.core.menus import THEN
from monumental_gui.games.monumental.core.vocabulary import BaseAbility, Number, clause, resolving, word
from monumental_gui.games.monumental.effects.branching import Effects
from monumental_gui.games.monumental.effects.change_wording import (
    COST_NAMES,
    HALVED,
    NUMBER_NAMES,
    WHERE_NAMES,
    Changeable,
    Cost,
    Where,
    change_text,
)
from monumental_gui.games.monumental.model.triggers import DEEDS, Deed, DeedName

# The numbers that may change in some places only.
_LOCAL = ("conquest_cost", "conquest_units", "defence")


@word
class Change(BaseAbility, frozen=True):
    """Adds `by` to a `number`; for conquests and defence, only `where` says. Nothing falls below 1
    this way, except the toll for crossing Water."""

    number: Changeable
    by: Annotated[int, Meta(ge=-9, le=9)]
    where: Where | None = None

    labels = Labels(
        message("Change a cost or a number"),
        number=Label(message("What"), names=NUMBER_NAMES),
        by=Label(message("By"), start=-1),
        where=Label(
            message("Where"),
            when=lambda change: change["number"] in _LOCAL,
            names=WHERE_NAMES,
            blank=message("Everywhere"),
        ),
    )

    def __post_init__(self) -> None:
        if self.where and self.number not in _LOCAL:
            raise ValueError(tr("`where` goes only with conquest_cost, conquest_units and defence."))

    def changes(self) -> Number:
        return self.number

    def rank(self) -> int:
        # Discounts come last, so that none is lost to the floor of 1.
        return 1 if self.by < 0 else 0

    def change(self, game: Monumental, seat: int, value: int, subject: str) -> int:
        if self.where and not _is(game, subject, self.where):
            return value
        return max(value + self.by, 0 if self.number == "water_toll" else min(value, 1))

    def text(self) -> Text:
        return change_text(self.number, self.by, self.where)


def _is(game: Monumental, tile: str, where: Where) -> bool:
    match where:
        case "barbarians":
            return guard_of(game, tile) == "barbarian"
        case "free_towns":
            return guard_of(game, tile) == "free_town"
        case "opponents":
            return tile in game.state.owners
        case "coast":
            return tile in game.rules.board.coast
        case "rough":
            return game.rules.board.values[tile] > 1


@word
class Halve(BaseAbility, frozen=True):
    """Halves a cost, rounding up, before anything else changes it."""

    number: Cost

    labels = Labels(message("Halve a cost"), number=Label(message("What"), names=COST_NAMES))

    def changes(self) -> Number:
        return self.number

    def rank(self) -> int:
        return -1

    def change(self, game: Monumental, seat: int, value: int, subject: str) -> int:
        return (value + 1) // 2

    def text(self) -> Text:
        return HALVED[self.number]


@word
class BothRewards(BaseAbility, frozen=True):
    """A beaten Barbarian gives its Gold and its resources."""

    labels = Labels(message("Take both rewards of Barbarians"))

    def changes(self) -> Number:
        return "barbarian_rewards"

    def change(self, game: Monumental, seat: int, value: int, subject: str) -> int:
        return 2

    def text(self) -> Text:
        return message("Take both rewards of beaten Barbarians.")


@word
class When(BaseAbility, frozen=True):
    """The `effects` happen each time that you do the `deed`."""

    deed: DeedName
    effects: Effects

    labels = Labels(message("Whenever you do something"), deed=Label(message("When you")), effects=THEN)

    def reacts_to(self) -> str:
        return self.deed

    def react(self, game: Monumental, deed: Deed, source: str) -> Sequence[Step]:
        return resolving(deed.seat, source, self.effects) if deed.name == self.deed else ()

    def text(self) -> Text:
        # Translators: "When you build an Outpost, gain 1 Gold."
        return message("When you {deed}, {effects}.", deed=DEEDS[self.deed], effects=clause(self.effects))
