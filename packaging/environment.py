"""The virtual environments that `run.py` and `build.py` make for themselves.

Only the standard library may be used here, and only syntax that an old Python can read far enough
to say that it is too old.
"""

from __future__ import annotations

import hashlib
import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
OLDEST_PYTHON = (3, 11)


class Environment:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

    def provide(self, name: str, requirements: Sequence[str], *, listed_in: Path) -> None:
        """Installs the requirements, unless that was done and the file that lists them is unchanged."""
        stamp = self.folder / f"installed-{name}.txt"
        if self.python.exists() and stamp.exists() and stamp.read_text() == self._fingerprint(listed_in):
            return
        if sys.version_info < OLDEST_PYTHON:
            needed = ".".join(map(str, OLDEST_PYTHON))
            sys.exit(f"Monumental needs Python {needed} or newer, and this is {sys.version.split()[0]}.")
        print(f"Setting up {self.folder}. This takes a minute or two, once.", file=sys.stderr)
        if not _succeeds(self.python, "-c", f"import pip, sys; sys.exit(sys.version_info < {OLDEST_PYTHON})"):
            self._create()
        self.install(requirements)
        stamp.write_text(self._fingerprint(listed_in))

    def install(self, requirements: Sequence[str]) -> None:
        pip = [str(self.python), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        # Standard output belongs to the command that is about to run.
        if subprocess.call([*pip, *requirements], stdout=sys.stderr):
            sys.exit("The installation failed, for the reason above. Mend that and run this command again.")

    def hand_over(self, *arguments: str) -> NoReturn:
        """Goes on as this environment's Python, with these arguments."""
        command = [str(self.python), *arguments]
        if os.name != "nt":
            os.execv(command[0], command)
        # Windows cannot replace a process. Ctrl+C reaches both, and is the child's to answer.
        signal.signal(signal.SIGINT, lambda number, frame: None)
        sys.exit(subprocess.call(command))

    def _create(self) -> None:
        if self.folder.is_dir() and any(self.folder.iterdir()) and not (self.folder / "pyvenv.cfg").exists():
            sys.exit(f"{self.folder} is in the way: it is not a virtual environment. Move it and try again.")
        # Not `sys.executable` alone, which may lie in the very folder that is to be cleared.
        venv = [getattr(sys, "_base_executable", sys.executable), "-m", "venv", "--clear", str(self.folder)]
        made = subprocess.run(venv, capture_output=True, text=True, errors="replace")
        if made.returncode:
            sys.exit(f"{self.folder} could not be made.\n{made.stdout}{made.stderr}".strip())

    def _fingerprint(self, listing: Path) -> str:
        """Moving the folder or replacing its Python breaks an installation too."""
        places = os.fsencode(f"{self.folder} {self.python.resolve()}")
        return hashlib.sha256(places + listing.read_bytes()).hexdigest()


def _succeeds(program: Path, *arguments: str) -> bool:
    try:
        return subprocess.run([str(program), *arguments], capture_output=True).returncode == 0
    except OSError:
        return False
