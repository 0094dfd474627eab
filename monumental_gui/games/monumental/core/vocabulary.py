"""What cards are written in: effects, which happen once, and abilities, which last.

Each word knows how it works and how it reads, so a card's text cannot disagree with its rules.
The words are in `effects`; a module adds one by subclassing `BaseEffect` or `BaseAbility` under `@word`.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Literal, NamedTuple, TypeVar

from msgspec import Struct

from monumental_gui.content.labels import Labels
from monumental_gui.engine import Automatic, Family, Registry, Step, snake_case
from monumental_gui.engine.words import Text, message
from monumental_gui.games.monumental.model.effects import EFFECTS, AnyEffect
from monumental_gui.games.monumental.model.resources import Bundle

if TYPE_CHECKING:
    from monumental_gui.games.monumental.core.actions import Action
    from monumental_gui.games.monumental.core.game import Monumental
    from monumental_gui.games.monumental.model.triggers import Deed

# The numbers that abilities can change. Their subject is a card's id or a tile's.
Number = Literal[
    "building_cost",
    "knowledge_cost",
    "wonder_cost",
    "policy_cost",
    "progress_cost",
    "conquest_cost",
    "conquest_units",
    "water_toll",
    "explorer_cost",
    "outpost_soldiers",
    "barbarian_rewards",
    # 1 for a seat that pays a terrain's toll and loses its Soldiers, 0 for one that is spared both.
    "hardship",
    "defence",
]


ABILITIES = Registry[Any]()
WordT = TypeVar("WordT", bound="BaseEffect | BaseAbility")


class Effect(AnyEffect):
    __slots__ = ()
    # Reads as the price of what follows it.
    is_price: ClassVar[bool] = False
    # Carries out the effect of a card in the display.
    borrows: ClassVar[bool] = False
    # Otherwise it also works, and reads well, for a seat that a module runs.
    needs_city: ClassVar[bool] = True

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        """Why it would do nothing now; empty if it is available."""
        return ""

    def run(self, game: Monumental, seat: int, source: str) -> None:
        raise NotImplementedError

    def text(self) -> Text:
        """An instruction without capital or full stop: "gain 1 Gold"."""
        raise NotImplementedError

    def parts(self) -> Sequence[Effect]:
        """The effects inside this one."""
        return ()


class BaseEffect(Effect, Struct, frozen=True, tag=snake_case, tag_field="do", forbid_unknown_fields=True):
    """The base of every effect."""


class Spot(NamedTuple):
    """Where a card lies in a seat's city as it is activated."""

    seat: int
    slot: int
    # With those that are being activated.
    active: tuple[int, ...]
    is_crossing: bool


class Ability(Family):
    __slots__ = ()
    tag_field = "rule"
    labels = Labels(add=message("Add an ability…"))
    forbids: ClassVar[bool] = False
    # Works from its card's place in a city, so it means nothing on any other source.
    is_placed: ClassVar[bool] = False
    guards: ClassVar[bool] = False

    @classmethod
    def members(cls) -> dict[str, Any]:
        return dict(ABILITIES)

    def changes(self) -> Number | None:
        return None

    def rank(self) -> int:
        """Of several changes to one number, those of lower rank apply first."""
        return 0

    def change(self, game: Monumental, seat: int, value: int, subject: str) -> int:
        """Called for the number that `changes` names."""
        return value

    def reacts_to(self) -> str | None:
        """The name of a deed, if any."""
        return None

    def react(self, game: Monumental, deed: Deed, source: str) -> Sequence[Step]:
        """Called, if it `reacts_to` any, for deeds of the seat that has it."""
        return ()

    def why_forbidden(self, game: Monumental, seat: int, action: Action) -> Text:
        """Called if it `forbids`: why the action may not be taken; empty if it may."""
        return ""

    def extra_yield(self, game: Monumental, spot: Spot) -> Bundle:
        """Called if it `is_placed`: what its card yields there, beyond what is printed."""
        return {}

    def crossing_effects(self) -> Sequence[Effect]:
        """Called if it `is_placed`: what else happens when its card lies at the crossing."""
        return ()

    def defence(self, game: Monumental, province: str) -> int:
        """Called if it `guards`, while its card lies in the city of the Province's owner: what it adds."""
        return 0

    def typed_rule(self) -> str:
        """Its wording, if a person has to apply it by hand."""
        return ""

    def text(self) -> Text:
        """A whole sentence."""
        raise NotImplementedError


class BaseAbility(Ability, Struct, frozen=True, tag=snake_case, tag_field="rule", forbid_unknown_fields=True):
    """The base of every ability."""


def word(kind: type[WordT]) -> type[WordT]:
    """Makes the class a word that content can use."""
    registry = EFFECTS if issubclass(kind, BaseEffect) else ABILITIES
    registry.add(str(kind.__struct_config__.tag), kind)
    return kind


class Resolve(Automatic, frozen=True):
    """An effect whose time has come. If it can do nothing, it passes."""

    seat: int
    source: str
    effect: Effect
    # What a price buys, and so passes with it.
    bought: tuple[Effect, ...] = ()

    def run(self, game: Monumental) -> None:
        if not self.effect.why_impossible(game, self.seat):
            if self.bought:
                game.push(*resolving(self.seat, self.source, self.bought))
            self.effect.run(game, self.seat, self.source)


def resolving(seat: int, source: str, effects: Sequence[Effect]) -> list[Step]:
    steps: list[Step] = []
    for effect in effects:
        if effect.is_price:
            return [*steps, Resolve(seat, source, effect, tuple(effects[len(steps) + 1 :]))]
        steps.append(Resolve(seat, source, effect))
    return steps


def unfolded(effects: Iterable[Effect]) -> list[Effect]:
    """With all the effects inside them."""
    return [inner for effect in effects for inner in (effect, *unfolded(effect.parts()))]


def why_any_impossible(game: Monumental, seat: int, effects: Sequence[Effect]) -> Text:
    for effect in effects:
        if reason := effect.why_impossible(game, seat):
            return reason
    return ""


def clause(effects: Sequence[Effect]) -> Text:
    """ "pay 1 Gold to gain 1 Culture, then draw and activate a card"."""
    if not effects:
        return ""
    first, *rest = effects
    if not rest:
        return first.text()
    if first.is_price:
        # Translators: two instructions, such as "pay 1 Gold" and "gain 1 Culture".
        return message("{pay} to {effect}", pay=first.text(), effect=clause(rest))
    return message("{first}, then {then}", first=first.text(), then=clause(rest))
