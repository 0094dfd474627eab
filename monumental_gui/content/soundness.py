"""Whether content can be played, be it from packs or from a save."""

from collections.abc import Iterator, Sequence

from msgspec import Struct, ValidationError

from monumental_gui.content.library import Content, Fault, Record
from monumental_gui.content.manifest import Part
from monumental_gui.content.names import ID
from monumental_gui.content.pack import sections_of
from monumental_gui.engine import GameError, from_data

MOST_RECORDS = 500
BAD_ID = "An id has 1 to 60 letters, digits and hyphens, and no other sign."


def too_many(records: int) -> str:
    return f"has {records:,} records, and the limit is {MOST_RECORDS}"


def content_faults(content: Content, parts: Sequence[Part]) -> Iterator[Fault]:
    """Malformed records, or if there are none, what the game and then its modules object to."""
    malformed = [
        fault
        for section, struct in sections_of(parts).items()
        for fault in _malformed(content, section, struct)
    ]
    if malformed:
        yield from malformed
        return
    sound = True
    for part in parts:
        try:
            for fault in part.faults(content):
                sound = False
                yield fault
        except (GameError, LookupError):
            # A module may rely on what the game has just found wanting, such as a readable map.
            if sound:
                raise


def _malformed(content: Content, section: str, struct: type[Struct]) -> Iterator[Fault]:
    entries = content.data.get(section, {})
    if not issubclass(struct, Record):
        try:
            content.numbers(section, struct)
        except ValidationError as error:
            yield Fault(section, "", "", str(error))
    elif len(entries) > MOST_RECORDS:
        yield Fault(section, "", "", too_many(len(entries)))
    else:
        for id, fields in entries.items():
            try:
                from_data(fields | {"id": id} if isinstance(fields, dict) else fields, struct)
            except ValidationError as error:
                yield Fault(section, id, "", str(error))
            if not ID.fullmatch(id):
                yield Fault(section, id, "", BAD_ID)
