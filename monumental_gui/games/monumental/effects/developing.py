"""Effects on the display, on Wonders and on Policies."""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal

from monumental_gui.content.labels import Label, Labels, Site
from monumental_gui.engine import Question
from monumental_gui.engine.words import Message, Text, message
from monumental_gui.games.monumental.actions.display import acquire, in_piles, on_display
from monumental_gui.games.monumental.actions.policies import develop_policy, remaining_policies
from monumental_gui.games.monumental.actions.wonders import NO_CONSTRUCTION, complete_wonder, start_wonder
from monumental_gui.games.monumental.core.cards import DEVELOPMENT_NAMES, Card
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.core.menus import DEVELOPING
from monumental_gui.games.monumental.core.vocabulary import (
    BaseEffect,
    Effect,
    resolving,
    why_any_impossible,
    word,
)
from monumental_gui.games.monumental.effects.branching import ChooseEither
from monumental_gui.games.monumental.model.events import EffectUsed
from monumental_gui.games.monumental.model.picks import PickCard, PickOffered
from monumental_gui.games.monumental.model.resources import Quantity

_NO_SUCH_CARD = message("No such card is on offer.")
_BUILDING_ALREADY = message("You are building a Wonder already.")
_NOTHING_TO_BORROW = message("No card in the display would give anything.")
_ALL_POLICIES = message("You have developed all your Policies.")
_NO_POLICY = message("You have no Policy.")

Takeable = Literal["basic", "building", "knowledge", "wonder"]

_TAKE_ANY: dict[Takeable, Message] = {
    "basic": message("take a Basic Building free"),
    "building": message("take a Building free"),
    "knowledge": message("take a Knowledge free"),
    "wonder": message("start a Wonder free"),
}
_TAKE_UP_TO: dict[Takeable, Callable[[int], Message]] = {
    "basic": lambda n: message("take a Basic Building costing up to {n} free", n=n),
    "building": lambda n: message("take a Building costing up to {n} free", n=n),
    "knowledge": lambda n: message("take a Knowledge costing up to {n} free", n=n),
    "wonder": lambda n: message("start a Wonder costing up to {n} free", n=n),
}
_TAKE_PROMPTS: dict[Takeable, Message] = {
    "basic": message("take a Basic Building for free"),
    "building": message("take a Building for free"),
    "knowledge": message("take a Knowledge for free"),
    "wonder": message("start a Wonder for free"),
}


def _is_no_policys_bonus(site: Site) -> bool:
    """There an effect could lead back to itself."""
    return (site.record.get("type"), site.field) != ("policy", "bonus")


@word
class Take(BaseEffect, frozen=True):
    """Take a card of that `type` for free, if it costs at `most` so much. A Wonder is started."""

    type: Takeable
    most: Quantity | None = None

    labels = Labels(
        message("Take a card for free"),
        group=DEVELOPING,
        type=Label(message("Type"), names={**DEVELOPMENT_NAMES, "basic": message("Basic Building")}),
        most=Label(message("Highest cost"), blank=message("Any")),
    )

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        if self.type == "wonder" and game.state.players[seat].construction:
            return _BUILDING_ALREADY
        return "" if ChooseFreeCard(seat, self.type, self.most).options(game) else _NO_SUCH_CARD

    def run(self, game: Monumental, seat: int, source: str) -> None:
        game.push(ChooseFreeCard(seat, self.type, self.most))

    def text(self) -> Text:
        return _TAKE_ANY[self.type] if self.most is None else _TAKE_UP_TO[self.type](self.most)


class ChooseFreeCard(Question, frozen=True):
    kind: Takeable
    most: int | None

    def options(self, game: Monumental) -> Sequence[PickOffered]:
        cards = (
            in_piles(game) if self.kind == "basic" else [c for c in on_display(game) if c.type == self.kind]
        )
        return [PickOffered(card.id) for card in cards if self.most is None or card.cost <= self.most]

    def answer(self, game: Monumental, option: PickOffered) -> None:
        (start_wonder if self.kind == "wonder" else acquire)(game, self.seat, option.card)

    def prompt(self, game: Monumental) -> Text:
        return _TAKE_PROMPTS[self.kind]


@word
class Borrow(BaseEffect, frozen=True):
    """Gain the resources of a card in the display, and use its effect if you can and wish to."""

    borrows = True

    labels = Labels(message("Use a card of the display"), group=DEVELOPING, fits=_is_no_policys_bonus)

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        return "" if ChooseBorrowed(seat).options(game) else _NOTHING_TO_BORROW

    def run(self, game: Monumental, seat: int, source: str) -> None:
        game.push(ChooseBorrowed(seat))

    def text(self) -> Text:
        return message("use a card in the display")


def _borrows(effects: Iterable[Effect]) -> bool:
    return any(effect.borrows or _borrows(effect.parts()) for effect in effects)


class ChooseBorrowed(Question, frozen=True):
    def _lends_effect(self, game: Monumental, card: Card) -> bool:
        # A borrowed card never borrows in turn, or it could pick itself for ever.
        return bool(card.use) and not _borrows(card.use) and not why_any_impossible(game, self.seat, card.use)

    def options(self, game: Monumental) -> Sequence[PickOffered]:
        return [
            PickOffered(card.id) for card in on_display(game) if card.yields or self._lends_effect(game, card)
        ]

    def answer(self, game: Monumental, option: PickOffered) -> None:
        card = game.rules.cards[option.card]
        game.report(EffectUsed(self.seat, card.id))
        game.gain(self.seat, card.yields, card.id)
        if not card.yields:
            game.push(*resolving(self.seat, card.id, card.use))
        elif self._lends_effect(game, card):
            # It may have been picked for its resources alone.
            game.push(ChooseEither(self.seat, card.id, (card.use, ())))

    def prompt(self, game: Monumental) -> Text:
        return message("choose a card in the display to use; it stays there")


@word
class FinishWonder(BaseEffect, frozen=True):
    """Complete your Wonder under construction for free."""

    labels = Labels(message("Complete your Wonder"), group=DEVELOPING)

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        return "" if game.state.players[seat].construction else NO_CONSTRUCTION

    def run(self, game: Monumental, seat: int, source: str) -> None:
        complete_wonder(game, seat)

    def text(self) -> Text:
        return message("complete your Wonder free")


@word
class FreePolicy(BaseEffect, frozen=True):
    """Develop a Policy for free."""

    labels = Labels(message("Develop a Policy for free"), group=DEVELOPING)

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        return "" if remaining_policies(game, seat) else _ALL_POLICIES

    def run(self, game: Monumental, seat: int, source: str) -> None:
        game.push(ChooseFreePolicy(seat))

    def text(self) -> Text:
        return message("develop a Policy free")


class ChooseFreePolicy(Question, frozen=True):
    def options(self, game: Monumental) -> Sequence[PickCard]:
        return [PickCard(policy) for policy in remaining_policies(game, self.seat)]

    def answer(self, game: Monumental, option: PickCard) -> None:
        develop_policy(game, self.seat, option.card)

    def prompt(self, game: Monumental) -> Text:
        return message("choose a Policy to develop for free")


@word
class RepeatPolicy(BaseEffect, frozen=True):
    """Take the bonus of your newest Policy again."""

    labels = Labels(
        message("Repeat a Policy's bonus"),
        group=DEVELOPING,
        fits=_is_no_policys_bonus,
    )

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        return "" if game.state.players[seat].policies else _NO_POLICY

    def run(self, game: Monumental, seat: int, source: str) -> None:
        policy = game.state.players[seat].policies[-1]
        game.push(*resolving(seat, policy, game.rules.cards[policy].bonus))

    def text(self) -> Text:
        return message("take your newest Policy's bonus")
