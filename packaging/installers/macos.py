"""An .app in a .dmg."""

import platform

from installers import notices
from installers.product import BUNDLE, COMMAND, DIST, TITLE, VERSION, WORK, run, write

APP = BUNDLE.with_name(f"{TITLE}.app")
IDENTIFIER = "games.monumental-gui"

_SAVE = f"{IDENTIFIER}.save"
INFO = {
    "CFBundleVersion": VERSION,
    "LSApplicationCategoryType": "public.app-category.board-games",
    "NSHighResolutionCapable": True,
    "NSPrincipalClass": "NSApplication",
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": f"{TITLE} saved game",
            "CFBundleTypeRole": "Editor",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [_SAVE],
        }
    ],
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": _SAVE,
            "UTTypeDescription": f"{TITLE} saved game",
            "UTTypeConformsTo": ["public.data"],
            "UTTypeTagSpecification": {"public.filename-extension": ["monumental"]},
        }
    ],
}


def build() -> None:
    volume = WORK / "volume"
    write(volume / "LICENCES.txt", notices.text(BUNDLE))
    # Unlike a plain copy, ditto keeps PyInstaller's ad hoc signature whole.
    run("ditto", APP, volume / APP.name)
    (volume / "Applications").symlink_to("/Applications")
    image = DIST / f"{COMMAND}-{VERSION}-macos-{platform.machine()}.dmg"
    run("hdiutil", "create", "-volname", TITLE, "-srcfolder", volume, "-fs", "HFS+", "-format", "UDZO", image)
