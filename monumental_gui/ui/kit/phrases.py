"""Facts side by side, where they make no sentence."""

from collections.abc import Iterable

from monumental_gui.engine.words import Text, tr


def in_a_row(parts: Iterable[Text]) -> str:
    """With commas between them. Empty ones are left out."""
    return _joined(parts, tr("{first}, {then}"))


def side_by_side(parts: Iterable[Text]) -> str:
    """With dots between them, for parts that have commas of their own."""
    return _joined(parts, tr("{first} · {then}"))


def spoken(parts: Iterable[Text]) -> str:
    """With stops between them, at which a screen reader pauses."""
    return _joined(parts, tr("{first}. {then}"))


def literal(text: Text) -> str:
    """In a menu or on a button, & would mark a mnemonic and a tab would begin the shortcut."""
    return str(text).replace("&", "&&").replace("\t", " ")


def _joined(parts: Iterable[Text], template: str) -> str:
    whole = ""
    for part in filter(None, parts):
        whole = template.format(first=whole, then=part) if whole else str(part)
    return whole
