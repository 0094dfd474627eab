"""The program as Explorer starts it: with nowhere to print, and perhaps by a file's type."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from checks import require
from checks.commands import PACK
from checks.desktop import Desktop, comes_true, started
from checks.player import sitting
from installers.product import COMMAND, TITLE
from monumental_gui import Match, new_game
from wine.installation import Installation

_AS_EXPLORER = ("start", "/wait")


def check(installation: Installation, desktop: Desktop) -> None:
    _open_a_save(installation, desktop)
    print("A double click on a save opens that save")
    _open_a_pack(installation, desktop)
    print("A double click on a pack opens the set-up and its sheet of packs")

    _meet_a_dialog(installation, desktop, "missing.monumental")
    library = installation.folder / "_internal" / "PySide6" / "Qt6Widgets.dll"
    aside = library.rename(library.with_suffix(".aside"))
    _meet_a_dialog(installation, desktop)
    aside.rename(library)
    print("A missing save and a missing library are each told in a dialog")


def _open_a_save(installation: Installation, desktop: Desktop) -> None:
    # Windows looks for a file type among the user's too, and Wine only among the computer's.
    installation.prefix.call("reg", "copy", r"HKCU\Software\Classes", r"HKLM\Software\Classes", "/s", "/f")
    explorer = installation.program(*_AS_EXPLORER)
    Match(new_game(["human", "automa"], 21)).save(explorer.home / "Игра[1].monumental")
    # The file that the name would stand for as a pattern.
    Match(new_game(["human", "automa"], 22)).save(explorer.home / "Игра1.monumental")
    with TemporaryDirectory() as data, sitting(explorer, desktop, Path(data), "Игра[1].monumental") as player:
        player.sees("the save that was clicked")


def _open_a_pack(installation: Installation, desktop: Desktop) -> None:
    def titles() -> list[str]:
        return [desktop.xdotool("getwindowname", window.id).strip() for window in desktop.windows()]

    explorer = installation.program(*_AS_EXPLORER)
    shutil.copy(PACK, explorer.home)
    with started(explorer, desktop, PACK.name) as running:
        require(comes_true(lambda: "Packs" in titles()), "The pack is not shown.")
        desktop.press("Escape")
        require(comes_true(lambda: len(desktop.windows()) == 1), "The sheet of packs stays open.")
        desktop.press("Ctrl+Q")
        require(comes_true(lambda: running.process.poll() is not None), "It did not quit.")


def _meet_a_dialog(installation: Installation, desktop: Desktop, *arguments: str) -> None:
    window = installation.prefix.windows_path(installation.folder / f"{COMMAND}w.exe")
    with started(installation.program(*_AS_EXPLORER, window), desktop, *arguments) as running:
        require(comes_true(desktop.windows), "It has failed, and nothing is to be seen.")
        title = desktop.xdotool("getwindowname", desktop.windows()[-1].id).strip()
        require(title == TITLE, f"The dialog is not ours, but is called {title!r}.")
        desktop.press("Return")
        require(comes_true(lambda: running.process.poll() == 2), "It did not end with status 2.")
