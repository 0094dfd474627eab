"""Starts the program."""

import builtins
import gc
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from monumental_gui.ui.app.application import Application


def run(save: Path | None = None, language: str = "") -> int:
    """Opens the window, on a saved game if one is given, and returns the exit status."""
    return load_application().run(save, language)


def load_application() -> "Application":
    # What is imported stays for good, so to search it for garbage only keeps the title screen waiting.
    gc.disable()
    try:
        from monumental_gui.ui.app.system import require_qt

        require_qt()
        _unhook_imports()
        # Only now, or a missing library would be a traceback.
        from monumental_gui.ui.app.application import Application
    finally:
        gc.freeze()
        gc.enable()
    return Application()


def _unhook_imports() -> None:
    """PySide would read the source of every later import, for a `__feature__` that we never use."""
    vars(builtins)["__import__"] = getattr(builtins, "__orig_import__", builtins.__import__)
