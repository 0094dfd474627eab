"""An unofficial desktop edition of Monumental and Monuments: Wonders of Antiquity.

The names below are the whole public Python interface; `docs/interfaces.md` describes them.
They are imported on first use, and none of them imports Qt.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from monumental_gui.engine import GameError
    from monumental_gui.match import Match
    from monumental_gui.starting import new_game

__all__ = ["GameError", "Match", "new_game"]

_HOMES = {"GameError": "engine", "Match": "match", "new_game": "starting"}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
