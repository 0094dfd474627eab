"""What a record, a word and their fields are called in the Workshop, which derives its forms from them.

A class says so in its attribute `labels`. What it leaves out is named after its code.
"""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, NamedTuple

from monumental_gui.engine.words import Text

Values = Mapping[str, Any]

# For `Label.refers_to`: no section, but the game's modules.
MODULES = "modules"


def _always(_: Any) -> bool:
    return True


class Site(NamedTuple):
    """The record and the field in which something stands, however deeply it is nested."""

    section: str
    field: str
    record: Values
    # Whether the lists around it admit a word.
    admits: Callable[[Any], bool]


class Label(NamedTuple):
    """Of one field. What it says of a list or a table holds for their entries."""

    title: Text
    hint: Text = ""
    # Whether the field means anything, given the others.
    when: Callable[[Values], object] = _always
    # Its value in a new record or word, and when it comes to mean something.
    start: object = None
    # What it is called to leave it empty.
    blank: Text = ""
    # Its choices, in the order of the menu.
    names: Mapping[Any, Text] = {}
    # The section whose ids it holds, and which of those records suit it.
    refers_to: str = ""
    among: Callable[[Values], object] = _always
    # For a number that the rules bound more closely than its type does.
    allowed: range | None = None
    # What a list's entry is called, by its number from 1.
    entry: Callable[[int], Text] | None = None
    # Which words a list of them may hold, at any depth.
    admits: Callable[[Any], object] = _always


class Labels:
    """Of a record or a word. Its form has the fields in this order. A subclass inherits all but the title."""

    def __init__(
        self,
        title: Text = "",
        /,
        *,
        add: Text = "",
        icon: str = "",
        summary: tuple[str, ...] = (),
        shares_ids_with: str = "",
        group: Text = "",
        fits: Callable[[Site], object] | None = None,
        **fields: Label,
    ) -> None:
        self.title = title
        # What it is called to add a record, or a word of a family.
        self.add = add
        # Of a record: its section's glyph, and the fields that tell it from others in a list.
        self.icon = icon
        self.summary = summary
        self.shares_ids_with = shares_ids_with
        # Of a word: its submenu, and where it works.
        self.group = group
        self.fits = fits
        self.fields = fields


@cache
def labels_of(kind: type) -> Labels:
    """Its own, completed by those of its bases."""
    chain: list[Labels] = [vars(base)["labels"] for base in kind.__mro__ if "labels" in vars(base)]
    whole = Labels(vars(kind).get("labels", Labels()).title)
    for labels in chain:
        for name, value in vars(labels).items():
            if name != "title" and not getattr(whole, name):
                setattr(whole, name, value)
        whole.fields = whole.fields | {
            name: label for name, label in labels.fields.items() if name not in whole.fields
        }
    return whole
