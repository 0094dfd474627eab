"""What can be told from the Windows program's files without running them."""

from pathlib import Path

import pefile
from PyInstaller.archive.readers import pkg_archive_contents

from checks import require
from installers.product import COMMAND, PUBLISHER, VERSION
from wine.strays import strays_in


def check(bundle: Path) -> None:
    programs = (f"{COMMAND}.exe", f"{COMMAND}w.exe")
    modules = {name for program in programs for name in pkg_archive_contents(str(bundle / program))}
    require("monumental_gui" in modules, "The programs' modules cannot be listed.")
    strays = strays_in(bundle, modules)
    require(not strays, f"The bundle holds what only Wine needs: {', '.join(strays)}.")
    for program in programs:
        words = _version_resource(bundle / program)
        stated = (words.get(b"ProductVersion"), words.get(b"CompanyName"))
        require(
            stated == (VERSION.encode(), PUBLISHER.encode()), f"{program} states no version or publisher."
        )
    licences = (bundle / "LICENCES.txt").read_bytes()
    for title in (b"GNU LESSER GENERAL PUBLIC LICENSE", b"PYTHON SOFTWARE FOUNDATION LICENSE"):
        require(title in licences, f"LICENCES.txt lacks the {title.decode()}.")
    print("The program states its version and its licences, and holds nothing of Wine's")


def _version_resource(program: Path) -> dict[bytes, bytes]:
    with pefile.PE(program) as binary:
        parts = (part for resource in getattr(binary, "FileInfo", ()) for part in resource)
        tables = (table for part in parts for table in getattr(part, "StringTable", ()))
        return {name: value for table in tables for name, value in table.entries.items()}
