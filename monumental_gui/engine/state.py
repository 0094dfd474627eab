"""What every game's state has. A state holds ids and numbers: no history, no callables."""

from typing import Self

from msgspec import UNSET, Struct, UnsetType

from monumental_gui.engine.dice import Dice
from monumental_gui.engine.steps import Step
from monumental_gui.engine.tagged import Family, snake_case


class AnyModuleState(Family):
    """The part of a state that belongs to one module."""

    __slots__ = ()

    def __copy__(self) -> Self:
        raise NotImplementedError


class ModuleState(Struct, AnyModuleState, tag=snake_case):
    """Cloned by a shallow copy, so its fields hold immutable values only: replace, never mutate."""

    is_base = True


class BaseState(Struct, kw_only=True):
    dice: Dice
    # The last step is the next to run. The game is over when none is left.
    stack: list[Step] = []
    round: int = 0
    # The seat whose turn it is.
    active: int = 0
    decisions: int = 0
    # Set when a challenge is over. Unset is not stored, so other games keep their digests.
    is_concluded: bool | UnsetType = UNSET
    # Set once somebody has changed the game by hand, for a card's typed text.
    has_hand_moves: bool | UnsetType = UNSET

    def clone(self) -> Self:
        """A copy that shares nothing mutable with this one."""
        raise NotImplementedError
