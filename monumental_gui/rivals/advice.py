"""What a computer player would do next."""

from collections.abc import Sequence

from msgspec import Struct

from monumental_gui.engine import Option
from monumental_gui.engine.words import Text


class Advice(Struct, frozen=True):
    """The options of the deciding seat's next whole move, to be chosen in order, and a line of reason."""

    choices: tuple[Option, ...]
    why: Text

    def begins_with(self, choices: Sequence[object]) -> bool:
        return self.choices[: len(choices)] == tuple(choices)
