"""What a record is called in the Workshop's lists and menus."""

from collections.abc import Iterable

from monumental_gui.content.labels import labels_of
from monumental_gui.content.names import folded
from monumental_gui.engine.words import Text, content_text, message
from monumental_gui.workshop.draft import Draft
from monumental_gui.workshop.ours import Key
from monumental_gui.workshop.shapes import Choice, Number, Reference, form_of, readable, title_of


def name_of(draft: Draft, key: Key) -> Text:
    """One without a name, such as a token, goes by the first of its `details`."""
    if not key.id:
        return title_of(draft.struct(key))
    if key not in draft:
        return readable(key.id)
    values = draft.values(key)
    if isinstance(name := values.get("name"), str) and name.strip():
        return content_text(name)
    return readable(key.id) if "name" in values else next(iter(_summary(draft, key)), readable(key.id))


def details_of(draft: Draft, key: Key) -> list[Text]:
    """What tells it from its neighbours: "Building", "Classical"."""
    return _summary(draft, key)[0 if "name" in draft.values(key) else 1 :]


def in_order(draft: Draft, keys: Iterable[Key], query: str = "") -> list[Key]:
    """By section, then by name, or for eras and the like by order. Names that begin with a query lead."""
    sections = list(draft.ours.sections)

    def rank(key: Key) -> tuple[bool, int, int, str, str]:
        place = draft.values(key).get(getattr(draft.struct(key), "unique_field", ""))
        name = folded(str(name_of(draft, key)))
        order = place if isinstance(place, int) else 0
        return not name.startswith(folded(query)), sections.index(key.section), order, name, key.id

    return sorted(keys, key=rank)


def first_record(draft: Draft) -> Key:
    """Where the Workshop opens: at the first thing that the pack changes, or else at the first card."""
    section = next(filter(draft.ours.has_records, draft.ours.sections))
    return (
        next(iter(draft.trails), None)
        or in_order(draft, (key for key in draft.keys if key.section == section))[0]
    )


def found_by(draft: Draft, query: str) -> list[Key]:
    """Those with all the words in their name and details, or for a table of numbers, in its labels."""
    words = folded(query).split("-")

    def has_them(key: Key) -> bool:
        labels = [] if key.id else [field.label.title for field in form_of(draft.struct(key)).values()]
        texts = " ".join(
            folded(str(text)) for text in (name_of(draft, key), *details_of(draft, key), *labels)
        )
        return all(word in texts for word in words)

    return list(filter(has_them, draft.keys))


def _summary(draft: Draft, key: Key) -> list[Text]:
    struct = draft.struct(key)
    values = draft.values(key)
    said: list[Text] = []
    for name in labels_of(struct).summary:
        field = form_of(struct)[name]
        match field.shape, values[name]:
            case Number(), int(number):
                said.append(message("{field}: {value}", field=field.label.title, value=number))
            case Choice(names), str(value):
                said.append(names().get(value, ""))
            case Reference(), str(id) if id:
                said.append(name_of(draft, Key(field.label.refers_to, id)))
            case _, str(text):
                said.append(content_text(text))
    return list(filter(None, said))
