import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from monumental_gui import GameError, catalog, engine, new_game
from monumental_gui.engine import AnyModuleState, Event, Step
from monumental_gui.match.saves.restore import event_types
from tests.match.playing import played

TWO = ["human", "human"]


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        ({"seats": ["human"]}, "seats, not 1"),
        ({"seats": ["human"] * 6}, "seats, not 6"),
        ({"seats": "human,human"}, "must be a list"),
        ({"seats": ["human", "hardd"]}, "Did you mean 'hard'"),
        ({"seats": ["human", "easy:2"]}, "no levels"),
        ({"seats": ["human", "easy:x"]}, "whole number"),
        ({"seats": TWO, "civs": ["greece", "greece"]}, "(?i)greece"),
        ({"seats": TWO, "civs": ["greece"]}, "as many as the seats: 2"),
        ({"seats": TWO, "civs": ["greece", "lemuria"]}, "lemuria"),
        ({"seats": TWO, "map": "moon"}, "moon"),
        ({"seats": TWO, "game": "chess"}, "Unknown game 'chess'"),
        ({"seats": TWO, "modules": ["dragons"]}, "Unknown module 'dragons'"),
        ({"seats": TWO, "modules": ["renaissance:2"]}, "takes no number"),
        ({"seats": TWO, "seed": 2**63}, "seed"),
        ({"seats": TWO, "seed": "seven"}, "seed"),
        ({"seats": TWO, "seed": True}, "seed"),
        ({"seats": 2}, "`seats` must be a list"),
        ({"seats": TWO, "modules": {"monsters": 2}}, "`modules` must be a list"),
    ],
)
def test_a_bad_set_up_is_refused_with_its_cause(setup, cause):
    with pytest.raises(GameError, match=cause):
        new_game(**setup)


def test_none_stands_for_whatever_is_not_chosen():
    unsaid = dict.fromkeys(["modules", "civs", "map", "packs"])
    assert new_game(TWO, 7, names=[None, None], **unsaid).setup == new_game(TWO, 7).setup


def descendants(root):
    """Of the product alone, with every game and module imported."""
    for game in catalog.GAMES:
        catalog.modules_of(game)
    return {known for known in engine.descendants(root) if known.__module__.startswith("monumental_gui.")}


@pytest.mark.parametrize("family", [Step, AnyModuleState])
def test_no_two_stored_records_share_a_tag(family):
    tags = Counter(member.__struct_config__.tag for member in descendants(family))
    assert [tag for tag, count in tags.items() if count > 1] == []


def test_every_event_can_be_read_back_by_its_game():
    events = descendants(Event)
    assert events <= {known for game in catalog.GAMES for known in event_types(game).values()}


def run_python(program, **environment):
    root = Path(__file__).parents[1]
    command = [sys.executable, "-c", program]
    return subprocess.check_output(command, cwd=root, env=os.environ | environment, text=True).split()


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_a_game_has_the_same_digest_in_another_process(hash_seed):
    program = (
        "from tests.match.playing import catalog, played\n"
        "for game in catalog.GAMES: print(played(game).game.digest())"
    )
    assert run_python(program, PYTHONHASHSEED=hash_seed) == [played(id).game.digest() for id in catalog.GAMES]


def test_the_public_interface_and_the_commands_import_no_qt():
    program = (
        "import sys, monumental_gui.cli.group, monumental_gui.cli.batch\n"
        "from monumental_gui import *\n"
        "Match(new_game(['human', 'human'], 1))\n"
        "print(*{name.partition('.')[0] for name in sys.modules})"
    )
    assert not {"PySide6", "shiboken6", "pyqtgraph"} & set(run_python(program))


def test_every_game_is_listed_with_its_own_title():
    assert {id: str(listing.title) for id, listing in catalog.LISTINGS.items()} == {
        id: str(catalog.game_type(id).title) for id in catalog.GAMES
    }
