"""Which cards the table has, and the typed text among their effects."""

from collections.abc import Iterator, Mapping
from typing import Any

from monumental_gui.content.labels import Values
from monumental_gui.content.packs.schema import Table
from monumental_gui.engine.words import Text
from monumental_gui.workshop.draft import Draft
from monumental_gui.workshop.ours import Key
from monumental_gui.workshop.shapes import Series, Word, form_of, sentence_of
from monumental_gui.workshop.sheet.grids import tidied

CARDS = "cards"
YIELDS = "yields"
TEXT = "typed_text"

# What cells say of a card, by the id of a column: a field, a resource, or `TEXT`.
Said = Mapping[str, Any]

_EFFECT_FIELDS = ("use", "lasting", "bonus")


def cards_of(draft: Draft) -> list[Key]:
    """All but the removed ones. The status is slow to find, and a sound card needs none."""
    cards = (key for key in draft.keys if key.section == CARDS)
    return [key for key in cards if draft.read(key).sound or draft.status(key) != "removed"]


def is_left_out(draft: Draft, key: Key) -> bool:
    """By "Only my cards"."""
    return draft.heading.only_my_cards and key not in draft.trails and bool(draft.values(key)["era"])


def typed_text(card: Values) -> str:
    return next((tidied(str(entry.get("text", ""))) for _, entry in _entries(card) if _is_typed(entry)), "")


def other_effects(draft: Draft, key: Key) -> Iterator[Text]:
    """Those that are put together from words, as the card says them."""
    for field, entry in _entries(draft.values(key)):
        match form_of(draft.struct(key))[field].shape:
            case Series(Word() as word) if not _is_typed(entry):
                yield sentence_of(word, entry)


def has_our_effects(draft: Draft, key: Key) -> bool:
    is_ours = key in draft.ours.keys and set(draft.differences(key)).isdisjoint(_EFFECT_FIELDS)
    return is_ours and any(_entries(draft.values(key)))


def with_text(draft: Draft, key: Key, text: str | None) -> Table:
    """The fields that change. Text, or None for a dash, displaces our effects, but never the pack's own."""
    card = draft.values(key)
    typed = [{"do": "by_hand", "text": text}] if text else []
    if text != "" and has_our_effects(draft, key):
        return {field: [] for field in _EFFECT_FIELDS} | {"use": typed}
    for field, old in _entries(card):
        if _is_typed(old):
            at = card[field].index(old)
            new = [old | {"text": text}] if text else []
            return (
                {} if text == typed_text(card) else {field: [*card[field][:at], *new, *card[field][at + 1 :]]}
            )
    return {"use": [*(entry for field, entry in _entries(card) if field == "use"), *typed]} if text else {}


def _entries(card: Values) -> Iterator[tuple[str, Any]]:
    """A hand-written pack may have anything in place of a list."""
    return (
        (field, entry) for field in _EFFECT_FIELDS if isinstance(card[field], list) for entry in card[field]
    )


def _is_typed(entry: object) -> bool:
    return isinstance(entry, dict) and "by_hand" in (entry.get("do"), entry.get("rule"))
