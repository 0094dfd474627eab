"""Keeps the scaled-down pictures of large packs from one run to the next. Failing to costs only time."""

from contextlib import suppress
from pathlib import Path

import msgspec

from monumental_gui.content.fingerprints import fingerprint_of
from monumental_gui.engine.disk import entries, replace_whole

MOST_PACKS = 8


class Shelf:
    """A file for each pack. `edition` changes whenever the pack's pictures may have."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def take(self, pack: Path, edition: str) -> dict[str, bytes]:
        with suppress(OSError, ValueError, msgspec.DecodeError):
            seal, pictures = msgspec.msgpack.decode(
                self._file(pack).read_bytes(), type=tuple[str, dict[str, bytes]]
            )
            if seal == fingerprint_of((edition, pictures)):
                return pictures
        return {}

    def put(self, pack: Path, edition: str, pictures: dict[str, bytes]) -> None:
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            replace_whole(
                self._file(pack), msgspec.msgpack.encode((fingerprint_of((edition, pictures)), pictures))
            )
            for old in sorted(entries(self._folder), key=lambda file: file.stat().st_mtime)[:-MOST_PACKS]:
                old.unlink()

    def _file(self, pack: Path) -> Path:
        return self._folder / fingerprint_of(bytes(pack.absolute()))
