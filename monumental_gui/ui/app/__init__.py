"""Starts the program."""

from pathlib import Path

from monumental_gui.ui.app.system import require_qt


def run(save: Path | None = None, language: str = "") -> int:
    """Opens the window, on a saved game if one is given, and returns the exit status."""
    require_qt()
    # Only now, or a missing library would be a traceback.
    from monumental_gui.ui.app.application import Application

    return Application().run(save, language)
