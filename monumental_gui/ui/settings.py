"""What the player has chosen once and for all games, kept in `settings.json`."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from monumental_gui.engine import Setup
from monumental_gui.home import user_home
from monumental_gui.ui.kit import tr

VERSION = 1
_MOST_BYTES = 1_000_000

Pace = Literal["step", "normal", "instant"]


class LastSetup(Struct, frozen=True):
    setup: Setup
    free_rewind: bool = False
    packs: tuple[str, ...] = ()


class Settings(Struct, frozen=True):
    # Empty for the system's.
    language: str = ""
    pace: Pace = "normal"
    animations: bool = True
    text_scale: Annotated[float, Meta(ge=1, le=1.5)] = 1.0
    # In per cent.
    volume: Annotated[int, Meta(ge=1, le=100)] = 80
    muted: bool = False
    warn_before_ending: bool = True
    # Whether the program answers when a person would decide for another seat.
    decide_for_others: bool = False
    geometry: bytes = b""
    # By game.
    last_setups: dict[str, LastSetup] = {}


class Preferences(QObject):
    """The settings as they are `now`. Without a path they are kept nowhere."""

    changed = Signal()
    troubled = Signal(str)

    def __init__(self, path: Path | None = None) -> None:
        super().__init__()
        self._path = path
        self.now = Settings()
        # One field at a time, so that a damaged one costs no other.
        for name, value in (self._read() or {}).items():
            if name in Settings.__struct_fields__:
                with suppress(msgspec.ValidationError):
                    self.now = replace(
                        self.now, **{name: getattr(msgspec.convert({name: value}, Settings), name)}
                    )

    def change(self, **changes: Any) -> None:
        before = self.now
        self.now = replace(self.now, **changes)
        if self.now != before:
            self._store({name: getattr(self.now, name) for name in changes})
            self.changed.emit()

    def override(self, **changes: Any) -> None:
        """For this run only."""
        self.now = replace(self.now, **changes)

    def set_aside_if_damaged(self) -> None:
        """Otherwise the next change would overwrite what a slip in an editor has made unreadable."""
        if self._path is None or self._read() is not None:
            return
        aside = self._path.with_stem(f"{self._path.stem}-damaged")
        with suppress(OSError):
            self._path.replace(aside)
            words = tr("The settings could not be read, so the defaults apply. Their file is kept as {file}.")
            self.troubled.emit(words.format(file=aside))

    def _read(self) -> dict[str, Any] | None:
        """None if the file is there to read, and makes no sense."""
        try:
            if self._path is None or not self._path.is_file():
                return {}
            if self._path.stat().st_size > _MOST_BYTES:
                return None
            data = self._path.read_bytes()
            # Editors add byte-order marks, or save in UTF-16.
            return msgspec.json.decode(data.decode(json.detect_encoding(data)), type=dict[str, Any])
        except OSError:
            return {}
        except (ValueError, RecursionError, msgspec.DecodeError):
            return None

    def _store(self, changes: dict[str, Any]) -> None:
        """Keeps whatever another window or a later release has written."""
        # The title screen reads the settings, and must not wait for `match`.
        from monumental_gui.match.files import SaveError, write_atomically

        if self._path is None:
            return
        self.set_aside_if_damaged()
        try:
            data = msgspec.json.encode({"version": VERSION} | (self._read() or {}) | changes)
            with suppress(OSError):
                self._path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self._path, msgspec.json.format(data))
        except (SaveError, UnicodeError) as error:
            # A game is beginning, and says for itself if nothing can be saved.
            if "last_setups" not in changes:
                words = tr("The setting applies until you quit, but it could not be kept. {cause}")
                self.troubled.emit(words.format(cause=error))


def users_preferences() -> Preferences:
    return Preferences(user_home() / "settings.json")
