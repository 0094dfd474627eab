"""What a file is that the player has opened without saying."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from monumental_gui.content.manifest import Part
from monumental_gui.content.packs.archive import is_zip
from monumental_gui.content.packs.bundle import SUFFIX, Unpacked, raw_text
from monumental_gui.content.packs.errors import PackError
from monumental_gui.content.packs.file import pack_of
from monumental_gui.content.packs.toml import text_of

# It need not be valid TOML for its errors to be told as those of a challenge.
_OF_A_CHALLENGE = re.compile(r"""^[ \t]*\[+[ \t"']*(challenge|setup|stars)\b""", re.IGNORECASE | re.MULTILINE)


def is_pack(path: Path) -> bool:
    """Rather than a save, or a challenge, which is a TOML file too."""
    if path.suffix.lower() == SUFFIX or (path.suffix.lower() == ".zip" and is_zip(path)):
        return True
    if path.suffix.lower() == ".toml":
        with suppress(PackError):
            return not _OF_A_CHALLENGE.search(text_of(path, raw_text(path)))
    return False


def game_of(path: Path, games: Mapping[str, Sequence[Part]]) -> str | None:
    """Without reading its pictures. None if that cannot be told."""
    with suppress(PackError):
        game = pack_of(path, Unpacked(raw_text(path), {}, {})).likeliest_game(games)
        return game if game in games else None
    return None
