"""Where the player's own files are. Apart from `match`, so that the title screen need not wait for that."""

import os
from pathlib import Path

from platformdirs import user_data_path

from monumental_gui.engine.disk import entries


def user_home() -> Path:
    """The variable MONUMENTAL_HOME, else the system's place for user data."""
    chosen = os.environ.get("MONUMENTAL_HOME")
    return (Path(chosen) if chosen else user_data_path("Monumental", appauthor=False)).absolute()


def packs_folder() -> Path:
    """Where the Workshop saves a pack, unless it is told another place."""
    return user_home() / "packs"


def saved_packs() -> list[Path]:
    packs = (path for path in entries(packs_folder()) if path.suffix.lower() in (".toml", ".monupack"))
    return sorted(packs, key=lambda path: path.name.casefold())
