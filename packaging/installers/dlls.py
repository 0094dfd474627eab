"""Which libraries a Windows bundle needs, and neither holds nor can expect of Windows."""

import re
from collections.abc import Collection, Mapping
from pathlib import Path

# Names that Windows resolves without a file.
_API_SET = re.compile(r"(api|ext)-ms-.*")
# Other programs install these in the system's folder, so a player's computer may lack them.
_REDISTRIBUTED = re.compile(r"(concrt|msvcp|vcomp|vcruntime)\d.*|python\d.*|zlib.*")


def imports_in(bundle: Path) -> dict[str, list[str]]:
    """For each program and library, by name, the libraries without which it does not load."""
    # Only the build's environment has it.
    import pefile

    imports: dict[str, list[str]] = {}
    for file in sorted(bundle.rglob("*")):
        if file.suffix.lower() in (".dll", ".exe", ".pyd"):
            with pefile.PE(file, fast_load=True) as binary:
                table = pefile.DIRECTORY_ENTRY["IMAGE_DIRECTORY_ENTRY_IMPORT"]
                binary.parse_data_directories([table], import_dllnames_only=True)
                entries = getattr(binary, "DIRECTORY_ENTRY_IMPORT", ())
                imports.setdefault(file.name, []).extend(entry.dll.decode() for entry in entries)
    return imports


def lacking(imports: Mapping[str, Collection[str]], system: Collection[str]) -> dict[str, str]:
    """Each such library, with a file that needs it. `system` names the files in the system's folder."""
    at_hand = {name.lower() for name in imports}
    at_hand |= {name.lower() for name in system if not _REDISTRIBUTED.fullmatch(name.lower())}
    return {
        library: user
        for user, libraries in imports.items()
        for library in libraries
        if library.lower() not in at_hand and not _API_SET.fullmatch(library.lower())
    }
