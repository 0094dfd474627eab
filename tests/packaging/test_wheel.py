"""The wheel, installed away from the checkout. Its dependencies are this environment's."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from build import copy_project
from checks.program import AWKWARD_NAME, at_home_in
from environment import ROOT
from monumental_gui import Match


def pip(*arguments):
    offline = ("--quiet", "--no-deps", "--no-index", "--disable-pip-version-check")
    subprocess.run([sys.executable, "-m", "pip", *arguments, *offline], check=True)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    project, site = tmp_path_factory.mktemp("project"), tmp_path_factory.mktemp("site") / AWKWARD_NAME
    copy_project(project)
    pip("wheel", "--no-build-isolation", "--wheel-dir", project / "dist", project)
    pip("install", "--no-compile", "--target", site, *project.glob("dist/*.whl"))
    shutil.rmtree(project)
    return site


def files_in(folder):
    files = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {file for file in files if not any(part.startswith((".", "__pycache__")) for part in file.parts)}


def test_the_wheel_holds_every_module_and_every_asset(site):
    assert files_in(site / "monumental_gui") == files_in(ROOT / "monumental_gui")
    assert files_in(site / "monumental_assets") == files_in(ROOT / "assets")


def test_the_installed_wheel_finds_its_own_assets_and_plays(site, tmp_path):
    python = at_home_in(tmp_path, sys.executable, PYTHONPATH=str(site), PYTHONUTF8="1")
    for package in ("monumental_gui", "monumental_assets"):
        found = python.run("-c", f"import {package}; print(*{package}.__path__)")
        assert Path(found.strip()) == site / package

    simulate = ("simulate", "--seats", "random,automa", "--seed", "3", "--json", "--save", ".")
    played = json.loads(python.run("-m", "monumental_gui", *simulate))
    assert Match.load(python.home / "seed-3.monumental").game.digest() == played["digest"]


def test_the_installed_wheel_plays_a_sound_and_credits_the_library_that_does_it(site, tmp_path):
    python = at_home_in(tmp_path, sys.executable, PYTHONPATH=str(site), PYTHONUTF8="1")
    assert python.run("-m", "monumental_gui.audio", input="victory 1\n") == ""
    about = "from monumental_gui.ui.app.about import licence_notices; print(licence_notices())"
    notices = python.run("-c", about)
    assert "miniaudio: LICENSE" in notices and "cffi: LICENSE" in notices


@pytest.mark.skipif(sys.platform != "linux", reason="The xcb platform is Linux's.")
@pytest.mark.skipif(
    not (os.environ.get("CI") or (shutil.which("Xvfb") and shutil.which("xdotool"))),
    reason="It needs Xvfb and xdotool: sudo apt install xvfb xdotool",
)
def test_the_installed_program_takes_real_clicks_through_a_turn_on_xcb(site, tmp_path):
    (command := tmp_path / "monumental").write_text(
        f'#!/bin/sh\nPYTHONPATH="{site}" exec "{site}/bin/monumental" "$@"\n', encoding="utf-8"
    )
    command.chmod(0o755)
    # In a process of its own, because the check has a QApplication and a home to itself.
    check = [sys.executable, "-m", "checks", "turn", "--program", command]
    done = subprocess.run(check, cwd=ROOT / "packaging", capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert "Play a turn against the automa: done" in done.stdout
