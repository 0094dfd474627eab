"""Built-in records that are younger than a pack give way to it, so that it means what it meant.

A pack's author could not know them. If the pack adds a `desert` of its own, that is not a change to ours.
"""

import tomllib
from collections.abc import Iterator, Sequence, Set
from functools import cache
from importlib.resources import files

from monumental_gui.content.library import Content, Record
from monumental_gui.content.manifest import Part
from monumental_gui.content.packs.file import FORMAT, Pack, sections_of
from monumental_gui.content.packs.merge import MergedContent
from monumental_gui.content.validation import content_errors

# A record's section and id.
Key = tuple[str, str]


@cache
def ids_known_in(format: int) -> dict[str, dict[str, list[str]]]:
    """By game and section: the built-in records of the last release that wrote packs in this format."""
    listing = files("monumental_assets") / "content" / f"ids-of-format-{format}.toml"
    return tomllib.loads(listing.read_text(encoding="utf-8"))


def newcomers(content: Content, pack: Pack, parts: Sequence[Part]) -> set[Key]:
    if pack.heading.format == FORMAT:
        return set()
    known = ids_known_in(pack.heading.format).get(parts[0].id, {})
    return {(section, id) for section, id in record_keys(content, parts) if id not in known.get(section, ())}


def record_keys(content: Content, parts: Sequence[Part]) -> set[Key]:
    sections = (name for name, struct in sections_of(parts).items() if issubclass(struct, Record))
    return {(section, id) for section in sections for id in content.data.get(section, ())}


def with_room_for(pack: Pack, content: Content, built_in: Content, parts: Sequence[Part]) -> Content:
    """The content without the newcomers that clash with the pack, and without those that need them."""
    if not (later := newcomers(built_in, pack, parts)):
        return content
    then = _without(built_in, later)
    merged = MergedContent(then, parts)
    merged.lay(pack)
    as_meant = Content(merged.data)
    added = {id for _, id in record_keys(as_meant, parts) - record_keys(then, parts)}
    taken = {value for _, value in _claims(as_meant, parts)}
    clashing = {key for key in later if key[1] in added}
    clashing |= {key for key, value in _claims(built_in, parts) if key in later and value in taken}
    return without_broken(_without(content, clashing), later, parts) if clashing else content


def without_broken(content: Content, dispensable: Set[Key], parts: Sequence[Part]) -> Content:
    while dispensable:
        broken = {
            (problem.section, problem.record) for problem in content_errors(content, parts)
        } & dispensable
        if not broken:
            break
        content = _without(content, broken)
        dispensable = dispensable - broken
    return content


def _claims(content: Content, parts: Sequence[Part]) -> Iterator[tuple[Key, object]]:
    """What each record does not expect to share with a newcomer: a unique value, or its pool."""
    for section, struct in sections_of(parts).items():
        if issubclass(struct, Record):
            names = (struct.unique_field,) if struct.unique_field else struct.pool_fields
            for id, fields in content.data.get(section, {}).items() if names else ():
                yield (section, id), (section, *map(fields.get, names))


def _without(content: Content, keys: Set[Key]) -> Content:
    return Content(
        {
            section: {id: value for id, value in entries.items() if (section, id) not in keys}
            for section, entries in content.data.items()
        }
    )
