"""Effects on a seat's city and deck."""

from collections.abc import Sequence

from monumental_gui.content.labels import Labels
from monumental_gui.engine import Question
from monumental_gui.engine.words import Text, message, plural
from monumental_gui.games.monumental.actions import city
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.core.menus import DRAWING, HOW_MANY
from monumental_gui.games.monumental.core.vocabulary import BaseEffect, word
from monumental_gui.games.monumental.effects.gaining import Few
from monumental_gui.games.monumental.model.events import CardRecalled, SlotAdded
from monumental_gui.games.monumental.model.picks import PickActivated, PickCard, PickSlot
from monumental_gui.games.monumental.model.pieces import without
from monumental_gui.games.monumental.model.state import CITY_SLOTS

_CITY_ACTIVE = message("Your whole city is active.")
_NOTHING_TO_ARCHIVE = message("You have no activated Building.")
_NOTHING_TO_REPEAT = message("No activated Building of yours yields anything.")
_NO_DISCARDS = message("You have no discards.")

_NOT_YOUR_TURN = message("Cards are activated only in your own turn.")


def _why_no_draw(game: Monumental, seat: int) -> Text:
    return city.why_nothing_to_draw(game.state.players[seat]) if seat == game.state.active else _NOT_YOUR_TURN


@word
class Draw(BaseEffect, frozen=True):
    """Draw and activate `count` cards, as scientific progress does."""

    count: Few = 1

    labels = Labels(message("Draw and activate cards"), group=DRAWING, count=HOW_MANY)

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        return _why_no_draw(game, seat)

    def run(self, game: Monumental, seat: int, source: str) -> None:
        for _ in range(self.count):
            if card := city.draw(game, seat):
                city.activate_beside(game, seat, card)

    def text(self) -> Text:
        return plural("draw and activate a card", "draw and activate {n} cards", self.count)


@word
class Foresee(BaseEffect, frozen=True):
    """Look at the top `count` cards of your deck, activate one, and discard the others."""

    count: Few = 2

    labels = Labels(message("Draw cards and activate one"), group=DRAWING, count=HOW_MANY)

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        return _why_no_draw(game, seat)

    def run(self, game: Monumental, seat: int, source: str) -> None:
        game.push(ChooseForeseen(seat, len(city.look_at(game, seat, self.count))))

    def text(self) -> Text:
        return plural("draw a card and activate one", "draw {n} cards and activate one", self.count)


class ChooseForeseen(Question, frozen=True):
    count: int

    def options(self, game: Monumental) -> Sequence[PickCard]:
        return [PickCard(card) for card in dict.fromkeys(game.state.players[self.seat].deck[: self.count])]

    def answer(self, game: Monumental, option: PickCard) -> None:
        drawn = tuple(str(city.draw(game, self.seat)) for _ in range(self.count))
        game.state.players[self.seat].discards += without(drawn, option.card)
        city.activate_beside(game, self.seat, option.card)

    def prompt(self, game: Monumental) -> Text:
        return message("choose the card to activate; the rest are discarded")


@word
class Activate(BaseEffect, frozen=True):
    """Activate `count` more cards of your city, each with the Knowledge beneath it."""

    count: Few = 1

    labels = Labels(message("Activate more of your city"), group=DRAWING, count=HOW_MANY)

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        if seat != game.state.active:
            return _NOT_YOUR_TURN
        return "" if ChooseSlot(seat).options(game) else _CITY_ACTIVE

    def run(self, game: Monumental, seat: int, source: str) -> None:
        game.push(*[ChooseSlot(seat)] * self.count)

    def text(self) -> Text:
        return plural("activate another city card", "activate {n} more city cards", self.count)


class ChooseSlot(Question, frozen=True):
    def options(self, game: Monumental) -> Sequence[PickSlot]:
        player = game.state.players[self.seat]
        active = game.state.turn.slots
        filled = (slot for slot in CITY_SLOTS if player.city[slot] or player.beneath[slot])
        return [PickSlot(slot) for slot in filled if slot not in active]

    def answer(self, game: Monumental, option: PickSlot) -> None:
        cards = city.cards_in(game.state.players[self.seat], [option.slot])
        city.activate_slots(game, self.seat, (option.slot,), SlotAdded(self.seat, cards))

    def prompt(self, game: Monumental) -> Text:
        return message("choose another card of your city to activate")


@word
class Archive(BaseEffect, frozen=True):
    """Remove one of your activated Buildings from the game, as the price of what follows."""

    is_price = True

    labels = Labels(message("Archive a Building"), group=DRAWING)

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        activated = game.state.turn.activated if seat == game.state.active else ()
        return _NOTHING_TO_ARCHIVE if game.rules.buildings.isdisjoint(activated) else ""

    def run(self, game: Monumental, seat: int, source: str) -> None:
        game.push(ChooseArchive(seat))

    def text(self) -> Text:
        return message("archive a Building")


class ChooseArchive(Question, frozen=True):
    always_asks = True

    def options(self, game: Monumental) -> Sequence[PickActivated]:
        return city.activated_buildings(game, self.seat)

    def answer(self, game: Monumental, option: PickActivated) -> None:
        city.archive(game, self.seat, option)

    def prompt(self, game: Monumental) -> Text:
        return message("choose an activated Building to archive: it leaves the game")


@word
class Repeat(BaseEffect, frozen=True):
    """Gain the resources of one of your activated Buildings again."""

    labels = Labels(message("Repeat a Building's yield"), group=DRAWING)

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        return "" if ChooseRepeat(seat).options(game) else _NOTHING_TO_REPEAT

    def run(self, game: Monumental, seat: int, source: str) -> None:
        game.push(ChooseRepeat(seat))

    def text(self) -> Text:
        return message("gain an active Building's yield again")


class ChooseRepeat(Question, frozen=True):
    def options(self, game: Monumental) -> Sequence[PickActivated]:
        return [
            pick for pick in city.activated_buildings(game, self.seat) if game.rules.cards[pick.card].yields
        ]

    def answer(self, game: Monumental, option: PickActivated) -> None:
        game.gain(self.seat, game.rules.cards[option.card].yields, option.card)

    def prompt(self, game: Monumental) -> Text:
        return message("choose an activated Building to yield again")


@word
class Recall(BaseEffect, frozen=True):
    """Put one of your discards on top of your deck."""

    labels = Labels(message("Put a discard on your deck"), group=DRAWING)

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        return "" if game.state.players[seat].discards else _NO_DISCARDS

    def run(self, game: Monumental, seat: int, source: str) -> None:
        game.push(ChooseRecall(seat))

    def text(self) -> Text:
        return message("put a discard on your deck")


class ChooseRecall(Question, frozen=True):
    def options(self, game: Monumental) -> Sequence[PickCard]:
        return [PickCard(card) for card in sorted(set(game.state.players[self.seat].discards))]

    def answer(self, game: Monumental, option: PickCard) -> None:
        player = game.state.players[self.seat]
        player.discards = without(player.discards, option.card)
        city.put_on_deck(game, self.seat, option.card)
        game.report(CardRecalled(self.seat, option.card))

    def prompt(self, game: Monumental) -> Text:
        return message("choose a discard to put on top of your deck")
