"""A pack of any release means what it meant there."""

import pytest

from tests.releases import observing
from tests.releases.archives import EXPECTED, every


@pytest.mark.parametrize(("release", "name"), every("packs"))
def test_all_that_a_pack_names_comes_out_as_it_did(unpacked, release, name):
    then = EXPECTED[release]["packs"][name]
    path = unpacked / release / "packs" / name
    assert observing.meaning(path, then["game"], then["added"]) == then["meaning"]
