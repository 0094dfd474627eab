"""Abilities: they apply by themselves for as long as their source is in force."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta

from monumental_gui.engine import Step
from monumental_gui.games.monumental.actions.defence import guard_of
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.core.vocabulary import Lasting, Number, clause, resolving, sentence, word
from monumental_gui.games.monumental.effects.branching import Effects
from monumental_gui.games.monumental.model.triggers import DEEDS, Deed, DeedName

Cost = Literal["building_cost", "knowledge_cost", "wonder_cost", "policy_cost", "progress_cost"]
Changeable = Literal[
    Cost, "conquest_cost", "conquest_units", "water_toll", "explorer_cost", "outpost_soldiers", "defence"
]
Where = Literal["barbarians", "free_towns", "opponents", "coast", "rough"]

_COSTS: dict[Changeable, str] = {
    "building_cost": "Buildings cost",
    "knowledge_cost": "Knowledge costs",
    "wonder_cost": "Wonder stages cost",
    "policy_cost": "Policies cost",
    "progress_cost": "scientific progress costs",
    "water_toll": "crossing Water costs",
    "explorer_cost": "an Explorer's move costs",
}
_WHERE: dict[Where, str] = {
    "barbarians": " against Barbarians",
    "free_towns": " against Free Towns",
    "opponents": " against opponents",
    "coast": " on the coast",
    "rough": " on terrain 2+",
}


@word
class Change(Lasting, frozen=True):
    """Adds `by` to a `number`; for conquests and defence, only `where` says. Nothing falls below 1
    this way, except the toll for crossing Water."""

    number: Changeable
    by: Annotated[int, Meta(ge=-9, le=9)]
    where: Where | None = None

    def __post_init__(self) -> None:
        if self.where and self.number not in ("conquest_cost", "conquest_units", "defence"):
            raise ValueError("`where` goes only with conquest_cost, conquest_units and defence")

    def changes(self) -> Number:
        return self.number

    def rank(self) -> int:
        # Discounts come last, so that none is lost to the floor of 1.
        return int(self.by < 0)

    def change(self, game: Monumental, seat: int, value: int, subject: str) -> int:
        if self.where and not _is(game, subject, self.where):
            return value
        return max(value + self.by, 0 if self.number == "water_toll" else min(value, 1))

    def text(self) -> str:
        size, where = abs(self.by), _WHERE[self.where] if self.where else ""
        price = f"{size} {'less' if self.by < 0 else 'more'}"
        count = f"{size} {'fewer' if self.by < 0 else 'more'}"
        plural = "s" if size > 1 else ""
        phrases: dict[Changeable, str] = {
            "conquest_cost": f"conquests{where} cost {price}",
            "conquest_units": f"conquests{where} need {count} unit{plural}",
            "outpost_soldiers": f"Outposts need {count} Soldier{plural}",
            "defence": f"your Provinces{where} have {self.by:+} defence",
        }
        return sentence(phrases.get(self.number) or f"{_COSTS[self.number]} {price}")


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
class Halve(Lasting, frozen=True):
    """Halves a cost, rounding up, before anything else changes it."""

    number: Cost

    def changes(self) -> Number:
        return self.number

    def rank(self) -> int:
        return -1

    def change(self, game: Monumental, seat: int, value: int, subject: str) -> int:
        return (value + 1) // 2

    def text(self) -> str:
        return sentence(f"{_COSTS[self.number]} half")


@word
class BothRewards(Lasting, frozen=True):
    """A beaten Barbarian gives its Gold and its resources."""

    def changes(self) -> Number:
        return "barbarian_rewards"

    def change(self, game: Monumental, seat: int, value: int, subject: str) -> int:
        return 2

    def text(self) -> str:
        return "Take both rewards of beaten Barbarians."


@word
class When(Lasting, frozen=True):
    """The `effects` happen each time that you do the `deed`."""

    deed: DeedName
    effects: Effects

    reacts = True

    def react(self, game: Monumental, deed: Deed, source: str) -> Sequence[Step]:
        return resolving(deed.seat, source, self.effects) if deed.name == self.deed else ()

    def text(self) -> str:
        return f"When you {DEEDS[self.deed]}, {clause(self.effects)}."
