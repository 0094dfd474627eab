"""An NSIS installer."""

import os
import platform
from pathlib import Path

from installers import icons, notices
from installers.product import BUNDLE, COMMAND, DIST, TEMPLATES, VERSION, run, tool, write


def build() -> None:
    write(BUNDLE / "LICENCES.txt", notices.text(BUNDLE))
    compile_installer(BUNDLE, DIST / f"{COMMAND}-{VERSION}-windows-{platform.machine().lower()}-setup.exe")


def compile_installer(bundle: Path, installer: Path) -> None:
    """Works on any system that has makensis. A warning is an error."""
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    makensis = tool("makensis", "NSIS", also_in=usual)
    names = {"VERSION": VERSION, "FILES": bundle / "*", "ICON": icons.ICO, "INSTALLER": installer}
    run(makensis, "-WX", *(f"-D{name}={value}" for name, value in names.items()), TEMPLATES / "installer.nsi")
