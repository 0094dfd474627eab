"""Installs the system's packages. There is no environment yet, so this uses only the standard library."""

from __future__ import annotations

import os
import platform
import shutil
import subprocess
import sys

from environment import ROOT

_FOR_WINE = ("ca-certificates", "python3-venv", "wine", "wine64")


def install_packages() -> None:
    if not shutil.which("apt-get") or platform.machine() != "x86_64":
        sys.exit("Building under Wine needs Debian on x86-64.")
    missing = [name for name in _needed() if not _is_installed(name)]
    if not missing:
        return
    install = ["apt-get", "install", "--yes", "--quiet=2", "--no-install-recommends", *missing]
    if os.geteuid() != 0:
        sys.exit(f"Some packages are missing. Install them, and try again:\nsudo {' '.join(install)}")
    print(f"Installing {', '.join(missing)}", flush=True)
    # Another source's fault is no reason to stop: the install fails if a package cannot be had.
    subprocess.call(["apt-get", "update", "--quiet=2"])
    if subprocess.call(install, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"}):
        sys.exit("The installation failed, for the reason above. Mend that and run this command again.")


def _needed() -> list[str]:
    lines = (ROOT / "packaging" / "debian-packages.txt").read_text(encoding="utf-8").splitlines()
    return [*(line for line in lines if line and not line.startswith("#")), *_FOR_WINE]


def _is_installed(package: str) -> bool:
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status} ", package]
    return "installed" in subprocess.run(query, capture_output=True, text=True).stdout.split()
