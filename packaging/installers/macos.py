"""An .app in a .dmg."""

import platform
import subprocess
import time
from pathlib import Path

from installers import notices
from installers.product import BUNDLE, COMMAND, DIST, TITLE, VERSION, WORK, require_it_plays, run, write
from monumental_gui import languages

APP = BUNDLE.with_name(f"{TITLE}.app")
IDENTIFIER = "games.monumental-gui"

# What the libraries of the pinned Qt are built for.
OLDEST_SYSTEM = "14.4"

_TRIES = 5
_PAUSE_SECONDS = 5
# Each with its identifier, its name and its ending.
_FILE_TYPES = (
    (f"{IDENTIFIER}.save", f"{TITLE} saved game", "monumental"),
    (f"{IDENTIFIER}.pack", f"{TITLE} pack", "monupack"),
)
INFO = {
    "CFBundleVersion": VERSION,
    # Without these, macOS keeps its own dialogs and menus in English.
    "CFBundleLocalizations": languages.available(),
    "LSApplicationCategoryType": "public.app-category.board-games",
    "LSMinimumSystemVersion": OLDEST_SYSTEM,
    "NSHighResolutionCapable": True,
    "NSPrincipalClass": "NSApplication",
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": name,
            "CFBundleTypeRole": "Editor",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [identifier],
        }
        for identifier, name, _ in _FILE_TYPES
    ],
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": identifier,
            "UTTypeDescription": name,
            "UTTypeConformsTo": ["public.data"],
            "UTTypeTagSpecification": {"public.filename-extension": [ending]},
        }
        for identifier, name, ending in _FILE_TYPES
    ],
}


def finish_bundle() -> None:
    require_it_plays(APP / "Contents" / "MacOS" / COMMAND)


def pack() -> None:
    volume = WORK / "volume"
    write(volume / "LICENCES.txt", notices.text(BUNDLE))
    # Unlike a plain copy, ditto keeps PyInstaller's ad hoc signature whole.
    run("ditto", APP, volume / APP.name)
    (volume / "Applications").symlink_to("/Applications")
    create_image(volume, DIST / f"{COMMAND}-{VERSION}-macos-{platform.machine()}.dmg")


def create_image(volume: Path, image: Path) -> None:
    """hdiutil fails with "Resource busy" while the system scans the new files, so it is tried again."""
    layout = ("-volname", TITLE, "-srcfolder", str(volume), "-fs", "HFS+", "-format", "UDZO")
    command = ("hdiutil", "create", "-ov", *layout, str(image))
    for _ in range(_TRIES - 1):
        if subprocess.run(command, capture_output=True).returncode == 0:
            return
        time.sleep(_PAUSE_SECONDS)
    run(*command)
