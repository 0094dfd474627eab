"""Packs: TOML files that name only what they change. docs/packs.md describes the format."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from os import PathLike

from monumental_gui.content.draft import Draft
from monumental_gui.content.library import Content, Fault
from monumental_gui.content.manifest import Part
from monumental_gui.content.pack import read_pack
from monumental_gui.content.refusal import MOST_FAULTS, Finding, PackError
from monumental_gui.content.soundness import content_faults


def apply_packs(content: Content, paths: Iterable[str | PathLike[str]], parts: Sequence[Part]) -> Content:
    """New content, with the packs laid over it in order. `parts` are a game, then its modules.

    Raises `PackError` with all the faults of all the packs.
    """
    draft, game = Draft(content, parts), parts[0].id
    unread: list[Finding] = []
    for path in paths:
        try:
            pack = read_pack(path)
            if pack.heading.game not in ("", game):
                problem = f"It is a pack for {pack.heading.game!r}, and this game is {game!r}."
                raise PackError([Finding(pack.file, Fault("pack", "", "game", problem))])
        except PackError as error:
            unread += error.findings
        else:
            draft.lay(pack)
    changed = Content(draft.data)
    # Without one of the packs, the others may well seem to lack something.
    if findings := draft.findings + (unread or list(_unplayable(changed, draft, parts))):
        raise PackError(findings)
    return changed


def _unplayable(content: Content, draft: Draft, parts: Sequence[Part]) -> Iterator[Finding]:
    every_file = ", ".join(dict.fromkeys(draft.files.values()))
    for fault in islice(content_faults(content, parts), MOST_FAULTS):
        # That a faulty record is not there would be no news.
        if not any(repr(id) in fault.problem for id in draft.left_out):
            yield Finding(draft.files.get((fault.section, fault.record), every_file), fault)
