"""Tunes the weights of a style by self-play. Each game's `tuning` makes its command from this.

Each round nudges all weights at once, plays the nudged style against its mirror image from both
seats of one deal, and moves towards the one that scored more (SPSA).
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import click
from msgspec import Struct
from msgspec.structs import replace

from monumental_gui.content import GameType, built_in
from monumental_gui.engine import Dice, Option, SeatSetup, Setup

StyleT = TypeVar("StyleT", bound=Struct)

_REPORT_EVERY = 50


@dataclass(frozen=True)
class Tuner(Generic[StyleT]):
    game: GameType
    styles: Mapping[str, StyleT]
    # The choices of the deciding seat's next move in a style.
    move: Callable[[Any, StyleT], Sequence[Option]]
    # For each weight: the size of a nudge, and the least and the most that make sense.
    nudges: Mapping[str, tuple[float, float, float]]
    # The part of a nudge that a point of lead moves a weight.
    pace: float
    # The set-up options of its games.
    options: tuple[str, ...] = ()

    def lead(self, styles: Sequence[StyleT], seed: int) -> int:
        """The first style's points less the second's, in one game."""
        setup = Setup(self.game.id, (SeatSetup(), SeatSetup()), seed, options=self.options)
        game = self.game.deal(setup, built_in(self.game), ())
        game.begin()
        while game.decision is not None:
            for choice in self.move(game, styles[game.decision.seat]):
                game.choose(choice)
        first, second = game.scores()
        return first.total - second.total

    def nudged(self, style: StyleT, signs: Mapping[str, int], amount: float) -> StyleT:
        weights = {
            name: round(min(max(getattr(style, name) + signs[name] * size * amount, least), most), 4)
            for name, (size, least, most) in self.nudges.items()
        }
        return replace(style, **weights)

    def rounds(self, style: StyleT, seeds: range) -> Iterator[StyleT]:
        """The style after each round."""
        for seed in seeds:
            dice = Dice(seed)
            signs = {name: dice.pick((-1, 1), "nudges") for name in self.nudges}
            up = self.nudged(style, signs, 1)
            down = self.nudged(style, signs, -1)
            lead = (self.lead((up, down), seed) - self.lead((down, up), seed)) / 2
            style = self.nudged(style, signs, self.pace * lead)
            yield style

    def command(self) -> click.Command:
        @click.command(
            help=f"Tunes a style by self-play. Prints it every {_REPORT_EVERY} rounds, and at the end.",
            context_settings={"show_default": True},
        )
        @click.argument("level", type=click.Choice(list(self.styles)))
        @click.option("--rounds", type=click.IntRange(min=1), default=300, help="Two games each.")
        @click.option("--seed", default=0, help="The first round's deal.")
        def tune(level: str, rounds: int, seed: int) -> None:
            for number, style in enumerate(self.rounds(self.styles[level], range(seed, seed + rounds)), 1):
                if number == rounds or number % _REPORT_EVERY == 0:
                    click.echo(style)

        return tune
