"""The words that Attacks are written in."""

from collections.abc import Callable, Sequence
from typing import Literal

from monumental_gui.content.labels import Label, Labels
from monumental_gui.engine.words import Message, Text, message, message_in, plural
from monumental_gui.games.monumental.actions.territory import garrison
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.core.menus import GAINS, HOW_MANY
from monumental_gui.games.monumental.core.vocabulary import BaseEffect, Effect, clause, word
from monumental_gui.games.monumental.effects.branching import Effects
from monumental_gui.games.monumental.effects.gaining import Few
from monumental_gui.games.monumental.model.board import Tiles
from monumental_gui.games.monumental.model.pieces import without
from monumental_gui.games.monumental.model.resources import Amounts, words
from monumental_gui.games.monumental.modules.monsters import attacks
from monumental_gui.games.monumental.modules.monsters.cards import ATTACKS
from monumental_gui.games.monumental.modules.monsters.state import (
    AwakeMonster,
    Loss,
    find_awake,
    next_door,
    note_loss,
    ruler_of,
)

Range = Literal["here", "next_door", "nearby"]

_DESTROY_UNITS: dict[Range, Callable[[int], Message]] = {
    "here": lambda n: plural("destroy a unit here", "destroy {n} units here", n),
    "next_door": lambda n: plural("destroy a unit next door", "destroy {n} units next door", n),
    "nearby": lambda n: plural("destroy a unit here or next door", "destroy {n} units here or next door", n),
}
_DESTROY_WONDER: dict[Range, Message] = {
    "here": message("destroy a Wonder here"),
    "next_door": message("destroy a Wonder next door"),
    "nearby": message("destroy a Wonder here or next door"),
}
_DESTROY_ANY = {
    "building": message("destroy a Building of its ruler"),
    "knowledge": message("destroy a Knowledge of its ruler"),
}
_DESTROY_DEAREST = {
    "building": message("destroy its ruler's dearest Building"),
    "knowledge": message("destroy its ruler's dearest Knowledge"),
}

_WHERE = Label(
    message("Where"),
    names={
        "here": message("Here"),
        "next_door": message("Next door"),
        "nearby": message("Here or next door"),
    },
)


def _within(game: Monumental, awake: AwakeMonster, where: Range) -> Tiles:
    here = () if where == "next_door" else (awake.tile,)
    return here if where == "here" else here + next_door(game, awake.tile)


class AttackEffect(BaseEffect, frozen=True):
    """Part of an Attack, and nothing anywhere else. `seat` is the one that makes its choices."""

    labels = Labels(group=ATTACKS, fits=lambda site: (site.section, site.field) == ("monsters", "attack"))

    def run(self, game: Monumental, seat: int, source: str) -> None:
        if "monsters" in game.setup.modules and (awake := find_awake(game, source)):
            self.strike(game, seat, awake)

    def strike(self, game: Monumental, seat: int, awake: AwakeMonster) -> None:
        raise NotImplementedError


@word
class DestroyUnits(AttackEffect, frozen=True):
    """Send `count` units in all back to their Capital, from `where` the Monster reaches."""

    count: Few = 1
    where: Range = "here"

    labels = Labels(message("Destroy units"), count=HOW_MANY, where=_WHERE)

    def strike(self, game: Monumental, seat: int, awake: AwakeMonster) -> None:
        game.push(attacks.ChooseLostUnit(seat, awake.monster, _within(game, awake, self.where), self.count))

    def text(self) -> Text:
        return _DESTROY_UNITS[self.where](self.count)


@word
class ThinGarrisons(AttackEffect, frozen=True):
    """The Monster's Province and each one around it lose a unit, if they can be held without it."""

    labels = Labels(message("Thin the garrisons nearby"))

    def strike(self, game: Monumental, seat: int, awake: AwakeMonster) -> None:
        held = (tile for tile in _within(game, awake, "nearby") if tile in game.state.owners)
        crowded = (tile for tile in held if garrison(game, tile).spare_units)
        game.push(*(attacks.ChooseLostUnit(seat, awake.monster, (tile,), 1) for tile in crowded))

    def text(self) -> Text:
        return message("destroy a spare unit here and in each Province next door")


@word
class DestroyWonder(AttackEffect, frozen=True):
    """A Wonder `where` the Monster reaches leaves the game, token and card."""

    where: Range = "here"

    labels = Labels(message("Destroy a Wonder"), where=_WHERE)

    def strike(self, game: Monumental, seat: int, awake: AwakeMonster) -> None:
        game.push(attacks.ChooseLostWonder(seat, awake.monster, _within(game, awake, self.where)))

    def text(self) -> Text:
        return _DESTROY_WONDER[self.where]


@word
class DestroyCard(AttackEffect, frozen=True):
    """A card of that `type` that the ruler owns leaves the game: any, or one of the `dearest`."""

    type: Literal["building", "knowledge"]
    dearest: bool = False

    labels = Labels(
        message("Destroy a card"),
        type=Label(
            message("Type"),
            names={"building": message("Building"), "knowledge": message_in("one card", "Knowledge")},
        ),
        dearest=Label(message("The dearest")),
    )

    def strike(self, game: Monumental, seat: int, awake: AwakeMonster) -> None:
        if (ruler := ruler_of(game, awake)) is None:
            return
        owned = (game.rules.cards[card] for card in sorted(set(game.state.players[ruler].cards())))
        costs = {card.id: card.cost for card in owned if card.type == self.type}
        least = max(costs.values(), default=0) if self.dearest else 0
        game.push(
            attacks.ChooseLostCard(ruler, awake.monster, tuple(id for id in costs if costs[id] >= least))
        )

    def text(self) -> Text:
        return _DESTROY_DEAREST[self.type] if self.dearest else _DESTROY_ANY[self.type]


@word
class Steal(AttackEffect, frozen=True):
    """The `victims` lose the resources, or as much of each as they have."""

    resources: Amounts
    victims: Literal["ruler", "everyone"] = "ruler"

    labels = Labels(
        message("Steal resources"),
        resources=GAINS,
        victims=Label(
            message("From"), names={"ruler": message("Its ruler"), "everyone": message("Everyone")}
        ),
    )

    def strike(self, game: Monumental, seat: int, awake: AwakeMonster) -> None:
        for victim, player in enumerate(game.state.players):
            if self.victims == "everyone" or victim == ruler_of(game, awake):
                held = {kind: min(count, player.stock.get(kind, 0)) for kind, count in self.resources.items()}
                attacks.lose_resources(game, victim, held)

    def text(self) -> Text:
        if self.victims == "ruler":
            return message("steal {resources} from its ruler", resources=words(self.resources))
        return message("steal {resources} from everyone", resources=words(self.resources))


@word
class Demand(AttackEffect, frozen=True):
    """The ruler pays the `tribute`, or suffers what happens `otherwise`."""

    tribute: Amounts
    otherwise: Effects

    labels = Labels(
        message("Demand tribute"),
        tribute=Label(message("Tribute"), start={"gold": 2}),
        otherwise=Label(message("Or else")),
    )

    def strike(self, game: Monumental, seat: int, awake: AwakeMonster) -> None:
        if (ruler := ruler_of(game, awake)) is not None:
            game.push(attacks.ChooseTribute(ruler, awake.monster, self.tribute, self.otherwise))

    def text(self) -> Text:
        # Translators: "unless paid 2 Gold, destroy a Wonder here".
        return message(
            "unless paid {resources}, {effects}",
            resources=words(self.tribute),
            effects=clause(self.otherwise),
        )

    def parts(self) -> Sequence[Effect]:
        return self.otherwise


@word
class Ravage(AttackEffect, frozen=True):
    """The Production tokens in the Monster's Province and around it leave the game."""

    labels = Labels(message("Remove Production tokens nearby"))

    def strike(self, game: Monumental, seat: int, awake: AwakeMonster) -> None:
        state = game.state
        for tile in _within(game, awake, "nearby"):
            if tile in state.production_tokens:
                state.production_tokens = without(state.production_tokens, tile)
                note_loss(game, Loss(None, tile, resources=(("production_token", 1),)))

    def text(self) -> Text:
        return message("eat the Production tokens here and next door")


@word
class Roam(AttackEffect, frozen=True):
    """The Monster moves to a Province next to it."""

    labels = Labels(message("Roam to the next Province"))

    def strike(self, game: Monumental, seat: int, awake: AwakeMonster) -> None:
        game.push(attacks.ChooseMonsterMove(seat, awake))

    def text(self) -> Text:
        return message("move next door")
