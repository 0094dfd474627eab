"""The game's colours, glyphs and recurring words."""

from collections.abc import Iterable
from functools import reduce

from monumental_gui.games.antiquity import Monument, Symbol
from monumental_gui.ui.kit import Icon, tr, trn

HISTORIAN = "fa6s.feather-pointed"
FAME = "mdi6.star"
CARDS = "mdi6.cards"

SYMBOL_ICONS: dict[Symbol, Icon] = {
    "ship": Icon("symbols/ship", "#17707f"),
    "scroll": Icon("symbols/scroll", "#8a5a14"),
    "helmet": Icon("symbols/helmet", "#b0322c"),
}

# By place. Each is taken from its picture, and differs from its neighbours in a sorted hand.
_TINTS = (
    *("#2a68ad", "#1d5c5e", "#3f7d33", "#9a6a12", "#6d4a3a", "#27507f"),
    *("#9c3f3a", "#2c2f6e", "#b4501e", "#6f4d9c", "#55303f", "#16758c"),
)


def tint(monument: Monument) -> str:
    return _TINTS[monument.place % len(_TINTS)]


def picture(monument: Monument) -> str:
    return monument.art("wonders")


def rules_topic(section: str) -> str:
    return f"antiquity#{section}"


def monument_topic(monument: str) -> str:
    return f"monument:{monument}"


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


def in_a_row(parts: Iterable[object]) -> str:
    """Numbers or names with commas between them: "9, 7, 2"."""
    return reduce(lambda first, then: tr("{first}, {then}").format(first=first, then=then), map(str, parts))


def counted_points(n: int) -> str:
    """For a sentence with two numbers, of which only one can decide its form."""
    return trn("{n} point", "{n} points", n).format(n=n)
