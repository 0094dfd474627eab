import os
import shutil
import sys
from pathlib import Path

from installers import hastening, icons, linux, macos, notices, windows
from installers.product import DIST, PACKAGING, WORK, list_installers, run

SYSTEMS = {"linux": linux, "win32": windows, "darwin": macos}


def main(*, bundle_only: bool) -> None:
    if sys.platform not in SYSTEMS:
        sys.exit(f"There is no installer for {sys.platform}. `python packaging/run.py` plays without one.")
    # What is installed must be readable by every user.
    os.umask(0o022)
    _empty(WORK)
    icons.draw_for_programs()
    notices.gather_metadata()

    print("Freezing the program")
    folders = ("--distpath", WORK / "bundle", "--workpath", WORK / "pyinstaller")
    os.environ |= hastening.UNCOMPRESSED
    run(sys.executable, "-m", "PyInstaller", "--clean", *folders, "monumental.spec", cwd=PACKAGING)
    SYSTEMS[sys.platform].finish_bundle()
    if bundle_only:
        return

    print("Packing the installers")
    _empty(DIST)
    SYSTEMS[sys.platform].pack()
    list_installers()


def _empty(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)


main(bundle_only=sys.argv[1:] == ["bundle"])
