"""The one way in for packs: they are read, checked and tried, and what they change is told."""

from collections.abc import Iterator, Sequence
from os import PathLike
from typing import NamedTuple

import msgspec

from monumental_gui.content.library import Content
from monumental_gui.content.manifest import GameType, Module, Switch
from monumental_gui.content.packs.applying import apply_packs
from monumental_gui.content.packs.errors import PackError
from monumental_gui.content.trials import try_out
from monumental_gui.engine import GameError
from monumental_gui.engine.words import Text, cached_in_language, tr


class Accepted(NamedTuple):
    content: Content
    # A line for each section and kind of change.
    changes: list[str]
    warnings: list[str]


def accept_packs(
    built_in: Content,
    paths: Sequence[str | PathLike[str]],
    game: GameType,
    modules: Sequence[Module],
    options: tuple[Switch, ...],
) -> Accepted:
    """Raises `PackError`."""
    content, base, warnings = apply_packs(built_in, paths, [game, *modules])
    changes = list(_differences(base, content))
    data = msgspec.json.encode(content.data)
    try:
        notes = _tried(data, game, tuple(modules), options) if changes else []
    except GameError as error:
        raise PackError.of_file(", ".join(map(str, paths)), str(error)) from error
    return Accepted(content, changes or [tr("Nothing is changed.")], [*map(str, notes), *map(str, warnings)])


@cached_in_language(16)
def _tried(
    content: bytes, game: GameType, modules: tuple[Module, ...], options: tuple[Switch, ...]
) -> list[Text]:
    """A script may start thousands of games with one pack."""
    return try_out(Content(msgspec.json.decode(content)), game, modules, options)


def _differences(before: Content, after: Content) -> Iterator[str]:
    for section, new in after.data.items():
        old = before.data.get(section, {})
        for line, ids in (
            (tr("[{section}] added: {ids}"), [id for id in new if id not in old]),
            (tr("[{section}] changed: {ids}"), [id for id in new if id in old and new[id] != old[id]]),
            (tr("[{section}] removed: {ids}"), [id for id in old if id not in new]),
        ):
            if ids:
                yield line.format(section=section, ids=", ".join(ids))
