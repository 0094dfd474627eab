"""Where a game's pictures are kept: at the end of its file, or for an autosave in the player's folder.

None of this may fail a load. A picture that is lost or damaged is simply not held.
"""

import re
from base64 import b64decode, b64encode
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from monumental_gui import catalog
from monumental_gui.content.pictures import KEY, held, hold, keys_in, pictures_of
from monumental_gui.engine import AnyGame
from monumental_gui.engine.disk import entries
from monumental_gui.home import user_home
from monumental_gui.match.files import SaveError, exists, read_at_most, read_json_text, write_atomically

# What follows it in a file is outside the seal and the limits, so that the game opens whatever befalls it.
APPENDIX = b'\n"pictures":{'

_MOST_FILE_MEGABYTES = 200
_APPENDED = re.compile(rb'"([0-9a-f]{32})":\s*"([A-Za-z0-9+/=]{1,1000000})"')
# In the folder of a match's autosaves.
_NEEDED = "pictures.txt"


def needed_by(game: AnyGame) -> dict[str, bytes]:
    return pictures_of(_in_play(game))


def with_appendix(save: bytes, game: AnyGame) -> bytes:
    if not (pictures := needed_by(game)):
        return save
    lines = (b'\n"%s":"%s"' % (key.encode(), b64encode(picture)) for key, picture in pictures.items())
    return save.removesuffix(b"}\n") + b"," + APPENDIX + b",".join(lines) + b"\n}}\n"


def closed_again(before_appendix: bytes) -> bytes:
    """The save as it was sealed."""
    text = before_appendix.rstrip()
    return text.removesuffix(b",") + b"}\n" if text.endswith(b"\n],") else before_appendix


def recover(path: Path, game: AnyGame) -> None:
    """Holds the pictures of a game that was loaded from that file."""
    if lacking := _lacking(game):
        with suppress(SaveError):
            for found in _APPENDED.finditer(read_json_text(path, _MOST_FILE_MEGABYTES)):
                if found[1].decode() in lacking:
                    with suppress(ValueError):
                        hold(b64decode(found[2]))
        homes = [folder.parent for folder in path.absolute().parents if folder.name == "autosaves"]
        for home in (*homes[:1], user_home()):
            PictureStore(home).recover(game)


def _lacking(game: AnyGame) -> set[str]:
    return {key for key in keys_in(_in_play(game)) if held(key) is None}


def _in_play(game: AnyGame) -> dict[str, Any]:
    """Its content also has the sections of the modules that are off."""
    setup = game.setup
    modules = (module for id, module in catalog.modules_of(setup.game).items() if id in setup.modules)
    parts = (catalog.game_type(setup.game), *modules)
    return {section: game.rules.content.get(section, {}) for part in parts for section in part.sections}


class PictureStore:
    """A file for each picture, which all the autosaves of a player's folder share."""

    def __init__(self, home: Path) -> None:
        self._folder = home / "pictures"
        self._autosaves = home / "autosaves"

    def keep(self, pictures: Mapping[str, bytes], match_folder: Path) -> None:
        """Writes only what is not there. Raises `SaveError` or `OSError`."""
        if not pictures:
            return
        # The list comes first, so that no other window takes the pictures for spare.
        _write_if_other(match_folder / _NEEDED, "".join(f"{key}\n" for key in pictures).encode())
        self._folder.mkdir(exist_ok=True)
        for key, picture in pictures.items():
            _write_if_other(self._file(key), picture)

    def recover(self, game: AnyGame) -> None:
        for key in _lacking(game):
            with suppress(SaveError):
                hold(read_at_most(self._file(key), 1))

    def clear_spare(self) -> None:
        """Deletes those that no autosave needs. If that cannot be told, all stay."""
        files = [file for file in entries(self._folder) if KEY.fullmatch(file.stem)]
        with suppress(OSError, SaveError):
            needed = self._needed() if files else set()
            for file in files:
                if file.stem not in needed:
                    file.unlink(missing_ok=True)

    def _needed(self) -> set[str]:
        lists = filter(exists, (folder / _NEEDED for folder in self._autosaves.iterdir()))
        return {key for file in lists for key in read_at_most(file, 1).decode(errors="replace").split()}

    def _file(self, key: str) -> Path:
        return self._folder / f"{key}.jpg"


def _write_if_other(path: Path, data: bytes) -> None:
    with suppress(SaveError):
        if read_at_most(path, 1) == data:
            return
    write_atomically(path, data)
