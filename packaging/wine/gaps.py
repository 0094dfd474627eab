"""What Windows has and Wine 8 lacks. It goes into a prefix, and `strays.py` sees that it is not bundled."""

import re
import shutil
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from installers.product import run, write
from wine import conda

# Wine prefers its own libraries of these names, unless it is told not to.
REPLACED = ("mscms", "ucrtbase")

_COLOUR_FUNCTIONS = (
    "CloseColorProfile",
    "GetColorProfileFromHandle",
    "OpenColorProfileW",
    "WcsCreateIccProfile",
)
_HIDE_COPY_FILE = "import _winapi; vars(_winapi).pop('CopyFile2', None)\n"
_RETURN_NOTHING = ".text\n.globl nothing\nnothing:\n  xor %eax, %eax\n  ret\n"


def fill(system: Path) -> None:
    parts = conda.parts_of_windows() / "Library" / "bin"
    for name in REPLACED:
        (system / f"{name}.dll").unlink(missing_ok=True)
    # numpy calls crealf, which only Microsoft's C runtime has.
    shutil.copy(parts / "ucrtbase.dll", system)
    with TemporaryDirectory() as folder:
        _add_icu(parts, system, Path(folder))
        _add_colour_profiles(system, Path(folder))
        # Libraries written in Rust draw their random numbers here. An older function does the same.
        _link(system / "bcryptprimitives.dll", ["ProcessPrng = advapi32.SystemFunction036"], Path(folder))


def mend_python(home: Path) -> None:
    """Wine aborts at CopyFile2 and at queries to WMI. Python has other ways when it sees neither."""
    (home / "DLLs" / "_wmi.pyd").unlink()
    write(home / "Lib" / "sitecustomize.py", _HIDE_COPY_FILE)


def mend_environment(folder: Path) -> None:
    """While pip builds a package, it puts a `sitecustomize` of its own in the place of ours."""
    write(folder / "Lib" / "site-packages" / "wine.pth", _HIDE_COPY_FILE)


def _add_icu(parts: Path, system: Path, scratch: Path) -> None:
    """Qt calls the ICU of Windows by names without a version. This forwards them to conda's ICU."""
    (library,) = parts.glob("icuuc[0-9]*.dll")
    version = library.stem.removeprefix("icuuc")
    shutil.copy(library, system)
    shutil.copy(parts / f"icudt{version}.dll", system)
    headers = run("objdump", "--private-headers", library)
    names = re.findall(rf"\] ((?:ucnv|UCNV)_\w+)_{version}$", headers, re.MULTILINE)
    _link(system / "icuuc.dll", (f"{name} = {library.stem}.{name}_{version}" for name in names), scratch)


def _add_colour_profiles(system: Path, scratch: Path) -> None:
    """Wine aborts when Qt asks for the screen's colour profile. This answers that there is none."""
    write(scratch / "nothing.s", _RETURN_NOTHING)
    run("as", "-o", "nothing.elf", "nothing.s", cwd=scratch)
    run("objcopy", "--output-target=pe-x86-64", "nothing.elf", "nothing.o", cwd=scratch)
    _link(system / "mscms.dll", (f"{name} = nothing" for name in _COLOUR_FUNCTIONS), scratch, "nothing.o")


def _link(library: Path, exports: Iterable[str], scratch: Path, *objects: str) -> None:
    write(scratch / "exports.def", "\n".join([f"LIBRARY {library.name}", "EXPORTS", *exports, ""]))
    run("ld", "-m", "i386pep", "--shared", "--entry=0", "-o", library, *objects, "exports.def", cwd=scratch)
