"""What a computer player would do next."""

from msgspec import Struct

from monumental_gui.engine import Option


class Advice(Struct, frozen=True):
    """The options of the deciding seat's next whole move, to be chosen in order, and a line of reason."""

    choices: tuple[Option, ...]
    why: str
