"""A Windows computer with Python and a copy of the checkout, on which the usual scripts run."""

import hashlib
import shutil
import sys
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager

from packaging.requirements import Requirement

from checks.desktop import new_desktop
from environment import ROOT
from installers.product import PACKAGING, run, write
from wine import CACHE, conda, gaps
from wine.prefix import Prefix

_WHEELS = CACHE / "wheels"
# What the scripts make inside the copy, and is worth keeping for the next run.
_KEPT = (".venv", "build")
_NOT_SOURCE = shutil.ignore_patterns(".*", "__pycache__", "*.egg-info", "build", "dist")
# The bundle has no use for these parts of conda's Python.
_NOT_BUNDLED = ("ca-certificates", "openssl", "python_abi", "tk", "tzdata")


class Builder:
    def __init__(self, prefix: Prefix) -> None:
        self._prefix = prefix
        self._python = prefix.drive / "Python"
        self.checkout = prefix.drive / "checkout"

    def prepare(self) -> None:
        self._install_python()
        _fetch_wheels()
        self._copy_checkout()

    def run(self, script: str, *arguments: str) -> int:
        """Runs one of the scripts in `packaging`. Its pip finds only the wheels that were fetched for it."""
        return self._prefix.show(
            self._python / "python.exe",
            f"packaging/{script}",
            *arguments,
            cwd=self.checkout,
            PIP_NO_INDEX="1",
            # An address, because pip splits this variable at spaces.
            PIP_FIND_LINKS=_WHEELS.as_uri().replace("file://", "file:///Z:"),
            PYTHONUNBUFFERED="1",
        )

    def make_test_environment(self) -> None:
        """Leaves it empty, for `run.py` to fill."""
        folder = self.checkout / ".venv"
        if not folder.exists():
            self._prefix.call(self._python / "python.exe", "-m", "venv", self._prefix.windows_path(folder))
        gaps.mend_environment(folder)

    def _install_python(self) -> None:
        """Lays conda's Python out as the usual one is, with its libraries and their licences at hand."""
        fetched = conda.python()
        stamp = self._python / "packages.txt"
        packages = " ".join(sorted(path.stem for path in fetched.glob("conda-meta/*.json")))
        if stamp.exists() and stamp.read_text() == packages:
            return
        for outdated in (self._python, self.checkout):
            shutil.rmtree(outdated, ignore_errors=True)
        shutil.copytree(
            fetched, self._python, ignore=shutil.ignore_patterns("conda-meta", "Library", "*.pdb")
        )
        for library in fetched.glob("Library/bin/*.dll"):
            if not (self._python / library.name).exists():
                shutil.copy(library, self._python / "DLLs")
        licences = sorted(conda.licences(fetched), key=lambda licence: licence[0] != "python")
        texts = (
            f"{name}\n\n".encode() + text.read_bytes() for name, text in licences if name not in _NOT_BUNDLED
        )
        write(self._python / "LICENSE.txt", b"\n\n".join(texts))
        gaps.mend_python(self._python)
        stamp.write_text(packages)

    def _copy_checkout(self) -> None:
        for entry in self.checkout.glob("*"):
            if entry.is_file():
                entry.unlink()
            elif entry.name not in _KEPT:
                shutil.rmtree(entry)
        shutil.copytree(ROOT, self.checkout, ignore=_NOT_SOURCE, dirs_exist_ok=True)


@contextmanager
def builder() -> Iterator[Builder]:
    with new_desktop() as desktop:
        prefix = Prefix(CACHE / "builder", "builder", desktop.display)
        with prefix.running():
            ready = Builder(prefix)
            ready.prepare()
            yield ready


def _fetch_wheels() -> None:
    """With this machine's pip, which knows how to reach its index."""
    (library,) = conda.python().glob("python3[0-9]*.dll")
    version = library.stem.removeprefix("python")
    options = ["--platform=win_amd64", f"--python-version={version}", "--only-binary=:all:", *_requirements()]
    stamp = _WHEELS / f"{hashlib.sha256(repr(options).encode()).hexdigest()}.txt"
    if not stamp.exists():
        print("Fetching the wheels for Windows")
        shutil.rmtree(_WHEELS, ignore_errors=True)
        run(sys.executable, "-m", "pip", "download", "--dest", _WHEELS, *options)
        stamp.touch()


def _requirements() -> list[str]:
    """Those of the build and of the tests. pip would judge their markers by this system, so it gets none."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    pins = (PACKAGING / "requirements.txt").read_text(encoding="utf-8").splitlines()
    lines = [line for line in pins if line and not line.startswith("#")]
    needs = map(Requirement, [*lines, *project["optional-dependencies"]["test"]])
    return [
        f"{need.name}{need.specifier}"
        for need in needs
        if need.marker is None or need.marker.evaluate({"sys_platform": "win32"})
    ]
