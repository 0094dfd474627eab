"""Effects on a seat's resources."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import combinations_with_replacement, permutations
from typing import Annotated

from msgspec import Meta

from monumental_gui.engine import Question
from monumental_gui.engine.wording import counted
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.core.vocabulary import Verb, word
from monumental_gui.games.monumental.effects.tallies import TALLIES, TallyName
from monumental_gui.games.monumental.model.events import GoldLevied
from monumental_gui.games.monumental.model.picks import PickResources, PickSwap
from monumental_gui.games.monumental.model.resources import (
    BASIC,
    Amounts,
    Bundle,
    Positive,
    why_unaffordable,
    words,
)

Few = Annotated[int, Meta(ge=1, le=4)]


@word
class Gain(Verb, frozen=True):
    """Gain the resources: once, or for `every` so many of what `per` counts, at `most` so often."""

    resources: Amounts
    per: TallyName | None = None
    every: Positive = 1
    most: Positive | None = None

    def amounts(self, game: Monumental, seat: int) -> Bundle:
        if self.per is None:
            return self.resources
        times = min(TALLIES[self.per].number(game, seat) // self.every, self.most or 99)
        return {resource: amount * times for resource, amount in self.resources.items() if times}

    def why_impossible(self, game: Monumental, seat: int) -> str:
        if self.per is None or self.amounts(game, seat):
            return ""
        return f"It would give nothing: it counts {TALLIES[self.per].many}."

    def run(self, game: Monumental, seat: int, source: str) -> None:
        game.gain(seat, self.amounts(game, seat), source)

    def text(self) -> str:
        per = f" per {TALLIES[self.per].words(self.every)}" if self.per else ""
        most = f" (at most {self.most} times)" if self.per and self.most else ""
        return f"gain {words(self.resources)}{per}{most}"


@word
class Pay(Verb, frozen=True):
    """Pay the resources, as the price of what follows."""

    resources: Amounts

    is_price = True

    def why_impossible(self, game: Monumental, seat: int) -> str:
        return why_unaffordable(game.state.players[seat].stock, self.resources)

    def run(self, game: Monumental, seat: int, source: str) -> None:
        game.pay(seat, self.resources)

    def text(self) -> str:
        return f"pay {words(self.resources)}"


@word
class ChooseBasic(Verb, frozen=True):
    """Gain `count` basic resources of your choice."""

    count: Few = 1

    def run(self, game: Monumental, seat: int, source: str) -> None:
        game.push(ChooseResources(seat, source, self.count))

    def text(self) -> str:
        return f"gain any {counted(self.count, 'basic resource')}"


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

    def prompt(self, game: Monumental) -> str:
        return f"choose what {game.rules.sources[self.source].name} gives you"


@word
class Swap(Verb, frozen=True):
    """Give one basic resource for `count` of another."""

    count: Positive = 1

    def why_impossible(self, game: Monumental, seat: int) -> str:
        stock = game.state.players[seat].stock
        return "" if any(stock[resource] for resource in BASIC) else "You have no basic resource to swap."

    def run(self, game: Monumental, seat: int, source: str) -> None:
        game.push(ChooseSwap(seat, source, self.count))

    def text(self) -> str:
        return f"swap a basic resource for {f'{self.count} of ' if self.count > 1 else ''}another"


class ChooseSwap(Question, frozen=True):
    source: str
    count: int

    def options(self, game: Monumental) -> Sequence[PickSwap]:
        stock = game.state.players[self.seat].stock
        return [PickSwap(give, take) for give, take in permutations(BASIC, 2) if stock[give]]

    def answer(self, game: Monumental, option: PickSwap) -> None:
        game.pay(self.seat, {option.give: 1})
        game.gain(self.seat, {option.take: self.count}, self.source)

    def prompt(self, game: Monumental) -> str:
        return "choose what to swap"


@word
class Levy(Verb, frozen=True):
    """Take `gold` from the richest opponent; of equally rich ones, the next to play."""

    gold: Positive = 1

    def _victim(self, game: Monumental, seat: int) -> int:
        players = game.state.players
        others = [(seat + step) % len(players) for step in range(1, len(players))]
        return max(others, key=lambda other: players[other].stock["gold"])

    def why_impossible(self, game: Monumental, seat: int) -> str:
        return "" if game.state.players[self._victim(game, seat)].stock["gold"] else "No opponent has Gold."

    def run(self, game: Monumental, seat: int, source: str) -> None:
        victim = self._victim(game, seat)
        gold = min(self.gold, game.state.players[victim].stock["gold"])
        game.pay(victim, {"gold": gold})
        game.report(GoldLevied(seat, victim, gold))
        game.gain(seat, {"gold": gold}, source)

    def text(self) -> str:
        return f"take {self.gold} Gold from the richest opponent"
