"""What is built, and where."""

import hashlib
import shutil
import subprocess
import sys
from importlib.metadata import metadata
from pathlib import Path
from string import Template

from environment import ROOT

TITLE = "Monumental"
COMMAND = "monumental"
DISTRIBUTION = "monumental-gui"
VERSION = metadata(DISTRIBUTION)["Version"]
# No person or company stands behind the builds, so the project's name does.
PUBLISHER = f"{TITLE} (unofficial edition)"
SUMMARY = metadata(DISTRIBUTION)["Summary"]

PACKAGING = ROOT / "packaging"
TEMPLATES = PACKAGING / "templates"
WORK = ROOT / "build" / "installers"
BUNDLE = WORK / "bundle" / COMMAND
DIST = ROOT / "dist"


def filled(template: str, **values: object) -> str:
    text = (TEMPLATES / template).read_text(encoding="utf-8")
    return Template(text).substitute(version=VERSION, summary=SUMMARY, **values)


def write(path: Path, content: str | bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)


def list_installers() -> None:
    """Prints what is in `dist/`, and writes its checksums."""
    listing = DIST / "SHA256SUMS"
    sums = ""
    for file in sorted(set(DIST.iterdir()) - {listing}):
        sums += f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.name}\n"
        print(f"{file.stat().st_size / 1e6:6.1f} MB  {file}")
    write(listing, sums)


def tool(name: str, source: str, *, also_in: Path | None = None) -> str:
    """The path of a program that the build needs. `source` says where to get it."""
    found = shutil.which(name) or (also_in and shutil.which(name, path=also_in))
    return found or sys.exit(f"The program {name} is missing. It comes with {source}.")


def run(*command: str | Path, cwd: Path | None = None) -> str:
    """What a tool prints. If it fails, so does the build, with the tool's own words."""
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, errors="replace")
    if done.returncode:
        sys.exit(f"{done.stdout}{done.stderr}\n{command[0]} failed with status {done.returncode}.")
    return done.stdout


def require_it_plays(program: Path) -> None:
    """PyInstaller only warns of what it could not find, so the frozen program must prove itself."""
    run(program, "simulate", "--seats", "random,automa", "--seed", "1")
