"""Pending work as data, so that a game can be cloned or saved at every question."""

from collections.abc import Sequence
from typing import Any, ClassVar

from msgspec import Struct

from monumental_gui.engine.tagged import Family, snake_case
from monumental_gui.engine.words import Text


# Options, steps and decisions are made by the million, and being frozen they can be in no cycle: `gc=False`.
class Option(Struct, frozen=True, gc=False, tag=snake_case):
    """One answer to a question. It names things by id, so that a history keeps its meaning."""


class Step(Family):
    """Either an `Automatic` or a `Question`. Class names must be unique across games and modules."""

    __slots__ = ()

    # Far quicker to ask than `isinstance`, in the loop that runs every step.
    asks: ClassVar[bool] = False


class Automatic(Step, Struct, frozen=True, gc=False, tag=snake_case):
    """Runs when it reaches the top of the stack, and may push more steps."""

    is_base = True

    def run(self, game: Any) -> None:
        raise NotImplementedError


class Question(Step, Struct, frozen=True, gc=False, tag=snake_case):
    """Stops the game until `seat` has answered. With no options it is skipped."""

    is_base = True

    seat: int

    asks = True
    # Otherwise a lone option is taken without asking.
    always_asks: ClassVar[bool] = False
    # It is about typed text, which only a person can read. Its first option declines.
    is_by_hand: ClassVar[bool] = False

    def options(self, game: Any) -> Sequence[Option]:
        """Only options that can be carried through, in a repeatable order. Changes nothing."""
        raise NotImplementedError

    def answer(self, game: Any, option: Any) -> None:
        """Carries the option out. The question has left the stack by now."""
        raise NotImplementedError

    def prompt(self, game: Any) -> Text:
        """What is to be decided, as an instruction: "choose a row and a column"."""
        raise NotImplementedError


class Decision(Struct, frozen=True, gc=False):
    """Who is to decide what. `seat` differs from `question.seat` when one seat decides for another."""

    seat: int
    options: Sequence[Option]
    question: Question

    @property
    def kind(self) -> str:
        return str(self.question.__struct_config__.tag)

    @property
    def computer_options(self) -> Sequence[Option]:
        """Those that a computer player may take: it does nothing by hand."""
        return self.options[:1] if self.question.is_by_hand else self.options
