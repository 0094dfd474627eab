"""Reports of what has happened. No rule depends on one."""

from msgspec import Struct

from monumental_gui.engine.tagged import snake_case


class Event(Struct, frozen=True, tag=snake_case):
    """Reported once its change has been made, so the state at that moment shows its result."""

    @property
    def type(self) -> str:
        return str(self.__struct_config__.tag)


class TurnStarted(Event, frozen=True):
    seat: int
    round: int


class Revealed(Event, frozen=True):
    """Something hidden was drawn, turned over or looked at, so undo stops here."""

    # One of the game's `reveals`. Games of the first release do not say.
    what: str = ""
