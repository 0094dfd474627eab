"""The words of the Nexus: setting a card aside, firing them all, and tapping one."""

from collections.abc import Sequence

from monumental_gui.content.labels import Labels
from monumental_gui.engine import Question
from monumental_gui.engine.words import Text, message, message_in, plural
from monumental_gui.games.monumental.actions import city
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.core.vocabulary import BaseEffect, word
from monumental_gui.games.monumental.effects.tallies import TALLIES, Tally
from monumental_gui.games.monumental.model.picks import PickActivated, PickCard
from monumental_gui.games.monumental.model.state import CITY_SLOTS, put
from monumental_gui.games.monumental.model.triggers import DEEDS, Deed
from monumental_gui.games.monumental.modules.lost_kingdoms.menus import LOST_KINGDOMS
from monumental_gui.games.monumental.modules.lost_kingdoms.nexus.state import (
    CardSetAside,
    Nexuses,
    NexusFired,
    capacity,
    in_nexus,
    nexus_yield,
)

DEEDS.add("set_aside", message_in("deed", "set a card aside"))
DEEDS.add("fire_nexus", message_in("deed", "fire your Nexus"))
TALLIES.add(
    "nexus",
    Tally(
        message_in("per one", "Nexus card"),
        message_in("counted", "Nexus cards"),
        lambda n: plural("{n} Nexus card", "{n} Nexus cards", n),
        lambda game, seat: len(in_nexus(game, seat)),
    ),
)

_NO_NEXUS = message("This game has no Nexus.")
_EMPTY = message("Your Nexus is empty.")
_FULL = message("Your Nexus is full.")
_FIRED = message("Your Nexus has fired this turn.")
_NOT_YOUR_TURN = message("Your Nexus fires only in your own turn.")
_NOTHING_YIELDS = message("You have no activated card that yields anything.")
_NONE_TO_SPARE = message("You would have too few cards left to fill your city.")


def _yielding(game: Monumental, seat: int) -> list[PickActivated]:
    """The seat's activated cards that would give something in the Nexus."""
    if seat != game.state.active:
        return []
    player = game.state.players[seat]
    places = [
        (card, slot) for slot in sorted(game.state.turn.slots) for card in city.cards_in(player, [slot])
    ]
    return [
        PickActivated(card, slot)
        for card, slot in dict.fromkeys([*places, *((card, None) for card in player.beside)])
        if game.rules.cards[card].yields
    ]


@word
class SetAside(BaseEffect, frozen=True):
    """Put an activated card that has a yield into your Nexus, for good."""

    labels = Labels(message("Put a card into your Nexus"), group=LOST_KINGDOMS)

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        if not game.has_module_state(Nexuses):
            return _NO_NEXUS
        if len(in_nexus(game, seat)) >= capacity(game.rules):
            return _FULL
        if ChooseSetAside(seat).options(game):
            return ""
        return _NONE_TO_SPARE if _yielding(game, seat) else _NOTHING_YIELDS

    def run(self, game: Monumental, seat: int, source: str) -> None:
        game.push(ChooseSetAside(seat))

    def text(self) -> Text:
        return message("set a card aside")


class ChooseSetAside(Question, frozen=True):
    always_asks = True

    def options(self, game: Monumental) -> Sequence[PickActivated]:
        picks = _yielding(game, self.seat)
        # Knowledge fills no slot, so the city can always spare it.
        knowledge = game.rules.knowledge
        fillers = [card for card in game.state.players[self.seat].cards() if card not in knowledge]
        return picks if len(fillers) > len(CITY_SLOTS) else [one for one in picks if one.card in knowledge]

    def answer(self, game: Monumental, option: PickActivated) -> None:
        seat = self.seat
        city.withdraw(game, seat, option)
        nexuses = game.module_state(Nexuses)
        nexuses.cards = put(nexuses.cards, seat, (*nexuses.cards[seat], option.card))
        game.report(CardSetAside(seat, option.card))
        game.fire(Deed(seat, "set_aside", option.card))

    def prompt(self, game: Monumental) -> Text:
        return message("choose an activated card to set aside in your Nexus, for good")


@word
class FireNexus(BaseEffect, frozen=True):
    """Gain the yield of every card in your Nexus. It fires once a turn at most, so no card can loop it."""

    labels = Labels(message("Fire your Nexus"), group=LOST_KINGDOMS)

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        if not in_nexus(game, seat):
            return _EMPTY
        if seat != game.state.active:
            return _NOT_YOUR_TURN
        return _FIRED if game.module_state(Nexuses).fired else ""

    def run(self, game: Monumental, seat: int, source: str) -> None:
        game.module_state(Nexuses).fired = True
        gains = nexus_yield(game, seat)
        game.gain(seat, gains)
        game.report(NexusFired(seat, gains))
        game.fire(Deed(seat, "fire_nexus"))

    def text(self) -> Text:
        return message("fire your Nexus")


@word
class TapNexus(BaseEffect, frozen=True):
    """Gain the yield of one card in your Nexus."""

    labels = Labels(message("Use one card of your Nexus"), group=LOST_KINGDOMS)

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        return "" if in_nexus(game, seat) else _EMPTY

    def run(self, game: Monumental, seat: int, source: str) -> None:
        game.push(ChooseTapped(seat, source))

    def text(self) -> Text:
        return message("gain one Nexus card's yield")


class ChooseTapped(Question, frozen=True):
    source: str

    def options(self, game: Monumental) -> Sequence[PickCard]:
        return [PickCard(card) for card in dict.fromkeys(in_nexus(game, self.seat))]

    def answer(self, game: Monumental, option: PickCard) -> None:
        game.gain(self.seat, game.rules.cards[option.card].yields, self.source)

    def prompt(self, game: Monumental) -> Text:
        return message("choose the card of your Nexus that is to yield")
