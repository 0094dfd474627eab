"""What can go wrong, in words that a player can act on."""

import reprlib
from collections.abc import Iterable
from difflib import get_close_matches

_SHORT = reprlib.Repr()
_SHORT.maxstring = _SHORT.maxother = 80


class GameError(ValueError):
    """Bad input. The message names the cause and is fit to show as it is."""


class SetupError(GameError):
    """No game can be set up like this."""


class NotOnOffer(GameError):
    """The option is not among those of the current decision."""


class EndlessEffect(GameError):
    """The content keeps producing steps without ever asking anybody."""


class BrokenInvariant(GameError):
    """The state is one that the rules cannot reach."""


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise BrokenInvariant(otherwise)


def brief(value: object) -> str:
    """The value for a message, however large it is."""
    try:
        return _SHORT.repr(value)
    except ValueError:
        return "a number of thousands of digits"


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """A sentence to append, with its space in front; empty if no name is near."""
    return "".join(f" Did you mean {close!r}?" for close in get_close_matches(name, list(known), n=1))


def unknown(what: str, name: object, known: Iterable[str]) -> str:
    """Words for a name that means nothing, with the nearest one that does."""
    names = list(known)
    if isinstance(name, str) and (hint := did_you_mean(name.lower(), names)):
        return f"Unknown {what} {brief(name)}.{hint}"
    if len(names) > 40:
        return f"Unknown {what} {brief(name)}."
    return f"Unknown {what} {brief(name)}. Choose from: {', '.join(names) or 'nothing'}."
