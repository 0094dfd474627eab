"""What the player has chosen once and for all games, kept in `settings.json`."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from monumental_gui.engine import Setup
from monumental_gui.home import user_home

VERSION = 1
_MOST_BYTES = 1_000_000

Pace = Literal["step", "normal", "instant"]


class LastSetup(Struct, frozen=True):
    setup: Setup
    free_rewind: bool = False
    packs: tuple[str, ...] = ()


class Settings(Struct, frozen=True):
    pace: Pace = "normal"
    animations: bool = True
    text_scale: Annotated[float, Meta(ge=1, le=1.5)] = 1.0
    warn_before_ending: bool = True
    # Whether the program answers when a person would decide for another seat.
    decide_for_others: bool = False
    geometry: bytes = b""
    # By game.
    last_setups: dict[str, LastSetup] = {}


class Preferences(QObject):
    """The settings as they are `now`. Without a path they are kept nowhere."""

    changed = Signal()

    def __init__(self, path: Path | None = None) -> None:
        super().__init__()
        self._path = path
        self.now = Settings()
        # One field at a time, so that a damaged one costs no other.
        for name, value in self._stored().items():
            if name in Settings.__struct_fields__:
                with suppress(msgspec.ValidationError):
                    self.now = replace(
                        self.now, **{name: getattr(msgspec.convert({name: value}, Settings), name)}
                    )

    def change(self, **changes: Any) -> None:
        before, self.now = self.now, replace(self.now, **changes)
        if self.now != before:
            self._store({name: getattr(self.now, name) for name in changes})
            self.changed.emit()

    def _stored(self) -> dict[str, Any]:
        with suppress(OSError, ValueError, RecursionError, msgspec.DecodeError):
            if self._path and self._path.is_file() and self._path.stat().st_size <= _MOST_BYTES:
                return msgspec.json.decode(self._path.read_bytes(), type=dict[str, Any])
        return {}

    def _store(self, changes: dict[str, Any]) -> None:
        """Keeps whatever another window or a later release has written. A failure is not worth a message."""
        # The title screen reads the settings, and must not wait for `match`.
        from monumental_gui.match.files import SaveError, write_atomically

        if self._path:
            with suppress(OSError, SaveError, UnicodeError):
                data = msgspec.json.encode({"version": VERSION} | self._stored() | changes)
                self._path.parent.mkdir(parents=True, exist_ok=True)
                write_atomically(self._path, msgspec.json.format(data))


def users_preferences() -> Preferences:
    return Preferences(user_home() / "settings.json")
