import tarfile

import pytest

from tests.releases.archives import RELEASES


@pytest.fixture(scope="session")
def unpacked(tmp_path_factory):
    """The folder that holds each release's files under its name. Tests leave it as it is."""
    folder = tmp_path_factory.mktemp("releases")
    for name, path in RELEASES.items():
        with tarfile.open(path) as archive:
            archive.extractall(folder / name, filter="data")
    return folder
