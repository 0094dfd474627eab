"""The table's sounds. `play` returns at once, and is silent until the program has connected a player."""

from collections.abc import Callable

from monumental_gui.audio import Name

__all__ = ["Name", "connect", "play"]

_player: Callable[[Name], object] | None = None


def play(name: Name) -> None:
    if _player:
        _player(name)


def connect(player: Callable[[Name], object] | None) -> None:
    """A test can connect a list's `append`, and so hear what is played."""
    global _player
    _player = player
