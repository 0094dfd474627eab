"""Builds installers into `dist/`, in an environment of its own with pinned versions.

python packaging/build.py                  builds this system's
python packaging/build.py bundle           builds only the program's folder, in build/installers/bundle
python packaging/build.py check [ARGS]     checks what was built; see `check --help`
python packaging/build.py wine [ARGS]      builds and checks the Windows one on Debian; see `wine --help`
"""

from __future__ import annotations

import os
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from environment import ROOT, Environment
from wine.debian import install_packages

PINS = ROOT / "packaging" / "requirements.txt"
WINE_PINS = ROOT / "packaging" / "wine" / "requirements.txt"


def copy_project(folder: Path) -> None:
    """Building in the checkout would pick up deleted files from setuptools' `build/lib`."""
    for name in ("monumental_gui", "assets"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, folder)


def main(arguments: list[str]) -> None:
    command = arguments[0] if arguments else None
    if command not in ("check", "wine") and arguments not in ([], ["bundle"]):
        sys.exit(__doc__)
    if command == "wine":
        install_packages()
    environment = Environment(ROOT / "build" / "venv")
    environment.provide("build", ["--requirement", str(PINS)], listed_in=PINS)
    os.chdir(PINS.parent)
    if command == "check":
        environment.hand_over("-u", "-m", "checks", *arguments[1:])
    with TemporaryDirectory() as folder:
        copy_project(Path(folder))
        environment.install(["--no-deps", "--no-build-isolation", "--force-reinstall", folder])
    if command == "wine":
        environment.provide("wine", ["--requirement", str(WINE_PINS)], listed_in=WINE_PINS)
        environment.hand_over("-u", "-m", "wine", *arguments[1:])
    environment.hand_over("-u", "-m", "installers", *arguments)


if __name__ == "__main__":
    main(sys.argv[1:])
