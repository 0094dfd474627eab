"""The licences of all that the bundle holds: as metadata, which About reads, and as one text file."""

import csv
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib.metadata import Distribution, distribution
from pathlib import Path

from packaging.requirements import Requirement

from installers.product import DISTRIBUTION, WORK, filled, write

METADATA = WORK / "metadata"

# By SPDX's ids, the licences that a wheel is under but does not carry. The LGPL builds on the GPL.
_NOT_CARRIED = {
    "fontpkg": ("MIT",),
    "PySide6_Essentials": ("LGPL-3.0", "GPL-3.0", "ICU"),
    "QtAwesome": ("Apache-2.0", "OFL-1.1"),
    "shiboken6": ("LGPL-3.0",),
}
_NOTICE = re.compile(r"licen[cs]e|copying|notice|authors", re.IGNORECASE)


def dependencies(name: str = DISTRIBUTION) -> dict[str, Distribution]:
    """A distribution and all that it needs on this system, by name."""
    first = distribution(name)
    found = {first.name: first}
    for requirement in map(Requirement, first.requires or ()):
        if requirement.marker is None or requirement.marker.evaluate({"extra": ""}):
            found |= dependencies(requirement.name)
    return found


def licences(package: Distribution) -> dict[str, bytes]:
    """The texts, by their paths within the package's metadata folder."""
    texts = {
        "/".join(file.parts[1:]): file.read_binary()
        for file in package.files or ()
        if file.parts[0].endswith(".dist-info") and _NOTICE.search("/".join(file.parts[1:]))
    }
    for id in _NOT_CARRIED.get(package.name, ()):
        standard = Path(str(distribution("spdx").locate_file(f"spdx/data/{id}.txt")))
        texts[f"licenses/LICENSE.{id}.txt"] = standard.read_bytes()
    return texts


def gather_metadata() -> None:
    """Writes each package's metadata anew, since the installed ones name paths of this machine."""
    for name, package in dependencies().items():
        texts = licences(package)
        if not texts and name != DISTRIBUTION:
            sys.exit(f"{name} carries no licence. Name its licence in {__file__}.")
        folder = f"{name.lower().replace('-', '_')}-{package.version}.dist-info"
        texts["METADATA"] = (package.read_text("METADATA") or "").encode()
        for path, text in texts.items():
            write(METADATA / folder / path, text)
        with (METADATA / folder / "RECORD").open("w", newline="", encoding="utf-8") as record:
            csv.writer(record).writerows((f"{folder}/{path}", "", "") for path in texts)


def text(bundle: Path) -> str:
    sections = [filled("notices.txt", qt=distribution("PySide6_Essentials").version)]
    for title, licence in _every_licence(bundle):
        sections.append(f"{'=' * 78}\n{title}\n{'=' * 78}\n\n{licence.decode(errors='replace').strip()}\n")
    return "\n".join(sections)


def _every_licence(bundle: Path) -> Iterator[tuple[str, bytes]]:
    for name, package in sorted((dependencies() | {"PyInstaller": distribution("pyinstaller")}).items()):
        for path, licence in licences(package).items():
            yield f"{name} {package.version}: {path.removeprefix('licenses/')}", licence
    yield f"Python {sys.version.split()[0]}", _python_licence().read_bytes()
    if shutil.which("dpkg-query"):
        for owner in sorted(_debian_owners(bundle)):
            if (file := Path("/usr/share/doc", owner, "copyright")).exists():
                yield owner, file.read_bytes()


def _python_licence() -> Path:
    places = (Path(folder, "LICENSE.txt") for folder in (sysconfig.get_path("stdlib"), sys.base_prefix))
    return next(filter(Path.exists, places), None) or sys.exit("This Python has no LICENSE.txt to pass on.")


def _debian_owners(bundle: Path) -> set[str]:
    """The system's packages from which libraries were copied."""
    names = [
        f"*-linux-gnu/{file.name}" for file in bundle.glob("_internal/lib*.so*") if not file.is_symlink()
    ]
    # It fails if one of the names has no owner, and lists the others all the same.
    listing = subprocess.run(["dpkg-query", "--search", *names], capture_output=True, text=True).stdout
    return {line.partition(":")[0] for line in listing.splitlines()}
