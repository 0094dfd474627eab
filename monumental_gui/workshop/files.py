"""From a pack's file to a draft, and back."""

import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from monumental_gui import catalog
from monumental_gui.content.packs.applying import lay_packs
from monumental_gui.content.packs.bundle import SUFFIX, Bundle, read_bundle, write_bundle
from monumental_gui.content.packs.errors import PackError
from monumental_gui.content.packs.file import FORMAT, Pack, require_known_format
from monumental_gui.content.packs.newcomers import record_keys, with_room_for
from monumental_gui.content.packs.toml import parse_toml
from monumental_gui.engine.disk import why_unwritable
from monumental_gui.engine.errors import why_unknown
from monumental_gui.engine.words import message
from monumental_gui.workshop.draft import Draft
from monumental_gui.workshop.ours import Key, ours_of, spelling

# Those that some system allows in no file's name.
_UNFIT_SIGNS = re.compile(r'[\0-\x1f<>:"/\\|?*]')
_WINDOWS_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)
# For the headers of each file in a zip.
_ZIP_OVERHEAD = 1000


class Opened(NamedTuple):
    draft: Draft
    # Whether saving over the file would lose something, such as full-size photos.
    holds_more: bool


def open_pack(path: Path, progress: Callable[[int, int], object] | None = None) -> Opened:
    """Raises `PackError` only for what cannot be understood at all. All else is a fault of the draft."""
    bundle = read_bundle(path, progress)
    tables, _ = parse_toml(path, bundle.text.encode())
    if isinstance(heading := tables.get(spelling(tables, "pack")), dict):
        require_known_format(path, heading, FORMAT)
    draft = Draft(ours_of(next(iter(catalog.GAMES))), bundle.text, tables, bundle.pictures)
    # A pack that names its game need not wait for the rules of the others.
    games = [draft.heading.game] if draft.heading.game in catalog.GAMES else catalog.GAMES
    game = _as_pack(draft).likeliest_game({game: catalog.parts_of(game) for game in games})
    if game not in catalog.GAMES:
        raise PackError.of_file(path, why_unknown(message("Unknown game {name}."), game, catalog.GAMES))
    draft = _with_clashes_spelt_out(replace(draft, ours=ours_of(game)))
    kept = (bundle.text.encode("utf-32"), *draft.pictures_in_use.values())
    is_larger = path.stat().st_size > sum(len(file) + _ZIP_OVERHEAD for file in kept)
    return Opened(draft, is_larger or bool(bundle.unreadable))


def save_pack(draft: Draft, path: Path) -> None:
    """Raises `PackError`."""
    # Opening need not wait for tomlkit.
    from monumental_gui.workshop.document import text_of

    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise PackError.of_file(path, why_unwritable(error)) from error
    write_bundle(path, Bundle(text_of(draft), draft.pictures_in_use))


def suffix_for(draft: Draft) -> str:
    return SUFFIX if draft.pictures_in_use else ".toml"


def file_name(typed: str) -> str:
    """As near to it as every system allows, without an ending."""
    name = _UNFIT_SIGNS.sub("-", typed).strip(". ") or "-"
    return f"-{name}" if _WINDOWS_DEVICES.fullmatch(name) else name


def _as_pack(draft: Draft) -> Pack:
    heading = spelling(draft.tables, "pack")
    sections = {name: table for name, table in draft.tables.items() if name != heading}
    return Pack("", draft.heading, sections, [], [], draft.pictures)


def _with_clashes_spelt_out(draft: Draft) -> Draft:
    """An older pack silently drives out those of our newer records that it clashes with.

    Today's format can say the same aloud, and then the draft shows what a game would get.
    """
    if draft.heading.format == FORMAT:
        return draft
    ours = draft.ours
    pack = _as_pack(draft)
    try:
        content, base, _ = lay_packs(ours.content, [pack], ours.parts)
    except PackError:
        content = base = with_room_for(pack, ours.content, ours.content, ours.parts)
    kept = record_keys(base, ours.parts) & record_keys(content, ours.parts)
    for key in sorted(record_keys(ours.content, ours.parts) - kept):
        draft = draft.apart_from_ours(Key(*key))
    return draft
