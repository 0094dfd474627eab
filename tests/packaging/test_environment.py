import subprocess
import sys

import pytest

import environment
from environment import Environment


class Recording(Environment):
    """Makes real environments, but without pip, and only notes what it would install."""

    def __init__(self, folder):
        super().__init__(folder)
        self.installed = []

    def install(self, requirements):
        self.installed += requirements


@pytest.fixture
def listing(tmp_path):
    (listing := tmp_path / "pyproject.toml").write_text("first")
    return listing


@pytest.fixture
def venv(tmp_path, monkeypatch):
    run = subprocess.run

    def without_pip(command, **options):
        return run([*command, "--without-pip"] if "venv" in command else command, **options)

    monkeypatch.setattr(subprocess, "run", without_pip)
    return Recording(tmp_path / "my venv")


def test_it_installs_once_and_again_when_the_listing_changes(venv, listing):
    venv.provide("play", ["one"], listed_in=listing)
    venv.provide("play", ["two"], listed_in=listing)
    listing.write_text("second")
    venv.provide("play", ["three"], listed_in=listing)
    assert venv.installed == ["one", "three"]


def test_an_environment_that_lost_its_python_is_made_anew(venv, listing):
    venv.provide("play", ["one"], listed_in=listing)
    venv.python.unlink()
    venv.provide("play", ["two"], listed_in=listing)
    assert venv.python.exists()
    assert venv.installed == ["one", "two"]


def test_a_moved_checkout_is_installed_again(venv, listing):
    venv.provide("play", ["one"], listed_in=listing)
    moved = Recording(venv.folder.rename(venv.folder.with_name("elsewhere")))
    moved.provide("play", ["two"], listed_in=listing)
    assert moved.installed == ["two"]


def test_a_failed_installation_says_so_and_is_tried_again(venv, listing):
    with pytest.raises(SystemExit, match="The installation failed"):
        Environment(venv.folder).provide("play", ["--no-index", "one"], listed_in=listing)
    venv.provide("play", ["one"], listed_in=listing)
    assert venv.installed == ["one"]


def test_a_folder_that_is_no_environment_is_left_alone(venv, listing):
    venv.folder.mkdir()
    (notes := venv.folder / "notes.txt").write_text("mine")
    with pytest.raises(SystemExit, match="is in the way"):
        venv.provide("play", ["one"], listed_in=listing)
    assert notes.read_text() == "mine"


def test_a_python_that_is_too_old_is_named(venv, listing, monkeypatch):
    monkeypatch.setattr(environment, "OLDEST_PYTHON", (4, 0))
    with pytest.raises(SystemExit, match=f"needs Python 4.0 or newer, and this is {sys.version.split()[0]}"):
        venv.provide("play", ["one"], listed_in=listing)
    assert not venv.folder.exists()
