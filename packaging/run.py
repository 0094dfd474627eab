"""Plays or tests from a checkout, and sets up `.venv` on the way.

python packaging/run.py [ARGS]         the `monumental` command
python packaging/run.py test [ARGS]    the tests, in parallel; ARGS go to pytest
"""

from __future__ import annotations

import os
import sys

from environment import ROOT, Environment


def main(arguments: list[str]) -> None:
    environment = Environment(ROOT / ".venv")
    project = ROOT / "pyproject.toml"
    if arguments[:1] == ["test"]:
        environment.provide("test", ["--editable", f"{ROOT}[test]"], listed_in=project)
        os.chdir(ROOT)
        environment.hand_over("-m", "pytest", "--numprocesses=auto", "--dist=worksteal", *arguments[1:])
    environment.provide("play", ["--editable", str(ROOT)], listed_in=project)
    environment.hand_over("-P", "-m", "monumental_gui", *arguments)


if __name__ == "__main__":
    main(sys.argv[1:])
