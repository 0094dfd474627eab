"""Unsaved drafts in the data folder, each in a folder of its own, so that a crash loses none."""

import shutil
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from monumental_gui.content.pictures import hold
from monumental_gui.engine import GameError
from monumental_gui.engine.disk import entries, replace_whole
from monumental_gui.home import user_home
from monumental_gui.workshop.draft import Draft
from monumental_gui.workshop.ours import Key, ours_of

_FILE = "draft.json"


class Unsaved(NamedTuple):
    draft: Draft
    # The pack's own file, if it has one.
    path: Path | None
    # When that was last changed, as far as the draft knows.
    stamp: int | None
    in_view: Key


class _Stored(msgspec.Struct):
    game: str
    source: str
    tables: dict[str, Any]
    # By name, the file beside this one.
    pictures: dict[str, str]
    path: str
    stamp: int | None
    in_view: Key


def drafts_folder() -> Path:
    return user_home() / "drafts"


def draft_folders() -> list[Path]:
    """The latest first. Each is named by when it was begun."""
    return [folder for folder in reversed(entries(drafts_folder())) if (folder / _FILE).is_file()]


def keep(folder: Path, unsaved: Unsaved) -> None:
    """Raises `OSError`. It reads no record, so it may run on another thread."""
    draft, path, stamp, in_view = unsaved
    folder.mkdir(parents=True, exist_ok=True)
    files = {name: f"{hold(picture)}.jpg" for name, picture in draft.pictures.items()}
    for name, file in files.items():
        if not (folder / file).exists():
            replace_whole(folder / file, draft.pictures[name])
    # A file's name need not be text that can be stored.
    named = str(path or "").encode(errors="replace").decode()
    stored = _Stored(draft.ours.game, draft.source, draft.tables, files, named, stamp, in_view)
    replace_whole(folder / _FILE, msgspec.json.encode(stored))


def recover(folder: Path) -> Unsaved | None:
    """None for one that cannot be read, which is left where it is."""
    try:
        stored = msgspec.json.decode((folder / _FILE).read_bytes(), type=_Stored)
        files = {name: folder / Path(file).name for name, file in stored.pictures.items()}
        pictures = {name: file.read_bytes() for name, file in files.items() if file.is_file()}
        draft = Draft(ours_of(stored.game), stored.source, stored.tables, pictures)
    except (OSError, msgspec.DecodeError, GameError):
        return None
    return Unsaved(draft, Path(stored.path) if stored.path else None, stored.stamp, stored.in_view)


def forget(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
