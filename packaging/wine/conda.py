"""Windows builds from conda-forge, unpacked but not installed."""

import asyncio
import shutil
from collections.abc import Iterator
from pathlib import Path

from rattler import Gateway, PrefixRecord, Subdir, install, solve

from wine import CACHE

_PYTHON = "python=3.14"
# Windows has these itself. They are fetched for Wine's sake, and kept apart from the Python that is bundled.
_PARTS_OF_WINDOWS = ("icu=78", "ucrt=10")


def python() -> Path:
    return _fetched("python", [_PYTHON], without={"ucrt"})


def parts_of_windows() -> Path:
    return _fetched("parts-of-windows", list(_PARTS_OF_WINDOWS), without=set())


def licences(folder: Path) -> Iterator[tuple[str, Path]]:
    """The licence texts of the packages in a fetched folder, each with its package's name."""
    for listing in sorted(folder.glob("conda-meta/*.json")):
        record = PrefixRecord.from_path(listing)
        for text in sorted((CACHE / "conda" / "packages" / listing.stem).glob("info/licenses/*")):
            if text.is_file() and text.suffix.lower() not in (".docx", ".rtf"):
                yield record.name.normalized, text


def _fetched(name: str, specs: list[str], *, without: set[str]) -> Path:
    folder = CACHE / "conda" / name
    stamp = folder / "fetched.txt"
    if not stamp.exists() or stamp.read_text() != repr(specs):
        print(f"Fetching {', '.join(specs)} for Windows from conda-forge")
        shutil.rmtree(folder, ignore_errors=True)
        asyncio.run(_fetch(folder, specs, without))
        stamp.write_text(repr(specs))
    return folder


async def _fetch(folder: Path, specs: list[str], without: set[str]) -> None:
    gateway = Gateway(cache_dir=CACHE / "conda" / "index")
    solved = await solve(["conda-forge"], specs, gateway=gateway, platforms=["win-64", "noarch"])
    await install(
        [record for record in solved if record.name.normalized not in without],
        folder,
        cache_dir=CACHE / "conda" / "packages",
        platform=Subdir("win-64"),
        execute_link_scripts=False,
        show_progress=False,
    )
