"""Small challenges that are written for one test, and play by meaning."""

import re
import tomllib
from pathlib import Path

import tomli_w

from monumental_gui import Match
from monumental_gui.challenges.reading import read
from monumental_gui.engine import to_data
from monumental_gui.engine.goals import progress_of

PAGE = (Path(__file__).parents[2] / "docs" / "challenges.md").read_text(encoding="utf-8")
EXAMPLE, CARD_EXAMPLE = re.findall(r"```toml\n(.*?)```", PAGE, re.DOTALL)

# The player is rich and holds B1. All that Japan's automa ever does is gain Gold.
PLAIN = tomllib.loads('''
[challenge]
format = 1
id = "plain"
title = "Plain"
story = ["Once upon a time."]

[setup]
seats = ["human", "automa"]
civs = ["egypt", "japan"]
map = "strip"

[[position.seats]]
stock = { gold = 40, culture = 15 }
provinces = { b1 = ["soldier"] }

[bring]
"slices.AutomaState.decks.1.cards" = ["gold-technological", "gold-cultural"]

[automa]
cards_per_turn = 1

[automa_cards.gold-cultural]
special = [{ do = "gold" }]

[maps.strip]
name = "Strip"
seats = 2
layout = """
C1   mb1  mb1  nb3  C2
  mb1  mb2  ~    nb2
"""
''')


def written(folder, *stars, **tables):
    """The plain challenge with these goals, the last repeated, and these tables in place of its own."""
    goals = [*stars, *stars[-1:] * 2][:3] or [{"points": 99}] * 3
    path = folder / "mine.toml"
    path.write_text(tomli_w.dumps(PLAIN | {"stars": goals} | tables), encoding="utf-8")
    return path


def written_for_cards(folder, **tables):
    setup = {"game": "antiquity", "seats": ["human", "easy"]}
    plain = {"challenge": PLAIN["challenge"], "setup": setup, "stars": [{"points": 99}] * 3}
    path = folder / "cards.toml"
    path.write_text(tomli_w.dumps(plain | tables), encoding="utf-8")
    return path


def begun(folder, *stars, **tables):
    return Match(read(written(folder, *stars, **tables)).start())


def do(match, type, **fields):
    """Begins that move, in the player's turn, and answers its questions with their first options."""
    game = match.game
    if game.decision.kind == "activate_city":
        match.choose(game.decision.options[0])
    wanted = {"type": type, **fields}.items()
    match.choose(next(option for option in game.decision.options if wanted <= to_data(option).items()))
    while game.decision and game.decision.kind not in ("take_actions", "activate_city"):
        match.choose(game.decision.options[0])
    return progress_of(game)
