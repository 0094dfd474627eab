"""Builds this system's installers into `dist/`, in an environment of its own with pinned versions.

python packaging/build.py                  builds
python packaging/build.py check [ARGS]     checks what was built; see `check --help`
"""

from __future__ import annotations

import os
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from environment import ROOT, Environment

PINS = ROOT / "packaging" / "requirements.txt"


def copy_project(folder: Path) -> None:
    """Building in the checkout would pick up deleted files from setuptools' `build/lib`."""
    for name in ("monumental_gui", "assets"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, folder)


def main(arguments: list[str]) -> None:
    if arguments and arguments[0] != "check":
        sys.exit(__doc__)
    environment = Environment(ROOT / "build" / "venv")
    environment.provide("build", ["--requirement", str(PINS)], listed_in=PINS)
    os.chdir(PINS.parent)
    if arguments:
        environment.hand_over("-u", "-m", "checks", *arguments[1:])
    with TemporaryDirectory() as folder:
        copy_project(Path(folder))
        environment.install(["--no-deps", "--no-build-isolation", "--force-reinstall", folder])
    environment.hand_over("-u", "-m", "installers")


if __name__ == "__main__":
    main(sys.argv[1:])
