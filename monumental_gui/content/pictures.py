"""The pictures that packs give to records.

Content names a picture by its key, a hash of its bytes, and the bytes stay here. So no two pictures clash,
every copy of a game has its pictures, and content travels to the rivals' process without them.
"""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Annotated, Any

from msgspec import Meta

from monumental_gui.content.labels import Label, Labels
from monumental_gui.content.library import Content, Record
from monumental_gui.engine.words import message

KEY = re.compile(r"[0-9a-f]{32}")

# In a pack, the name of a file in its folder `pictures`. Laying the pack turns it into that picture's key.
Picture = Annotated[str, Meta(max_length=200, extra={"picture": True})]

_held: dict[str, bytes] = {}


class Pictured(Record, frozen=True, kw_only=True):
    picture: Picture = ""

    labels = Labels(picture=Label(message("Picture"), message("You can also drop a photo on the card.")))

    def art(self, folder: str) -> str:
        """The name to draw it by: ours in that folder of `assets/art`, then `#` and any key of a pack's."""
        return f"{folder}/{self.id}#{self.picture}" if self.picture else f"{folder}/{self.id}"


@cache
def hold(picture: bytes) -> str:
    """Its key, by which it can be drawn from now on. `picture` is as `packs/photos.py` makes them.

    `lay_packs` does this for a pack's `pictures`. To draw a record without laying its pack, as a draft's
    live card may, give it `picture=hold(data)`.
    """
    # The title screen need not wait for it.
    from hashlib import sha256

    key = sha256(picture).hexdigest()[:32]
    _held[key] = picture
    return key


def held(key: str) -> bytes | None:
    return _held.get(key)


def keys_in(content: Mapping[str, Any]) -> list[str]:
    return sorted({key for key in _named_in(content) if isinstance(key, str) and KEY.fullmatch(key)})


def pictures_of(content: Mapping[str, Any]) -> dict[str, bytes]:
    """By key, without any that are lost."""
    return {key: _held[key] for key in keys_in(content) if key in _held}


def without_pictures(content: Content) -> Content:
    """For comparing how games play, which no picture changes."""

    def bare(entry: Any) -> Any:
        is_record = isinstance(entry, dict)
        return {name: value for name, value in entry.items() if name != "picture"} if is_record else entry

    def stripped() -> Content:
        sections = content.data.items()
        data = {name: {id: bare(entry) for id, entry in section.items()} for name, section in sections}
        return Content(data, content.packs)

    return content.derived(("without pictures",), stripped)


def _named_in(content: Mapping[str, Any]) -> Iterator[object]:
    for section in content.values():
        for entry in section.values():
            if isinstance(entry, dict):
                yield entry.get("picture")
