"""The .deb in a minimal Debian root, which holds no Python and nothing but what the package asks for."""

import os
import platform
import shutil
from pathlib import Path

from checks import commands, require, tour
from checks.program import AWKWARD_NAME, Program, contents_of
from installers.product import COMMAND, run, tool

_USER = 1000


def check(deb: Path, root: Path) -> None:
    require(os.geteuid() == 0, "Making a Debian root needs root's rights.")
    _bootstrap(root)
    shutil.copy(deb, root / "tmp")
    install = ("apt-get", "install", "--yes", "--no-install-recommends", f"/tmp/{deb.name}")
    _administer(root, "apt-get", "update")
    _administer(root, *install)
    require(not any(root.glob("usr/bin/python*")), "The root has a Python.")
    print("The .deb is installed in a minimal Debian root with no Python")

    program = _as_a_user(root)
    commands.check(program)
    tour.check_on_a_new_desktop(program)

    kept = contents_of(program.data)
    require("records.sqlite" in kept, "The finished game has left no record.")
    _administer(root, *install, "--reinstall")
    program.run("--version")
    _administer(root, "apt-get", "purge", "--yes", COMMAND)
    require(not any(root.glob(f"usr/**/*{COMMAND}*")), "Removing the package left files behind.")
    require(contents_of(program.data) == kept, "Replacing and removing the package changed the user's files.")
    print(f"Replacing and removing the package kept the user's {len(kept)} files")


def _bootstrap(root: Path) -> None:
    """The same release as this machine's, from the mirror that its own apt uses."""
    release = platform.freedesktop_os_release().get("VERSION_CODENAME", "")
    targets = ("Origin: Debian", f"Codename: {release}")
    mirrors = run("apt-get", "indextargets", "--format", "$(REPO_URI)", *targets).split()
    require(mirrors, "apt knows no Debian mirror. This check needs Debian, after `apt-get update`.")
    # In a mount namespace of its own, nothing that it mounts can outlast it.
    run("unshare", "--mount", tool("debootstrap", "Debian"), "--variant=minbase", release, root, mirrors[0])
    (root / "etc/dpkg/dpkg.cfg.d/throwaway").write_text("force-unsafe-io\n")
    # Worker processes keep their semaphores here.
    (root / "dev/shm").mkdir(exist_ok=True)
    (root / "dev/shm").chmod(0o1777)


def _entering(root: Path) -> list[str]:
    return ["unshare", "--mount-proc", f"--root={root}"]


def _administer(root: Path, *command: str) -> None:
    run(*_entering(root), "env", "DEBIAN_FRONTEND=noninteractive", *command)


def _as_a_user(root: Path) -> Program:
    inside = Path("/home", AWKWARD_NAME)
    (home := root / inside.relative_to("/")).mkdir()
    os.chown(home, _USER, _USER)
    user = (f"--wd={inside}", f"--setuid={_USER}", f"--setgid={_USER}")
    return Program([*_entering(root), *user, f"/usr/bin/{COMMAND}"], home, inside)
