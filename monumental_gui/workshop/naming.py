"""What a record is called in the Workshop's lists and menus."""

from monumental_gui.content.labels import labels_of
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
