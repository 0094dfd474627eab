import hashlib
import os
import shutil
import sys

from installers import icons, linux, macos, notices, windows
from installers.product import DIST, PACKAGING, WORK, run, write

SYSTEMS = {"linux": linux.build, "win32": windows.build, "darwin": macos.build}


def main() -> None:
    if sys.platform not in SYSTEMS:
        sys.exit(f"There is no installer for {sys.platform}. `python packaging/run.py` plays without one.")
    # What is installed must be readable by every user.
    os.umask(0o022)
    for folder in (WORK, DIST):
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
    icons.draw_for_programs()
    notices.gather_metadata()

    print("Freezing the program")
    folders = ("--distpath", WORK / "bundle", "--workpath", WORK / "pyinstaller")
    run(sys.executable, "-m", "PyInstaller", "--clean", *folders, "monumental.spec", cwd=PACKAGING)

    print("Packing the installers")
    SYSTEMS[sys.platform]()
    sums = ""
    for file in sorted(DIST.iterdir()):
        sums += f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.name}\n"
        print(f"{file.stat().st_size / 1e6:6.1f} MB  {file}")
    write(DIST / "SHA256SUMS", sums)


main()
