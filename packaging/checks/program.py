"""A program under test, and the user who runs it."""

import os
import subprocess
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePath

from checks import require
from monumental_gui.audio import NULL_DEVICE

AWKWARD_NAME = "Дом Ωμέγα 家"
# Seconds for anything that should happen at once. Only a failure waits so long.
PATIENCE = 45


@dataclass(frozen=True)
class Program:
    """It runs in its user's home, with LANG=C and next to nothing else in its environment."""

    command: Sequence[str]
    home: Path
    # The home's path as the program knows it, if it runs in another root or under Wine.
    home_inside: PurePath | None = None
    variables: Mapping[str, str] = field(default_factory=dict)

    @property
    def data(self) -> Path:
        """Where saves, records and settings belong on Linux."""
        return self.home / ".local" / "share" / "Monumental"

    @property
    def documents(self) -> Path:
        """Where its file dialogs open."""
        return self.home / "Documents"

    def environment(self) -> dict[str, str]:
        kept = {name: os.environ[name] for name in ("PATH", "SYSTEMROOT", "TEMP") if name in os.environ}
        home = str(self.home_inside or self.home)
        return {**kept, "HOME": home, "USERPROFILE": home, "LANG": "C", **NULL_DEVICE, **self.variables}

    def run(self, *arguments: str, status: int = 0, input: str = "") -> str:
        """What a command prints: on standard output if it should succeed, else on standard error."""
        done = subprocess.run(
            [*self.command, *arguments],
            cwd=self.home,
            env=self.environment(),
            input=input,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=PATIENCE * 10,
        )
        complaint = f"`{' '.join(arguments)}` ended with status {done.returncode}:\n{done.stderr}"
        require(done.returncode == status and "Traceback" not in done.stderr, complaint)
        return done.stderr if status else done.stdout


def at_home_in(folder: Path, *command: str, **variables: str) -> Program:
    (home := folder / AWKWARD_NAME).mkdir(parents=True)
    return Program(command, home, variables=variables)


def contents_of(folder: Path) -> dict[str, bytes]:
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
