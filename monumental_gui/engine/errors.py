"""What can go wrong, in words that a player can act on."""

import reprlib
from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from monumental_gui.engine.words import Message, Text, message, paragraph, tr

_SHORT = reprlib.Repr()
_SHORT.maxstring = _SHORT.maxother = 80
_MOST_CHOICES = 40


class GameError(ValueError):
    """Bad input. The message names the cause and is fit to show as it is."""


class SetupError(GameError):
    """No game can be set up like this."""


class StagingError(SetupError):
    """A lesson's or a challenge's file asks for what this game does not have."""

    def __init__(self, field: str, why: Text, table: str = "position") -> None:
        super().__init__(field, why, table)
        self.field = field
        self.why = why
        self.table = table

    def __str__(self) -> str:
        return f"[{self.table}] {self.field}".rstrip() + f": {self.why}"


class NotOnOffer(GameError):
    """The option is not among those of the current decision."""


class EndlessEffect(GameError):
    """The content keeps producing steps without ever asking anybody."""


class BrokenInvariant(GameError):
    """The state is one that the rules cannot reach."""


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise BrokenInvariant(otherwise)


def why_failed(error: Exception) -> str:
    """For whatever the rules have raised."""
    if isinstance(error, GameError):
        return str(error)
    return tr("The rules cannot play it ({error}).").format(error=repr(error))


def brief(value: object) -> str:
    """The value for a message, however large it is."""
    try:
        return _SHORT.repr(value)
    except ValueError:
        return tr("a number of thousands of digits")


class Quoted(Struct, frozen=True):
    """An id or a value as an argument of a message: shown in quotes, and never at great length."""

    value: object

    def __str__(self) -> str:
        return brief(self.value)


class Term(Struct, frozen=True):
    """A word of a pack's file as an argument of a message, and its `title` for where no file is seen."""

    written: Text
    title: Text

    def __str__(self) -> str:
        return str(self.written)


class Choices(Struct, frozen=True):
    """Ids or values as an argument of a message."""

    names: tuple[str, ...]

    def __str__(self) -> str:
        return ", ".join(self.names)


def suggestion(name: str, known: Iterable[str]) -> Text:
    """A sentence with the nearest name that is known; empty if none is near."""
    # The title screen need not wait for it.
    from difflib import get_close_matches

    close = get_close_matches(name, list(known), n=1)
    return message("Did you mean {name}?", name=Quoted(close[0])) if close else ""


def why_unknown(sentence: Message, name: object, known: Iterable[str]) -> Text:
    """Fills in the `{name}` of a sentence such as "Unknown card {name}.", and tells what might be meant."""
    names = list(known)
    sentence = replace(sentence, arguments=(*sentence.arguments, ("name", Quoted(name))))
    if isinstance(name, str) and (nearest := suggestion(name.lower(), names)):
        return paragraph([sentence, nearest])
    if len(names) > _MOST_CHOICES:
        return sentence
    if not names:
        return paragraph([sentence, message("There is nothing to choose from.")])
    return paragraph([sentence, message("Choose from: {names}.", names=Choices(tuple(names)))])
