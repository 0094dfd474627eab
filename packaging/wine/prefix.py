"""A Wine prefix: one make-believe Windows computer, with one user."""

import fcntl
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

from wine import gaps

# Without its debugger, Wine ends a program that crashes instead of waiting for a click.
_SWITCHED_OFF = "mscoree,mshtml,winemenubuilder.exe,winedbg.exe"
_MOST_SECONDS = 600


@dataclass(frozen=True)
class Prefix:
    folder: Path
    user: str
    display: str

    @property
    def drive(self) -> Path:
        return self.folder / "drive_c"

    @property
    def profile(self) -> Path:
        return self.drive / "users" / self.user

    def windows_path(self, path: Path) -> str:
        if path.is_relative_to(self.drive):
            return str(PureWindowsPath("C:/", path.relative_to(self.drive)))
        return str(PureWindowsPath("Z:/", path.relative_to("/")))

    def variables(self) -> dict[str, str]:
        """All that Wine gets, so that no setting of this machine's Python or pip reaches Windows."""
        return {
            "PATH": os.environ["PATH"],
            # Wine would link Documents and the like into the real home.
            "HOME": str(self.folder),
            "USER": self.user,
            "LANG": "C.UTF-8",
            "DISPLAY": self.display,
            "WINEPREFIX": str(self.folder),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": f"{_SWITCHED_OFF}=;{','.join(gaps.REPLACED)}=native,builtin",
        }

    def call(self, *command: str | Path) -> subprocess.CompletedProcess[str]:
        """Runs a Windows program, and keeps what it prints."""
        return subprocess.run(
            ["wine", *command],
            env=self.variables(),
            input="",
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=_MOST_SECONDS,
        )

    def show(self, *command: str | Path, cwd: Path, **variables: str) -> int:
        """Runs a Windows program, passes on what it prints, and returns its status."""
        # Python under Wine rejects a plain file as one of its streams, so all three are pipes.
        with subprocess.Popen(
            ["wine", *command],
            cwd=cwd,
            env=self.variables() | variables,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        ) as process:
            assert process.stdin and process.stdout
            process.stdin.close()
            while printed := os.read(process.stdout.fileno(), 4096):
                sys.stdout.buffer.write(printed.replace(b"\r\n", b"\n"))
                sys.stdout.buffer.flush()
        return process.returncode

    def pose_as(self, windows: str) -> None:
        """Takes the name of a version of Windows, such as `win10`."""
        self._quietly("wine", "winecfg", "-v", windows)

    @contextmanager
    def running(self, *, anew: bool = False) -> Iterator[None]:
        """Makes the prefix if need be. Afterwards, none of its processes is left."""
        with self._locked():
            # A run that was killed leaves Wine running.
            self._shut_down()
            stamp = self.folder / "made.txt"
            if anew or not stamp.exists():
                self._make()
                stamp.touch()
            gaps.fill(self.drive / "windows" / "system32")
            with self._booted():
                yield

    @contextmanager
    def _locked(self) -> Iterator[None]:
        self.folder.mkdir(parents=True, exist_ok=True)
        with self.folder.with_suffix(".lock").open("w") as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                sys.exit(f"Another run is using {self.folder}. Try again when it has ended.")
            yield

    def _make(self) -> None:
        shutil.rmtree(self.folder)
        self.folder.mkdir()
        with self._booted():
            self.pose_as("win10")
        # Wine links these to the prefix itself, which its file dialogs then take for the desktop.
        for link in filter(Path.is_symlink, list(self.profile.iterdir())):
            link.unlink()
            link.mkdir()

    @contextmanager
    def _booted(self) -> Iterator[None]:
        # Were Wine's services started by a later command, they would keep its pipes open for good.
        self._quietly("wineserver", "--persistent")
        try:
            self._quietly("wine", "wineboot")
            yield
        finally:
            self._shut_down()

    def _shut_down(self) -> None:
        self._status_of("wineserver", "--kill")
        self._status_of("wineserver", "--wait")

    def _quietly(self, *command: str) -> None:
        if status := self._status_of(*command):
            sys.exit(f"`{' '.join(command)}` failed with status {status}, in {self.folder}.")

    def _status_of(self, *command: str) -> int:
        nowhere = subprocess.DEVNULL
        return subprocess.call(
            command,
            env=self.variables(),
            stdin=nowhere,
            stdout=nowhere,
            stderr=nowhere,
            timeout=_MOST_SECONDS,
        )
