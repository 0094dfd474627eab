"""A portable .tar.gz and, where Debian's tools are, a .deb."""

import hashlib
import os
import platform
import re
import shutil
import sys
import tarfile
from pathlib import Path

from installers import icons, notices
from installers.product import (
    BUNDLE,
    COMMAND,
    DIST,
    TEMPLATES,
    TITLE,
    VERSION,
    WORK,
    filled,
    require_it_plays,
    run,
    tool,
    write,
)

_MIME_ICONS = ("application-x-monumental-save", "application-x-monumental-pack")


def finish_bundle() -> None:
    _require_libraries()
    _strip_python()
    glibc = oldest_glibc()
    write(BUNDLE / "LICENCES.txt", notices.text(BUNDLE))
    write(BUNDLE / "README.txt", filled("portable.txt", glibc=glibc))
    print(f"It runs on glibc {glibc} or newer")
    require_it_plays(BUNDLE / COMMAND)


def pack() -> None:
    name = f"{COMMAND}-{VERSION}"
    with tarfile.open(DIST / f"{name}-linux-{platform.machine()}.tar.gz", "w:gz", compresslevel=6) as tar:
        tar.add(BUNDLE, name, filter=_without_owner)
    if shutil.which("dpkg-deb"):
        _build_deb()
    else:
        print("No .deb is built, because this system has no dpkg-deb")


def oldest_glibc() -> str:
    """The newest version that any of the bundle's symbols asks for."""
    headers = run(tool("objdump", "binutils"), "--private-headers", *_binaries(BUNDLE))
    minors = [int(minor) for minor in re.findall(r"\bGLIBC_2\.(\d+)", headers)]
    # Packed relocations came with 2.36, and are asked for by a name without a number.
    return f"2.{max(*minors, 36 * ('GLIBC_ABI_DT_RELR' in headers))}"


def maintainer() -> str:
    """Whoever builds, if Debian's tools know them. Else the project, which has no address."""
    name = os.environ.get("DEBFULLNAME") or TITLE
    address = os.environ.get("DEBEMAIL")
    if not address:
        return name
    # DEBEMAIL may hold the name too.
    return address if "<" in address else f"{name} <{address}>"


def _build_deb() -> None:
    # dpkg-shlibdeps expects the layout of a source package.
    debian = WORK / "debian"
    tree = debian / COMMAND
    write(debian / "control", "")
    _lay_out(tree / "usr")
    files = sorted(path for path in tree.rglob("*") if path.is_file() and not path.is_symlink())
    sums = (f"{hashlib.md5(file.read_bytes()).hexdigest()}  {file.relative_to(tree)}\n" for file in files)
    write(tree / "DEBIAN" / "md5sums", "".join(sums))
    architecture = run("dpkg", "--print-architecture").strip()
    size = sum(file.stat().st_size for file in files) // 1024
    control = filled(
        "control", architecture=architecture, size=size, maintainer=maintainer(), depends=_depends(tree)
    )
    write(tree / "DEBIAN" / "control", control)
    deb = DIST / f"{COMMAND}_{VERSION}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", tree, deb)


def _lay_out(usr: Path) -> None:
    """Menus, icons and file types are refreshed by the triggers of the packages that own their folders."""
    home = usr / "lib" / COMMAND
    share = usr / "share"
    shutil.copytree(BUNDLE, home, symlinks=True, ignore=shutil.ignore_patterns("README.txt"))
    for library in home.glob("_internal/**/*.so*"):
        library.chmod(0o644)
    (usr / "bin").mkdir()
    (usr / "bin" / COMMAND).symlink_to(f"../lib/{COMMAND}/{COMMAND}")
    write(share / "doc" / COMMAND / "copyright", (home / "LICENCES.txt").read_bytes())
    write(share / "applications" / f"{COMMAND}.desktop", (TEMPLATES / "menu.desktop").read_bytes())
    write(share / "mime" / "packages" / f"{COMMAND}.xml", (TEMPLATES / "file-type.xml").read_bytes())
    theme = share / "icons" / "hicolor"
    write(theme / "scalable" / "apps" / f"{COMMAND}.svg", icons.SVG)
    for icon in _MIME_ICONS:
        write(theme / "scalable" / "mimetypes" / f"{icon}.svg", icons.SVG)
    for side in icons.SIDES:
        (folder := theme / f"{side}x{side}" / "apps").mkdir(parents=True)
        icons.drawn(side).save(folder / f"{COMMAND}.png")


def _depends(tree: Path) -> str:
    """The packages whose libraries the bundle links against and does not hold."""
    binaries = _binaries(tree)
    private = sorted({f"-l{binary.parent}" for binary in binaries})
    found = run(tool("dpkg-shlibdeps", "dpkg-dev"), "-O", *private, *binaries, cwd=WORK)
    return found.strip().removeprefix("shlibs:Depends=")


def _require_libraries() -> None:
    """PyInstaller passes over a library that this machine lacks, and players would be the first to notice."""
    qt = _binaries(BUNDLE / "_internal" / "PySide6" / "Qt")
    if missing := sorted(set(re.findall(r"(\S+) => not found", run("ldd", *qt)))):
        sys.exit(f"This machine lacks {', '.join(missing)}. See packaging/debian-packages.txt.")


def _strip_python() -> None:
    """Python built from source keeps its debug symbols. Wheels are left alone: strip can break them."""
    inside = BUNDLE / "_internal"
    python = [*inside.glob("libpython*"), *inside.glob("**/lib-dynload/*.so")]
    run(tool("strip", "binutils"), "--strip-unneeded", *python)


def _binaries(folder: Path) -> list[Path]:
    files = (path for path in sorted(folder.rglob("*")) if path.is_file() and not path.is_symlink())
    return [file for file in files if file.read_bytes().startswith(b"\x7fELF")]


def _without_owner(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid = entry.gid = 0
    entry.uname = entry.gname = ""
    return entry
