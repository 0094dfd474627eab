"""What became of a paste, in sentences."""

from collections.abc import Iterator, Sequence

from monumental_gui.engine.words import Text, listed, message, plural
from monumental_gui.workshop.naming import name_of
from monumental_gui.workshop.ours import Key
from monumental_gui.workshop.sheet.columns import clipped
from monumental_gui.workshop.sheet.entering import Entry, Refusal

_MOST_NAMED = 12


def account_of(entry: Entry) -> list[Text]:
    """The numbers first, then what needs the player's eye, then the cards."""
    before, after = entry.before, entry.draft
    added = [key for key in entry.keys if key not in before]
    changed = [key for key in entry.keys if key in before and before.values(key) != after.values(key)]
    numbers = message(
        "Cards added: {added}. Changed: {changed}. Already the same: {same}. Not understood: {refused}.",
        added=len(added),
        changed=len(changed),
        same=len({*entry.keys} - {*added, *changed, *(refusal.key for refusal in entry.refusals)}),
        refused=len(entry.refusals),
    )
    lines: list[Text] = [numbers] if entry.keys or entry.refusals else []
    lines += (refusal_in_words(entry, refusal) for refusal in entry.refusals)
    lines += (*entry.remarks, *_guesses(entry), *side_effects(entry))
    if renamed := [key for key in changed if before.values(key)["name"] != after.values(key)["name"]]:
        names = _some([name_of(before, key) for key in renamed])
        lines.append(
            message("These cards were written over, and have other names now: {cards}.", cards=names)
        )
    if added:
        lines.append(message("Added: {cards}.", cards=_names(entry, added)))
    if changed:
        lines.append(message("Changed: {cards}.", cards=_names(entry, changed)))
    return lines or [message("There were no cards below the header.")]


def side_effects(entry: Entry) -> Iterator[Text]:
    if displaced := entry.displaced():
        yield message("Your text takes the place of our effects on {cards}.", cards=_names(entry, displaced))


def refusal_in_words(entry: Entry, refusal: Refusal) -> Text:
    key, column, text, why, line = refusal
    if key:
        return message(
            "{card}, {column}: {why}", card=name_of(entry.draft, key), column=column.title, why=why
        )
    if line:
        return message("Line {line}, “{text}”, was left out: {why}", line=line, text=clipped(text), why=why)
    return why


def _guesses(entry: Entry) -> Iterator[Text]:
    for column, keys in entry.unsaid.items():
        by_value: dict[str, list[Key]] = {}
        for key in keys:
            by_value.setdefault(column.shown(entry.draft.values(key)), []).append(key)
        for value, alike in by_value.items():
            yield message(
                "“{column}” was missing, and is now “{value}” for {cards}.",
                column=column.title,
                value=value,
                cards=_names(entry, alike),
            )


def _names(entry: Entry, keys: Sequence[Key]) -> Text:
    return _some([name_of(entry.draft, key) for key in keys])


def _some(names: Sequence[Text]) -> Text:
    more = len(names) - _MOST_NAMED
    return listed([*names[:_MOST_NAMED], plural("{n} other", "{n} others", more)] if more > 0 else names)
