from pathlib import Path

from monumental_gui.content import Module
from monumental_gui.engine.words import message, plural
from monumental_gui.games.monumental.core.game import Announce
from monumental_gui.games.monumental.core.vocabulary import word
from monumental_gui.games.monumental.effects.gaining import Gain
from monumental_gui.games.monumental.effects.tallies import TALLIES, Tally
from monumental_gui.games.monumental.model.resources import RESOURCES, ResourceKind, words
from monumental_gui.games.monumental.model.triggers import DEEDS

RESOURCES.add(
    "horses",
    ResourceKind(
        message("Horses"),
        lambda n: plural("{n} Horse", "{n} Horses", n),
        module="riders",
        glyph="mdi6.horse",
        colour="#8a5a2b",
    ),
)
DEEDS.add("raid", message("raid"))
TALLIES.add(
    "horses",
    Tally(
        message("Horse"),
        message("Horses"),
        lambda n: plural("{n} Horse", "{n} Horses", n),
        lambda game, seat: game.state.players[seat].stock.get("horses", 0),
    ),
)


@word
class Raid(Gain, frozen=True):
    """A `gain` that takes a Horse."""

    def why_impossible(self, game, seat):
        return "" if game.state.players[seat].stock.get("horses") else message("You have no Horse.")

    def run(self, game, seat, source):
        game.pay(seat, {"horses": 1})
        game.push(Announce(seat, "raid"))
        super().run(game, seat, source)

    def text(self):
        return message("ride a Horse to gain {resources}", resources=words(self.resources))


class Riders(Module):
    id = "riders"
    title = "Riders"
    blurb = "Horses, and a people who live by them."

    def content_files(self):
        return {"content.toml": Path(__file__).with_name("content.toml").read_text(encoding="utf-8")}

    def install(self, rules, content):
        """Its records and its words are all that it needs."""


RIDERS = Riders()
