"""Where the player's own files are. Apart from `match`, so that the title screen need not wait for that."""

import os
from pathlib import Path

from platformdirs import user_data_path


def user_home() -> Path:
    """The variable MONUMENTAL_HOME, else the system's place for user data."""
    chosen = os.environ.get("MONUMENTAL_HOME")
    return (Path(chosen) if chosen else user_data_path("Monumental", appauthor=False)).absolute()
