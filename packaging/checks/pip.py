"""The project as pip installs it, in a new environment outside the checkout."""

import sys
from pathlib import Path

from build import PINS, copy_project
from checks import commands, tour
from checks.program import AWKWARD_NAME, at_home_in
from environment import ROOT
from installers.product import COMMAND, run


def check_wheel(scratch: Path) -> None:
    copy_project(project := scratch / "project")
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", scratch, project)
    (wheel,) = scratch.glob("*.whl")
    print(f"The wheel has {wheel.stat().st_size / 1e6:.1f} MB")
    _check(str(wheel), scratch)


def check_git(scratch: Path) -> None:
    """pip clones the last commit, so what is not committed must not change the product."""
    _check(f"git+{ROOT.as_uri()}", scratch)


def _check(requirement: str, scratch: Path) -> None:
    environment = scratch / AWKWARD_NAME
    run(sys.executable, "-m", "venv", environment)
    # The twin has the pinned versions, and another Qt might draw otherwise.
    run(environment / "bin" / "pip", "install", "--constraint", PINS, requirement, cwd=scratch)
    program = at_home_in(scratch / "home", str(environment / "bin" / COMMAND))
    commands.check(program)
    tour.check_on_a_new_desktop(program, tour.FEATURES)
