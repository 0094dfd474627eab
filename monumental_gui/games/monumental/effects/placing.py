"""Abilities that depend on where in the city their card lies."""

from collections.abc import Callable, Sequence
from typing import Literal

from monumental_gui.content.labels import Label, Labels, Site
from monumental_gui.engine.words import Message, Text, message, message_in
from monumental_gui.games.monumental.actions.city import cards_in
from monumental_gui.games.monumental.actions.territory import is_on_border
from monumental_gui.games.monumental.core.cards import DEVELOPMENT_TYPES
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.core.menus import GAINS, THEN
from monumental_gui.games.monumental.core.vocabulary import BaseAbility, Effect, Spot, clause, word
from monumental_gui.games.monumental.effects.branching import Effects
from monumental_gui.games.monumental.effects.gaining import Few, Gain
from monumental_gui.games.monumental.model.resources import Amounts, Bundle, added, words
from monumental_gui.games.monumental.model.state import CITY_NEIGHBOURS

Neighbour = Literal["active", "idle", "wonder", "knowledge", "production", "science", "military", "gold"]

_PER_NEIGHBOUR: dict[Neighbour, Callable[[Text], Message]] = {
    # Translators: gains are amounts, such as "1 Gold". A neighbour is a card of the city.
    "active": lambda gains: message("Yields {gains} per active neighbour.", gains=gains),
    "idle": lambda gains: message("Yields {gains} per idle neighbour.", gains=gains),
    "wonder": lambda gains: message("Yields {gains} per Wonder next to it.", gains=gains),
    "knowledge": lambda gains: message("Yields {gains} per Knowledge next to it.", gains=gains),
    "production": lambda gains: message("Yields {gains} per Production card next to it.", gains=gains),
    "science": lambda gains: message("Yields {gains} per Science card next to it.", gains=gains),
    "military": lambda gains: message("Yields {gains} per Military card next to it.", gains=gains),
    "gold": lambda gains: message("Yields {gains} per Gold card next to it.", gains=gains),
}


def _has_a_place(site: Site) -> bool:
    return site.record.get("type") in DEVELOPMENT_TYPES


@word
class PerNeighbour(BaseAbility, frozen=True):
    """The card also yields the resources for each neighbour of that `kind`."""

    kind: Neighbour
    resources: Amounts

    is_placed = True

    labels = Labels(
        message("Yield more for its neighbours"),
        fits=_has_a_place,
        kind=Label(
            message("For each"),
            names={
                "active": message("Activated neighbour"),
                "idle": message("Idle neighbour"),
                "wonder": message("Wonder"),
                "knowledge": message_in("one card", "Knowledge"),
                "production": message("Production card"),
                "science": message("Science card"),
                "military": message("Military card"),
                "gold": message("Gold card"),
            },
        ),
        resources=GAINS,
    )

    def extra_yield(self, game: Monumental, spot: Spot) -> Bundle:
        times = self._count(game, spot)
        return {resource: amount * times for resource, amount in self.resources.items() if times}

    def _count(self, game: Monumental, spot: Spot) -> int:
        player = game.state.players[spot.seat]
        slots = [slot for slot in CITY_NEIGHBOURS[spot.slot] if player.city[slot] or player.beneath[slot]]
        if self.kind == "active":
            return sum(slot in spot.active for slot in slots)
        if self.kind == "idle":
            return sum(slot not in spot.active for slot in slots)
        return sum(game.rules.cards[card].counts_as(self.kind) for card in cards_in(player, slots))

    def text(self) -> Text:
        return _PER_NEIGHBOUR[self.kind](words(self.resources))


@word
class AtCrossing(BaseAbility, frozen=True):
    """The `effects` happen if the card lies where the chosen row and column cross."""

    effects: Effects

    is_placed = True

    labels = Labels(message("Where row and column cross"), fits=_has_a_place, effects=THEN)

    def _plain_gains(self) -> list[Gain]:
        """Those at the start are part of the card's yield, which is known before the choice is made."""
        gains = []
        for effect in self.effects:
            if type(effect) is not Gain or effect.per:
                break
            gains.append(effect)
        return gains

    def extra_yield(self, game: Monumental, spot: Spot) -> Bundle:
        total: Bundle = {}
        for gain in self._plain_gains() if spot.is_crossing else ():
            total = added(total, gain.resources)
        return total

    def crossing_effects(self) -> Sequence[Effect]:
        return self.effects[len(self._plain_gains()) :]

    def text(self) -> Text:
        return message("At the crossing, {effects}.", effects=clause(self.effects))


@word
class Guard(BaseAbility, frozen=True):
    """While the card lies in the city, active or not, its seat's Provinces have more defence."""

    by: Few
    where: Literal["border", "wonders"] = "border"

    is_placed = True
    guards = True

    labels = Labels(
        message("Guard your Provinces"),
        fits=lambda site: site.record.get("type") in ("building", "wonder"),
        by=Label(message("Defence")),
        where=Label(
            message("Where"), names={"border": message("On a border"), "wonders": message("With a Wonder")}
        ),
    )

    def defence(self, game: Monumental, province: str) -> int:
        covered = is_on_border(game, province) if self.where == "border" else province in game.state.wonders
        return self.by if covered else 0

    def text(self) -> Text:
        if self.where == "border":
            return message("While in your city: +{n} defence on borders.", n=self.by)
        return message("While in your city: +{n} defence at Wonders.", n=self.by)
