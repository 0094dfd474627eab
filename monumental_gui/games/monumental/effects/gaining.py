"""Effects on a seat's resources."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import combinations_with_replacement, permutations
from typing import Annotated

from msgspec import Meta

from monumental_gui.content.labels import Label, Labels
from monumental_gui.engine import Question
from monumental_gui.engine.words import Text, message, plural
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.core.menus import GAINING, GAINS, HOW_MANY
from monumental_gui.games.monumental.core.vocabulary import BaseEffect, word
from monumental_gui.games.monumental.effects.tallies import TALLIES, TallyName
from monumental_gui.games.monumental.model.events import GoldLevied
from monumental_gui.games.monumental.model.picks import PickResources, PickSwap
from monumental_gui.games.monumental.model.resources import (
    BASIC,
    Amounts,
    Bundle,
    Positive,
    amount_of,
    why_unaffordable,
    words,
)

_NOTHING_TO_SWAP = message("You have no basic resource to swap.")
_NO_GOLD_TO_LEVY = message("No opponent has Gold.")

Few = Annotated[int, Meta(ge=1, le=4)]


@word
class Gain(BaseEffect, frozen=True):
    """Gain the resources: once, or for `every` so many of what `per` counts, at `most` so often."""

    resources: Amounts
    per: TallyName | None = None
    every: Positive = 1
    most: Positive | None = None

    needs_city = False

    labels = Labels(
        message("Gain resources"),
        resources=GAINS,
        per=Label(message("For each"), blank=message("Just once")),
        every=Label(message("In sets of"), when=lambda gain: gain["per"]),
        most=Label(message("Most times"), when=lambda gain: gain["per"], blank=message("Any")),
    )

    def amounts(self, game: Monumental, seat: int) -> Bundle:
        if self.per is None:
            return self.resources
        times = min(TALLIES[self.per].number(game, seat) // self.every, self.most or 99)
        return {resource: amount * times for resource, amount in self.resources.items() if times}

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        if self.per is None or self.amounts(game, seat):
            return ""
        # Translators: "it counts Provinces".
        return message("It would give nothing: it counts {things}.", things=TALLIES[self.per].many)

    def run(self, game: Monumental, seat: int, source: str) -> None:
        game.gain(seat, self.amounts(game, seat), source)

    def text(self) -> Text:
        gains = words(self.resources)
        if self.per is None:
            return message("gain {resources}", resources=gains)
        tally = TALLIES[self.per]
        each = tally.one if self.every == 1 else tally.counted(self.every)
        if self.most is None:
            # Translators: "gain 1 Gold per Province", or "per 2 Provinces".
            return message("gain {resources} per {each}", resources=gains, each=each)
        return plural(
            "gain {resources} per {each} (at most once)",
            "gain {resources} per {each} (at most {n} times)",
            self.most,
            resources=gains,
            each=each,
        )


@word
class Pay(BaseEffect, frozen=True):
    """Pay the resources, as the price of what follows."""

    resources: Amounts

    is_price = True
    needs_city = False

    labels = Labels(message("Pay for what follows"), resources=GAINS)

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        return why_unaffordable(game.state.players[seat].stock, self.resources)

    def run(self, game: Monumental, seat: int, source: str) -> None:
        game.pay(seat, self.resources)

    def text(self) -> Text:
        return message("pay {resources}", resources=words(self.resources))


@word
class ChooseBasic(BaseEffect, frozen=True):
    """Gain `count` basic resources of your choice."""

    count: Few = 1

    labels = Labels(message("Gain resources of your choice"), group=GAINING, count=HOW_MANY)

    def run(self, game: Monumental, seat: int, source: str) -> None:
        game.push(ChooseResources(seat, source, self.count))

    def text(self) -> Text:
        return plural("gain any {n} basic resource", "gain any {n} basic resources", self.count)


@cache
def _mixes(count: int) -> tuple[PickResources, ...]:
    return tuple(PickResources.of(Counter(picks)) for picks in combinations_with_replacement(BASIC, count))


class ChooseResources(Question, frozen=True):
    source: str
    count: Few

    def options(self, game: Monumental) -> Sequence[PickResources]:
        return _mixes(self.count)

    def answer(self, game: Monumental, option: PickResources) -> None:
        game.gain(self.seat, option.bundle, self.source)

    def prompt(self, game: Monumental) -> Text:
        return message("choose what {source} gives you", source=game.rules.sources[self.source].title)


@word
class Swap(BaseEffect, frozen=True):
    """Give one basic resource for `count` of another."""

    count: Positive = 1

    labels = Labels(message("Swap a resource"), group=GAINING, count=Label(message("Gained for one")))

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        stock = game.state.players[seat].stock
        return "" if any(stock[resource] for resource in BASIC) else _NOTHING_TO_SWAP

    def run(self, game: Monumental, seat: int, source: str) -> None:
        game.push(ChooseSwap(seat, source, self.count))

    def text(self) -> Text:
        return plural(
            "swap a basic resource for another", "swap a basic resource for {n} of another", self.count
        )


class ChooseSwap(Question, frozen=True):
    source: str
    count: int

    def options(self, game: Monumental) -> Sequence[PickSwap]:
        stock = game.state.players[self.seat].stock
        return [PickSwap(give, take) for give, take in permutations(BASIC, 2) if stock[give]]

    def answer(self, game: Monumental, option: PickSwap) -> None:
        game.pay(self.seat, {option.give: 1})
        game.gain(self.seat, {option.take: self.count}, self.source)

    def prompt(self, game: Monumental) -> Text:
        return message("choose what to swap")


@word
class Levy(BaseEffect, frozen=True):
    """Take `gold` from the richest opponent; of equally rich ones, the next to play."""

    gold: Positive = 1

    needs_city = False

    labels = Labels(message("Take Gold from an opponent"), group=GAINING, gold=Label(message("Gold")))

    def _victim(self, game: Monumental, seat: int) -> int:
        players = game.state.players
        others = [(seat + step) % len(players) for step in range(1, len(players))]
        return max(others, key=lambda other: players[other].stock["gold"])

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        return "" if game.state.players[self._victim(game, seat)].stock["gold"] else _NO_GOLD_TO_LEVY

    def run(self, game: Monumental, seat: int, source: str) -> None:
        victim = self._victim(game, seat)
        gold = min(self.gold, game.state.players[victim].stock["gold"])
        game.pay(victim, {"gold": gold})
        game.report(GoldLevied(seat, victim, gold))
        game.gain(seat, {"gold": gold}, source)

    def text(self) -> Text:
        return message("take {gold} from the richest opponent", gold=amount_of("gold", self.gold))
