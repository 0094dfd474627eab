"""What can be told from the built files without running them."""

from importlib.metadata import distributions
from pathlib import Path

from checks import require
from installers import windows
from installers.product import COMMAND, DIST, run, write

MOST_BYTES = 80_000_000


def built(pattern: str) -> Path:
    found = sorted(DIST.glob(pattern))
    require(found, f"There is no dist/{pattern}. Run `python packaging/build.py` first.")
    return found[0]


def check_downloads() -> None:
    """The checksum and the size of every installer in dist/."""
    run("sha256sum", "--check", "SHA256SUMS", cwd=DIST)
    for installer in sorted(DIST.glob(f"{COMMAND}*")):
        size = installer.stat().st_size
        require(size <= MOST_BYTES, f"{installer.name} has {size:,} bytes, and the limit is {MOST_BYTES:,}.")
        print(f"{installer.name} is whole, and has {size / 1e6:.1f} MB")


def check_deb(scratch: Path) -> None:
    deb = built("*.deb")
    check_downloads()
    run("dpkg-deb", "--extract", deb, scratch)
    home = scratch / "usr/lib" / COMMAND
    share = scratch / "usr/share"
    require(
        (scratch / "usr/bin" / COMMAND).resolve() == home / COMMAND, "usr/bin has no link to the program."
    )
    run("desktop-file-validate", share / f"applications/{COMMAND}.desktop")
    run("update-mime-database", share / "mime")
    for pattern in ("*.monumental", "*.monupack"):
        require(pattern in (share / "mime/globs2").read_text(), f"{pattern} has no file type.")
    (qt,) = distributions(name="PySide6_Essentials", path=[str(home / "_internal")])
    for_about = b"".join(file.read_binary() for file in qt.files or ())
    for notices in (for_about, (share / "doc" / COMMAND / "copyright").read_bytes()):
        require(b"GNU LESSER GENERAL PUBLIC LICENSE" in notices, "Qt's licence is missing.")
    print("The .deb has a menu entry, the file types and the licences")


def check_nsis(scratch: Path) -> None:
    require(stand_in_installer(scratch).read_bytes().startswith(b"MZ"), "makensis wrote no Windows program.")
    print("The Windows installer's script compiles without a warning")


def stand_in_installer(scratch: Path) -> Path:
    """The Windows installer of an early version, around files that only have the names of programs."""
    for name in (f"{COMMAND}.exe", f"{COMMAND}w.exe", "_internal/library.dll"):
        write(scratch / "bundle" / name, name)
    installer = scratch / "monumental-setup.exe"
    windows.compile_installer(scratch / "bundle", installer, version="0.0.1")
    return installer
