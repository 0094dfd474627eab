"""Packs: TOML files that name only what they change. docs/packs.md describes the format."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from os import PathLike
from typing import NamedTuple

from monumental_gui.content.library import Content, Problem
from monumental_gui.content.manifest import Part
from monumental_gui.content.packs.errors import MOST_ERRORS, Finding, PackError
from monumental_gui.content.packs.file import FORMAT, Pack, read_pack
from monumental_gui.content.packs.merge import MergedContent
from monumental_gui.content.packs.newcomers import newcomers, record_keys, with_room_for, without_broken
from monumental_gui.content.validation import content_errors
from monumental_gui.engine.errors import Quoted
from monumental_gui.engine.words import message

_LEFT_OUT = message(
    "This record of ours is newer than the pack and clashes with it, so it is left out. "
    "To change it instead, write `format = {format}` under [pack].",
    format=FORMAT,
)
_NO_DECK = message("This game has no Development cards, so it changes nothing.")


class Applied(NamedTuple):
    content: Content
    # What the packs were laid on: the built-in content, less what had to give way to them.
    base: Content
    warnings: list[Finding]


def apply_packs(built_in: Content, paths: Iterable[str | PathLike[str]], parts: Sequence[Part]) -> Applied:
    """Lays the packs over the content in order. `parts` are a game, then its modules.

    Raises `PackError` with all the errors of all the packs.
    """
    packs, unread = _read(paths, parts[0].id)
    return lay_packs(built_in, packs, parts, unread)


def lay_packs(
    built_in: Content, packs: Sequence[Pack], parts: Sequence[Part], unread: Sequence[Finding] = ()
) -> Applied:
    """The same for packs that have been read. `unread` is what was wrong with any others."""
    base = built_in
    for pack in packs:
        base = with_room_for(pack, base, built_in, parts)
    merged = MergedContent(base, parts)
    for pack in packs:
        merged.lay(pack)
    # A pack may have removed what a younger record needs.
    untouched = {key for pack in packs for key in newcomers(built_in, pack, parts)} - merged.files.keys()
    content = without_broken(Content(merged.data), untouched, parts)
    warnings = [warning for pack in packs for warning in pack.warnings]
    left_out = record_keys(built_in, parts) - record_keys(base, parts)
    left_out |= untouched - record_keys(content, parts)
    if choosy := next((pack for pack in packs if pack.heading.only_my_cards), None):
        if narrowed := parts[0].with_only_cards(content, merged.files):
            content = narrowed
        else:
            warnings.append(Finding(choosy.file, Problem("pack", "", "only_my_cards", _NO_DECK)))
    # Without one of the packs, the others may well seem to lack something.
    if findings := [*merged.findings, *(unread or _unplayable(content, merged, parts))]:
        raise PackError(findings)
    warnings += (Finding("", Problem(section, id, "", _LEFT_OUT)) for section, id in sorted(left_out))
    warnings += (Finding("", warning) for part in parts for warning in part.warnings(content))
    return Applied(content, base, warnings)


def _read(paths: Iterable[str | PathLike[str]], game: str) -> tuple[list[Pack], list[Finding]]:
    packs: list[Pack] = []
    unread: list[Finding] = []
    for path in paths:
        try:
            pack = read_pack(path)
        except PackError as error:
            unread += error.findings
            continue
        if pack.heading.game in ("", game):
            packs.append(pack)
        else:
            problem = message(
                "It is a pack for {other}, and this game is {game}.",
                other=Quoted(pack.heading.game),
                game=Quoted(game),
            )
            unread.append(Finding(pack.file, Problem("pack", "", "game", problem)))
    return packs, unread


def _unplayable(content: Content, merged: MergedContent, parts: Sequence[Part]) -> Iterator[Finding]:
    every_file = ", ".join(dict.fromkeys(merged.files.values()))
    for problem in islice(content_errors(content, parts), MOST_ERRORS):
        # That a refused record is not there would be no news.
        if not any(map(problem.names, merged.left_out)):
            yield Finding(merged.files.get((problem.section, problem.record), every_file), problem)
