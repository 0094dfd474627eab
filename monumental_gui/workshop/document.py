"""Writes a draft into the text that it began as, which keeps its comments, order and spellings."""

import json
import re
import tomllib
from contextlib import suppress
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import AoT, Array, InlineTable, Item
from tomlkit.items import Table as Headed

from monumental_gui.content.packs.schema import Table
from monumental_gui.content.packs.toml import comments_of, in_strict_syntax
from monumental_gui.workshop.draft import Draft

# tomlkit counts the comments above a heading to the table before it, and would delete them with that.
# So a table is only emptied, and its heading marked to be cut from the text.
_GONE = "gone-with-its-table"
_LONGEST_LINE = 90


def text_of(draft: Draft) -> str:
    # Its layouts are countless, and a pack must never come to mean something else.
    with suppress(TOMLKitError, tomllib.TOMLDecodeError):
        text = _rewritten(draft)
        if _meaning(tomllib.loads(in_strict_syntax(text))) == _meaning(draft.tables):
            return text
    return "".join(f"{comment}\n" for comment in comments_of(draft.source)) + _afresh(draft, draft.tables)


def _meaning(tables: Table) -> Table:
    return {name: table for name, table in tables.items() if table != {}}


def _rewritten(draft: Draft) -> str:
    strict = in_strict_syntax(draft.source)
    document = tomlkit.parse(strict)
    before = tomllib.loads(strict)
    kept = {name: table for name, table in draft.tables.items() if name in before}
    added = {name: table for name, table in draft.tables.items() if name not in before}
    for name in _sections_of_records(draft) & kept.keys():
        if isinstance(before[name], dict):
            added[name] = {id: entry for id, entry in kept[name].items() if id not in before[name]}
            kept[name] = {id: entry for id, entry in kept[name].items() if id in before[name]}
    _update(document, before, kept)
    # What our reader forgives, such as a space in a key, goes back to how it was typed.
    as_typed = dict(zip(strict.split("\n"), draft.source.split("\n"), strict=True))
    lines = (as_typed.get(line, line) for line in tomlkit.dumps(document).split("\n") if _GONE not in line)
    text = "\n".join(lines)
    return f"{text.rstrip()}\n\n{more}" if (more := _afresh(draft, _meaning(added))) else text


def _sections_of_records(draft: Draft) -> set[str]:
    return {trail[0] for key, trail in draft.trails.items() if key.id}


def _afresh(draft: Draft, tables: Table) -> str:
    of_records = _sections_of_records(draft)
    loose = {name: _item(value) for name, value in tables.items() if not isinstance(value, dict)}
    parts = [tomlkit.dumps(loose)] if loose else []
    for name, table in tables.items():
        if name in of_records:
            parts += (_under_heading([name, id], entry) for id, entry in table.items())
        elif name not in loose:
            parts.append(_under_heading([name], table))
    return "\n".join(parts)


def _under_heading(trail: list[str], entry: Any) -> str:
    if not isinstance(entry, dict):
        return _under_heading(trail[:-1], {trail[-1]: entry})
    lines = (
        f"{tomlkit.key(name).as_string()} = {_item(value).as_string()}\n" for name, value in entry.items()
    )
    return f"[{tomlkit.key(trail).as_string()}]\n{''.join(lines)}"


def _update(table: Any, before: Table, after: Table) -> None:
    for name in before.keys() - after.keys():
        _delete(table, name)
    for name, value in after.items():
        if name not in before:
            _add(table, name, value)
        elif value != before[name]:
            _change(table, name, before[name], value)


def _change(holder: Any, place: str | int, before: Any, after: Any) -> None:
    item = holder[place]
    if isinstance(before, dict) and isinstance(after, dict) and not isinstance(item, InlineTable):
        _update(item, before, after)
    elif isinstance(after, list) and isinstance(item, Array) and "#" in item.as_string():
        _update_list(item, before, after)
    elif isinstance(item, AoT):
        del holder[place]
        holder[place] = _item(after)
    else:
        holder[place] = _item(after, may_wrap=isinstance(place, str))


def _update_list(array: Array, before: list[Any], after: list[Any]) -> None:
    """Entry by entry, since each may have a comment."""
    shorter = min(len(before), len(after))
    first = next((at for at in range(shorter) if before[at] != after[at]), shorter)
    for _ in range(len(before) - shorter):
        del array[first]
    for at in range(first, first + len(after) - shorter):
        array.insert(at, _item(after[at], may_wrap=False))
    for at, (was, value) in enumerate(zip(array.unwrap(), after, strict=True)):
        if was != value:
            array[at] = _item(value, may_wrap=False)


def _add(table: Any, name: str, value: Any) -> None:
    """Above the comments that lead to the next heading."""
    body = table.value.body if isinstance(table, Headed) else []
    trailing: list[Any] = []
    while body and body[-1][0] is None and body[-1][1].as_string():
        trailing.insert(0, body.pop())
    table[name] = _item(value, may_wrap=not isinstance(table, InlineTable))
    body.extend(trailing)


def _delete(holder: Any, name: str) -> None:
    item = holder[name]
    if not isinstance(item, dict) or isinstance(item, InlineTable):
        del holder[name]
        return
    for inner in list(item):
        _delete(item, inner)
    if isinstance(item, Headed):
        item.comment(_GONE)


def _item(value: Any, *, may_wrap: bool = True) -> Item:
    match value:
        case dict():
            table = tomlkit.inline_table()
            table.update({name: _item(inner, may_wrap=False) for name, inner in value.items()})
            return table
        case list():
            array = tomlkit.array()
            array.extend(_item(inner, may_wrap=False) for inner in value)
            return array.multiline(may_wrap and len(array.as_string()) > _LONGEST_LINE)
        case str() if may_wrap and re.fullmatch(r"[\w .~+\n]*\n", value):
            # A map's rows. TOML skips the line break after the opening quotes.
            return tomlkit.value(f'"""\n{value}"""')
        case str() if "\x1b" in value:
            # tomlkit would write it as only a later TOML can.
            return tomlkit.value(json.dumps(value, ensure_ascii=False))
    item: Item = tomlkit.item(value)
    return item
