"""The game on a player's Windows computer."""

from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

from checks.program import Program
from installers.product import COMMAND, TITLE
from wine.prefix import Prefix

UNINSTALL_KEY = rf"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\{TITLE}"
FILE_TYPE_KEYS = (r"HKCU\Software\Classes\.monumental", r"HKCU\Software\Classes\.monupack")


class WindowsProgram(Program):
    @property
    def data(self) -> Path:
        return self.home / "AppData" / "Local" / TITLE


@dataclass(frozen=True)
class Installation:
    prefix: Prefix

    @property
    def folder(self) -> Path:
        return self.prefix.profile / "AppData" / "Local" / "Programs" / TITLE

    @property
    def menu_entry(self) -> Path:
        return self.prefix.profile / f"AppData/Roaming/Microsoft/Windows/Start Menu/Programs/{TITLE}.lnk"

    @property
    def console(self) -> Program:
        return self.program(self.prefix.windows_path(self.folder / f"{COMMAND}.exe"))

    @property
    def window(self) -> Program:
        return self.program(self.prefix.windows_path(self.folder / f"{COMMAND}w.exe"))

    def program(self, *command: str) -> Program:
        home = self.prefix.profile
        inside = PureWindowsPath(self.prefix.windows_path(home))
        return WindowsProgram(("wine", *command), home, inside, self.prefix.variables())

    def install(self, installer: Path) -> bool:
        """Silently. False if the installer refuses."""
        return self.prefix.call(installer, "/S").returncode == 0

    def uninstall(self) -> None:
        """Silently. The uninstaller hands over to a copy of itself, which goes on after this returns."""
        self.prefix.call(self.folder / "uninstall.exe", "/S")

    def registered(self, key: str, value: str | None = None) -> str | None:
        """A value in the registry; without a name, the key's own."""
        asked = self.prefix.call("reg", "query", key, *(("/v", value) if value else ("/ve",)))
        return asked.stdout.partition("REG_SZ")[2].strip() if asked.returncode == 0 else None
