"""What goes into the bundle, and what stays out."""

import glob
import re
import sys
from importlib.metadata import distribution
from importlib.resources import files
from pathlib import Path, PurePath

from installers import notices
from monumental_gui import languages
from monumental_gui.ui.kit.paint.art import ICON_FONTS

DATA_PACKAGES = ("monumental_assets", "fontpkg_cinzel", "fontpkg_source_sans_3")

UNUSED_MODULES = [
    # Of qtawesome only files are read. The rest is named by optional imports of our dependencies.
    *("qtawesome", "qtpy", "setuptools", "pkg_resources", "tkinter", "PySide6.QtNetwork"),
    *("PIL.AvifImagePlugin", "PIL._avif", "PIL._imagingcms", "PIL._imagingtk"),
    # It belongs to the computer that builds.
    "sitecustomize",
    # Only `platform` uses it, and can do without. Wine aborts at its queries.
    "_wmi",
    # These would bring in OpenSSL, which a bundle cannot keep up to date, and terminal libraries.
    *("ssl", "_ssl", "_hashlib", "readline", "curses", "_curses"),
]

_QT_LIBRARIES = {"Core", "DBus", "Gui", "OpenGL", "OpenGLWidgets", "Svg", "Test", "Widgets"}
_QT_LIBRARIES |= {"WaylandClient", "XcbQpa"}
_QT_PLUGINS = {
    "platforms": ("qcocoa", "qoffscreen", "qwayland", "qwindows", "qxcb"),
    "platforminputcontexts": ("composeplatforminputcontextplugin", "ibusplatforminputcontextplugin"),
    "platformthemes": ("qxdgdesktopportal",),
    "iconengines": ("qsvgicon",),
    "imageformats": ("qsvg",),
    "wayland-decoration-client": ("adwaita", "bradient"),
    "wayland-shell-integration": ("xdg-shell",),
}

# Linux libraries that desktops often lack or name differently. The others must be the system's own,
# to suit its graphics drivers and fonts.
_BORROWED = re.compile(
    r"lib(python3|bz2|ffi|lzma|sqlite3|xcb-(cursor|icccm|image|keysyms|render-util|util))[.\d]*\.so"
)
# Windows 10 has these, and takes its own whatever lies beside a program.
_PART_OF_WINDOWS = re.compile(r"(ucrtbase|api-ms-win-.*)\.dll", re.IGNORECASE)


def modules() -> list[str]:
    """All of ours, because the catalog and others name them only in strings."""
    paths = (
        file.with_suffix("") for file in distribution("monumental-gui").files or () if file.suffix == ".py"
    )
    ours = (".".join(path.parts).removesuffix(".__init__") for path in paths)
    # miniaudio imports cffi's backend from C, where PyInstaller does not look.
    return [*(name for name in ours if not name.endswith("__main__")), *DATA_PACKAGES, "_cffi_backend"]


def data() -> list[tuple[str, str]]:
    """Pairs of a file or folder, and the bundle's folder for it."""
    found = [(str(notices.METADATA), ".")]
    for package in DATA_PACKAGES:
        home = Path(str(files(package)))
        for path in home.rglob("*"):
            if path.is_file() and path.suffix not in (".py", ".pyc"):
                found.append((_literal(path), str(path.parent.relative_to(home.parent))))
    fonts = Path(str(distribution("qtawesome").locate_file("qtawesome/fonts")))
    for stem in ICON_FONTS.values():
        found += [(_literal(path), "qtawesome/fonts") for path in fonts.glob(f"{stem}-*")]
    return found


def is_needed(name: str, source: str) -> bool:
    """Whether to keep a file that PyInstaller found at `source`, and would put in the bundle as `name`."""
    path = PurePath(name)
    if "PySide6" in path.parts and "plugins" in path.parts:
        return path.stem.removeprefix("lib") in _QT_PLUGINS.get(path.parent.name, ())
    if "PySide6" in path.parts and "translations" in path.parts:
        return path.stem.removeprefix("qtbase_") in languages.available()
    if "PySide6" in path.parts and path.name == "opengl32sw.dll":
        return False
    if qt := re.search(r"(?:^|/)(?:lib)?Qt6?([A-Z]\w+)(?:\.so|\.dll|\.framework|$)", path.as_posix()):
        return qt[1] in _QT_LIBRARIES
    if _PART_OF_WINDOWS.fullmatch(path.name):
        return False
    if sys.platform == "linux" and is_borrowed(name, source):
        return bool(_BORROWED.match(name))
    return True


def is_borrowed(name: str, source: str) -> bool:
    """Whether it is a shared library of the machine that builds, and not of a wheel."""
    origin = PurePath(source)
    in_a_wheel = "site-packages" in origin.parts
    return bool(re.fullmatch(r"lib[^/]*\.so[.\d]*", name)) and origin.is_absolute() and not in_a_wheel


def _literal(path: Path) -> str:
    # PyInstaller reads these as patterns, and variable fonts have brackets in their names.
    return glob.escape(str(path))
