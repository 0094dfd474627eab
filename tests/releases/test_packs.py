"""A pack of any release means what it meant there."""

import pytest

from monumental_gui import Match
from tests.releases import observing
from tests.releases.archives import EXPECTED, every


@pytest.mark.parametrize(("release", "name"), every("packs"))
def test_all_that_a_pack_names_comes_out_as_it_did(unpacked, release, name):
    then = EXPECTED[release]["packs"][name]
    path = unpacked / release / "packs" / name
    assert observing.meaning(path, then["game"], then["added"]) == then["meaning"]


@pytest.mark.parametrize("name", ["packs-half", "cards-packs-half", "three-generated", "cards-two-half"])
def test_a_game_of_the_first_release_is_known_to_have_a_pack_or_none(unpacked, name):
    match = Match.load(unpacked / "1.0" / "saves" / f"{name}.monumental")
    assert bool(match.game.setup.packs) == ("packs" in name)
