"""The frozen records that say what is on the table and what can be done with it."""

from collections.abc import Callable, Hashable
from typing import TypeVar

from msgspec import Struct

from monumental_gui.engine.words import Text
from monumental_gui.ui.kit.paint.art import Draw
from monumental_gui.ui.kit.paint.chips import Chip


class Offer(Struct, frozen=True):
    """What activating a thing does. Without choices it cannot be chosen, and `why_not` says why."""

    choices: tuple[object, ...] = ()  # Opaque to the kit: the stage hands them back in `chosen`.
    reason: Text | Callable[[], Text] = ""  # A function is called only when the player asks.
    verb: Text = ""  # "Click to buy"
    ends_undo: bool = False
    alternative: tuple[object, ...] = ()  # By right click, Shift+click or Shift+Enter.
    alternative_verb: Text = ""  # "Right-click to discard"
    leads_on: bool = False  # It makes no move itself, and brings up the things that do.

    @property
    def is_open(self) -> bool:
        return bool(self.choices or self.alternative)

    @property
    def why_not(self) -> Text:
        return self.reason() if callable(self.reason) else self.reason


class Tip(Struct, frozen=True):
    """What hovering or focusing shows. The offer's verb or reason is added below it."""

    title: Text = ""
    lines: tuple[Text, ...] = ()
    chips: tuple[Chip, ...] = ()
    chips_label: Text = ""  # "Pay"
    picture: Draw | None = None  # `picture(painter, rect)` paints an enlarged card, above the words.
    picture_size: tuple[float, float] = (210, 290)
    picture_words: Text = ""  # What the picture shows, for a screen reader.


class _Named(Struct, frozen=True):
    key: Hashable
    name: Text


class Row(_Named, frozen=True, kw_only=True):
    """One thing on the table. Subclass it (`frozen=True`) with whatever its spot paints.

    `key` is unique on the whole stage and stays with the thing as it changes; `name` is what a screen
    reader says. A `tip` that is costly to work out may be a function, called only on hover or focus.
    A row that equals the last one costs next to nothing, and a new `partial` never equals an old one.
    """

    offer: Offer | None = None
    tip: Tip | Callable[[], Tip | None] | None = None
    topic: str = ""  # Its help entry.


RowT = TypeVar("RowT", bound=Row)


def tip_of(row: Row) -> Tip | None:
    """The row's tip, worked out now if it was left for later."""
    return row.tip() if callable(row.tip) else row.tip
