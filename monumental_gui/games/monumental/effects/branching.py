"""Effects made of other effects."""

from collections.abc import Sequence
from functools import reduce
from typing import Annotated

from msgspec import Meta

from monumental_gui.content.labels import Label, Labels
from monumental_gui.engine import Question
from monumental_gui.engine.words import Text, capitalized, message
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.core.menus import BRANCHING, THEN
from monumental_gui.games.monumental.core.vocabulary import (
    BaseEffect,
    Effect,
    clause,
    resolving,
    why_any_impossible,
    word,
)
from monumental_gui.games.monumental.effects.tallies import TALLIES, TallyName
from monumental_gui.games.monumental.model.picks import PickBranch
from monumental_gui.games.monumental.model.resources import Positive

Effects = Annotated[tuple[Effect, ...], Meta(min_length=1, max_length=8)]


@word
class Either(BaseEffect, frozen=True):
    """Choose one of the `choices`, each a list of effects."""

    choices: Annotated[tuple[Effects, ...], Meta(min_length=2, max_length=4)]

    needs_city = False

    labels = Labels(
        message("Choose one of several"),
        group=BRANCHING,
        choices=Label(message("Choices"), entry=lambda n: message("Choice {n}", n=n)),
    )

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        for choice in self.choices:
            if not why_any_impossible(game, seat, choice):
                return ""
        return why_any_impossible(game, seat, self.choices[0])

    def run(self, game: Monumental, seat: int, source: str) -> None:
        game.push(ChooseEither(seat, source, self.choices))

    def text(self) -> Text:
        return reduce(
            # Translators: two instructions, of which the player chooses one.
            lambda one, other: message("{one}, or {other}", one=one, other=other),
            map(clause, self.choices),
        )

    def parts(self) -> Sequence[Effect]:
        return [effect for choice in self.choices for effect in choice]


class BranchQuestion(Question, frozen=True):
    """A question whose options are `PickBranch`es."""

    is_base = True

    def label(self, game: Monumental, branch: int) -> Text:
        raise NotImplementedError


class ChooseEither(BranchQuestion, frozen=True):
    source: str
    choices: tuple[tuple[Effect, ...], ...]

    def options(self, game: Monumental) -> Sequence[PickBranch]:
        numbered = enumerate(self.choices)
        return [
            PickBranch(branch)
            for branch, choice in numbered
            if not why_any_impossible(game, self.seat, choice)
        ]

    def answer(self, game: Monumental, option: PickBranch) -> None:
        game.push(*resolving(self.seat, self.source, self.choices[option.branch]))

    def label(self, game: Monumental, branch: int) -> Text:
        if not self.choices[branch]:
            return message("Nothing more")
        return capitalized(message("{effects}", effects=clause(self.choices[branch])))

    def prompt(self, game: Monumental) -> Text:
        return message("choose what {source} does", source=game.rules.sources[self.source].title)


@word
class Provided(BaseEffect, frozen=True):
    """The `effects` happen if you have at `least` so many of what `has` counts."""

    has: TallyName
    least: Positive
    effects: Effects

    needs_city = False

    labels = Labels(
        message("Only if you have enough"),
        group=BRANCHING,
        has=Label(message("Count")),
        least=Label(message("At least"), start=3),
        effects=THEN,
    )

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        tally = TALLIES[self.has]
        if (number := tally.number(game, seat)) < self.least:
            return message(
                "It needs {least}+ {things}, and you have {n}.", least=self.least, things=tally.many, n=number
            )
        return why_any_impossible(game, seat, self.effects)

    def run(self, game: Monumental, seat: int, source: str) -> None:
        game.push(*resolving(seat, source, self.effects))

    def text(self) -> Text:
        # Translators: "with 3+ Provinces, gain 1 Gold".
        return message(
            "with {least}+ {things}, {effects}",
            least=self.least,
            things=TALLIES[self.has].many,
            effects=clause(self.effects),
        )

    def parts(self) -> Sequence[Effect]:
        return self.effects
