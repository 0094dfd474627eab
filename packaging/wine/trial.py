"""The installer's life on a new computer without Python: installed, played, upgraded and removed."""

from pathlib import Path
from tempfile import TemporaryDirectory

from checks import commands, packages, require, tour
from checks.desktop import Desktop, comes_true, new_desktop, started
from checks.program import AWKWARD_NAME, contents_of
from installers.product import PUBLISHER, VERSION
from wine import CACHE, bundle, double_clicks
from wine.installation import FILE_TYPE_KEYS, UNINSTALL_KEY, Installation
from wine.prefix import Prefix

# With room for the frame of the window.
_SCREEN = (1920, 1080)


def check() -> None:
    installer = packages.built("*-setup.exe")
    packages.check_downloads()
    with new_desktop(_SCREEN) as desktop:
        # It stays afterwards, for a look at what went wrong.
        prefix = Prefix(CACHE / "player", AWKWARD_NAME, desktop.display)
        with prefix.running(anew=True):
            installation = Installation(prefix)
            _refuse_an_old_windows(installation, installer)
            _install(installation, installer)
            commands.check(installation.console)
            commands.check_bench(installation.console)
            tour.check(installation.window, desktop)
            double_clicks.check(installation, desktop)
            _refuse_while_it_runs(installation, installer, desktop)

            kept = contents_of(installation.window.data)
            require("records.sqlite" in kept, "The finished game has left no record.")
            _upgrade(installation, installer)
            _uninstall(installation)
            require(contents_of(installation.window.data) == kept, "The player's files have changed.")
            print(f"Upgrading and removing kept the player's {len(kept)} files")


def _refuse_an_old_windows(installation: Installation, installer: Path) -> None:
    installation.prefix.pose_as("win81")
    accepted = installation.install(installer)
    require(
        not accepted and not installation.folder.exists(), "It installs on Windows 8.1, where Qt cannot run."
    )
    installation.prefix.pose_as("win10")
    print("The installer refuses Windows 8.1")


def _install(installation: Installation, installer: Path) -> None:
    require(not any(installation.prefix.drive.rglob("python*.exe")), "The computer has a Python.")
    require(installation.install(installer), "The silent install failed.")
    require(installation.menu_entry.exists(), "The Start menu has no entry.")
    require(all(map(installation.registered, FILE_TYPE_KEYS)), "Saves or packs have no file type.")
    require(installation.registered(UNINSTALL_KEY, "Publisher") == PUBLISHER, "No publisher is named.")
    print("It is installed, with a Start menu entry, the file types and an uninstaller")
    bundle.check(installation.folder)


def _refuse_while_it_runs(installation: Installation, installer: Path, desktop: Desktop) -> None:
    with started(installation.window, desktop) as running:
        require(comes_true(desktop.windows), "No window opened.")
        require(not installation.install(installer), "The installer replaced a running program.")
        desktop.press("Ctrl+Q")
        require(comes_true(lambda: running.process.poll() is not None), "It did not quit.")
    print("The installer leaves a running program alone")


def _upgrade(installation: Installation, installer: Path) -> None:
    """From an older version, made of stand-ins, which has a library that this one has not."""
    fresh = contents_of(installation.folder)
    with TemporaryDirectory() as folder:
        require(installation.install(packages.stand_in_installer(Path(folder))), "The older one failed.")
    require(installation.registered(UNINSTALL_KEY, "DisplayVersion") != VERSION, "No older one is installed.")
    require(installation.install(installer), "The upgrade failed.")
    require(contents_of(installation.folder) == fresh, "An upgrade leaves other files than a first install.")
    require(installation.registered(UNINSTALL_KEY, "DisplayVersion") == VERSION, "The old version is listed.")
    require(VERSION in installation.console.run("--version"), "The upgraded program does not run.")
    print("It replaces an older version")


def _uninstall(installation: Installation) -> None:
    installation.uninstall()
    # The uninstaller's own entry goes last.
    require(comes_true(lambda: installation.registered(UNINSTALL_KEY) is None), "It is still listed.")
    require(not installation.folder.exists(), "Removing it left files behind.")
    require(not installation.menu_entry.exists(), "Removing it left its Start menu entry.")
    require(not any(map(installation.registered, FILE_TYPE_KEYS)), "Removing it left a file type.")
