"""Says what this computer lacks, where Qt would abort. Imports no Qt until asked to."""

import os
import sys
from collections.abc import Mapping
from importlib import import_module

from monumental_gui.engine import GameError

# The libraries that Qt's wheels link to and do not carry, each with its Debian package.
QT_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11.so.6": "libx11-6",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libzstd.so.1": "libzstd1",
}
XCB_LIBRARIES = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}


def require_qt() -> None:
    """Raises `GameError` if Qt cannot be loaded."""
    try:
        import_module("PySide6.QtWidgets")
    except ImportError as error:
        # With those of the xcb plugin, so that one command mends it all.
        lacking = _lacking(QT_LIBRARIES) and _lacking(QT_LIBRARIES | XCB_LIBRARIES)
        raise GameError(lacking or f"Qt cannot be loaded: {error}.") from error


def why_no_window(complaint: str) -> str:
    """The cause, once Qt has given up on opening a window with this complaint."""
    platform = os.environ.get("QT_QPA_PLATFORM") or "xcb"
    if sys.platform != "linux" or "xcb" not in platform:
        return complaint
    display = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    if not display:
        return (
            "There is no display to open the window on: neither DISPLAY nor WAYLAND_DISPLAY is set. "
            "`monumental --help` lists the commands that need none."
        )
    return _lacking(XCB_LIBRARIES) or f"The window cannot be opened on the display {display!r}."


def _lacking(libraries: Mapping[str, str]) -> str:
    missing = [name for name in libraries if sys.platform == "linux" and not _loads(name)]
    if not missing:
        return ""
    return (
        f"The window needs system libraries that are missing: {', '.join(missing)}.\n"
        f"On Debian or Ubuntu: sudo apt install {' '.join(libraries[name] for name in missing)}"
    )


def _loads(library: str) -> bool:
    import ctypes

    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
