"""The built-in challenges, and their proofs."""

from importlib.resources import files

import pytest

from monumental_gui import catalog, starting
from monumental_gui.challenges import campaign, find
from monumental_gui.challenges.campaign import FOLDER
from monumental_gui.challenges.reading import read
from monumental_gui.engine.goals import stars_of
from monumental_gui.rivals import advise
from tests.challenges import proofs
from tests.challenges.files import written
from tests.challenges.prove import best_line

IDS = [listing.id for listing in campaign()]
MEND = "Run `python -m tests.challenges.prove`."


@pytest.mark.parametrize("id", IDS)
def test_a_stored_game_earns_its_three_stars(id):
    game = find(id).start()
    assert proofs.replay(game, proofs.stored(id)) is None, MEND
    assert (game.decision, stars_of(game)) == (None, 3), MEND
    game.check()


def test_random_play_earns_next_to_none():
    earned = []
    for id in IDS * 2:
        game = find(id).start()
        proofs.let_opponents_play(game)
        while game.decision:
            game.choose(*advise(game, "random", seed=len(earned)).choices)
            proofs.let_opponents_play(game)
        earned.append(stars_of(game))
    assert sum(earned) <= 3


def test_every_file_is_in_the_campaign_under_its_own_id_with_a_picture_and_no_warning():
    assert sorted(file.name for file in FOLDER.iterdir()) == sorted(f"{id}.toml" for id in [*IDS, "campaign"])
    for listing in campaign():
        scenario = find(listing.id)
        assert (scenario.challenge.id, len(listing.story), scenario.warnings) == (listing.id, 2, ())
        assert (files("monumental_assets") / "art" / f"{listing.picture}.svg").is_file()


def test_the_campaign_goes_through_the_eras_and_gives_every_civilization_and_module_its_turn():
    eras = ["classical", "medieval", "renaissance", "modern"]
    assert [listing.era for listing in campaign()] == sorted((one.era for one in campaign()), key=eras.index)
    assert len(IDS) >= 24 and [one.game for one in campaign()].count("antiquity") >= 3
    setups = [find(id).start().setup for id in IDS]
    played = {setup.seats[setup.challenge.seat].civ for setup in setups}
    assert played >= starting.content_of("monumental").data["civilizations"].keys()
    switched_on = {name for setup in setups for name in (*setup.modules, *setup.options)}
    assert switched_on >= {*catalog.modules_of("monumental"), "renaissance", "bold-automa"}


def test_the_search_mends_a_proof_that_no_longer_holds(tmp_path):
    old = best_line(read(written(tmp_path, {"policies": 1}, limits={"turns": 1})), [], seconds=0, seed=1)
    poorer = read(
        written(
            tmp_path, {"policies": 1}, limits={"turns": 1}, position={"seats": [{"stock": {"culture": 1}}]}
        )
    )
    choices = [made.choice for made in old.made]
    assert proofs.replay(poorer.start(), choices) is not None
    game = poorer.start()
    assert proofs.replay(game, [made.choice for made in best_line(poorer, choices, 60, seed=1).made]) is None
    assert stars_of(game) == 3
