"""What a computer player would do next."""

from msgspec import Struct

from monumental_gui.engine import Option
from monumental_gui.engine.words import Text


class Advice(Struct, frozen=True):
    """The options of the deciding seat's next whole move, to be chosen in order, and a line of reason."""

    choices: tuple[Option, ...]
    why: Text
