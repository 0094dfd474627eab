"""Challenges of one turn, whose stars hang only on the Gold that they begin with."""

from monumental_gui import Match, challenges
from tests.ui import hands
from tests.ui.play import click_all, first_move, played_until

_FILE = """
[challenge]
format = 1
id = "{id}"
title = "{title}"
story = ["The treasury is counted tonight."]
notes = ["Nobody lends."]
tip = "Spend nothing."
era = "{era}"
picture = "wonders/petra"

[setup]
game = "monumental"
seats = ["human", "automa"]
civs = ["egypt", "japan"]

[limits]
turns = 1

[[stars]]
gold = 30

[[stars]]
gold = 60

[[stars]]
gold = 90
policies = 1

[[position.seats]]
stock = {{ gold = {gold}, culture = 30 }}
"""


def write(folder, id, stars=1, era="classical", title=None):
    """Passing earns so many stars, two at most."""
    path = folder / f"{id}.toml"
    path.write_text(_FILE.format(id=id, title=title or id.title(), era=era, gold=30 * stars + 5))
    return path


def before_the_end(id, **marks):
    match = Match(challenges.find(id).start(), **marks)
    return played_until(match, lambda game: game.decision.kind == "take_actions")


def pass_the_turn(window):
    while not window.stage.spot("end-turn").can_choose:
        hands.click(window.stage, first_move(window.stage))
    click_all(window, "end-turn")


def name(window, key):
    return str(window.stage.spot(key).row.name)


def playing(window):
    return window.stage.match.game.setup.challenge.id
