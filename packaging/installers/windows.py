"""An NSIS installer."""

import os
import sys
from pathlib import Path

from installers import dlls, icons, notices
from installers.product import (
    BUNDLE,
    COMMAND,
    DIST,
    PUBLISHER,
    TEMPLATES,
    TITLE,
    VERSION,
    require_it_plays,
    run,
    tool,
    write,
)

INSTALLER = DIST / f"{COMMAND}-{VERSION}-windows-amd64-setup.exe"

_AMERICAN_ENGLISH = 0x409
_UNICODE = 1200


def version_resource(program: str) -> object:
    """What the Task Manager, "Open with" and a file's properties say of a program."""
    # It can be imported only on Windows.
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    words = {
        "CompanyName": PUBLISHER,
        "FileDescription": TITLE,
        "FileVersion": VERSION,
        "InternalName": program,
        "LegalCopyright": "See LICENCES.txt",
        "OriginalFilename": f"{program}.exe",
        "ProductName": TITLE,
        "ProductVersion": VERSION,
    }
    entries = [info.StringStruct(name, value) for name, value in words.items()]
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[
            info.StringFileInfo([info.StringTable(f"{_AMERICAN_ENGLISH:04X}{_UNICODE:04X}", entries)]),
            info.VarFileInfo([info.VarStruct("Translation", [_AMERICAN_ENGLISH, _UNICODE])]),
        ],
    )


def finish_bundle() -> None:
    system = Path(os.environ["SYSTEMROOT"], "System32")
    if lacking := dlls.lacking(dlls.imports_in(BUNDLE), {file.name for file in system.iterdir()}):
        lines = (f"{library}, which {user} needs" for library, user in lacking.items())
        sys.exit(
            "\n  ".join(["The bundle lacks libraries. Put their folder on PATH, and build again:", *lines])
        )
    write(BUNDLE / "LICENCES.txt", notices.text(BUNDLE))
    require_it_plays(BUNDLE / f"{COMMAND}.exe")


def pack() -> None:
    compile_installer(BUNDLE, INSTALLER)


def compile_installer(bundle: Path, installer: Path, *, version: str = VERSION) -> None:
    """Works on any system that has makensis. A warning is an error."""
    icons.draw_for_programs()
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    makensis = tool("makensis", "NSIS", also_in=usual)
    names = {
        "VERSION": version,
        "PUBLISHER": PUBLISHER,
        "FILES": bundle / "*",
        "ICON": icons.ICO,
        "INSTALLER": installer,
    }
    options = [f"-D{name}={value}" for name, value in names.items()]
    if sys.platform != "win32":
        # A 64-bit Wine runs only a 64-bit installer. Debian's NSIS can make one, and that for Windows cannot.
        options.append("-XTarget amd64-unicode")
    run(makensis, "-WX", *options, TEMPLATES / "installer.nsi")
