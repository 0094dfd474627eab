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
    "camels",
    ResourceKind(
        message("Camels"),
        lambda n: plural("{n} Camel", "{n} Camels", n),
        module="riders",
        glyph="mdi6.paw",
        colour="#8a5a2b",
    ),
)
DEEDS.add("raid", message("raid"))
TALLIES.add(
    "camels",
    Tally(
        message("Camel"),
        message("Camels"),
        lambda n: plural("{n} Camel", "{n} Camels", n),
        lambda game, seat: game.state.players[seat].stock.get("camels", 0),
    ),
)


@word
class Raid(Gain, frozen=True):
    """A `gain` that takes a Camel."""

    def why_impossible(self, game, seat):
        return "" if game.state.players[seat].stock.get("camels") else message("You have no Camel.")

    def run(self, game, seat, source):
        game.pay(seat, {"camels": 1})
        game.push(Announce(seat, "raid"))
        super().run(game, seat, source)

    def text(self):
        return message("ride a Camel to gain {resources}", resources=words(self.resources))


class Riders(Module):
    id = "riders"
    title = "Riders"
    blurb = "Camels, and a people who live by them."

    def content_files(self):
        return {"content.toml": Path(__file__).with_name("content.toml").read_text(encoding="utf-8")}

    def install(self, rules, content):
        """Its records and its words are all that it needs."""


RIDERS = Riders()
