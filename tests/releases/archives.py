"""The fixtures of every release, and what that release made of each."""

import json
import tarfile
from pathlib import Path

ARCHIVES = Path(__file__).parents[1] / "fixtures" / "releases"
RELEASES = {path.name.removesuffix(".tar.xz"): path for path in sorted(ARCHIVES.glob("*.tar.xz"))}


def _expected(path):
    with tarfile.open(path) as archive:
        return json.load(archive.extractfile("expected.json"))


EXPECTED = {name: _expected(path) for name, path in RELEASES.items()}


def every(part):
    """The release and the name of each of the "games" or the "packs"."""
    return [(release, name) for release, expected in EXPECTED.items() for name in expected[part]]
