"""Whatever a public call is handed, it works or raises `GameError`, and changes nothing if it raises."""

from itertools import count
from pathlib import Path

import pytest

from monumental_gui import GameError, Match, new_game

PAIR = ["human", "human"]
ODD = {
    "None": lambda: None,
    "True": lambda: True,
    "negative": lambda: -1,
    "float": lambda: 1.5,
    "nan": lambda: float("nan"),
    "vast": lambda: 10**5000,
    "empty": lambda: "",
    "digit": lambda: "1",
    "nul": lambda: "a\0b",
    "surrogate": lambda: "\ud800",
    "long": lambda: "x" * 100_000,
    "bytes": lambda: b"human",
    "list": lambda: [[]],
    "dict": lambda: {"human": 1},
    "set": lambda: {1, 2},
    "object": lambda: object(),
    "class": lambda: Match,
    "folder": lambda: Path(),
    "endless": lambda: count(),
}


def kept(game):
    """Whatever was accepted must survive a save."""
    match = game if isinstance(game, Match) else Match(game)
    match.save("kept.monumental")
    try:
        Match.load("kept.monumental")
    except GameError as error:
        pytest.fail(str(error))


CALLS = {
    "seats": lambda odd: kept(new_game(odd, 1)),
    "a seat": lambda odd: kept(new_game(["human", odd], 1)),
    "seed": lambda odd: kept(new_game(PAIR, odd)),
    **{
        name: lambda odd, name=name: kept(new_game(PAIR, 1, **{name: odd}))
        for name in ("game", "modules", "civs", "map", "packs", "names")
    },
    **{
        f"one of {name}": lambda odd, name=name: kept(new_game(PAIR, 1, **{name: [odd, odd]}))
        for name in ("modules", "civs", "packs", "names")
    },
    "Match": lambda odd: Match(odd),
    "free_rewind": lambda odd: kept(Match(new_game(PAIR, 1), free_rewind=odd)),
    "load": lambda odd: Match.load(odd),
    "save": lambda odd: Match(new_game(PAIR, 1)).save(odd),
    "at": lambda odd: Match(new_game(PAIR, 1)).at(odd),
}


@pytest.mark.parametrize("call", CALLS)
def test_no_call_raises_anything_else(call, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    refused = []
    for name, odd in ODD.items():
        try:
            CALLS[call](odd())
        except GameError as error:
            refused.append(name)
            assert str(error)
    assert refused or call == "free_rewind"


@pytest.mark.parametrize("odd", ODD)
def test_what_is_no_option_is_refused_and_changes_nothing(odd):
    match = Match(new_game(PAIR, 1))
    before = match.game.digest()
    for chooser in (match, match.game):
        with pytest.raises(GameError, match="not on offer"):
            chooser.choose(ODD[odd]())
    assert (match.game.digest(), match.decisions) == (before, 0)


def test_a_file_name_in_place_of_a_game_is_pointed_to_load():
    with pytest.raises(GameError, match=r"Match\.load"):
        Match("a.monumental")
