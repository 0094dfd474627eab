"""The altar's words: three effects, something to count, and a deed."""

from monumental_gui.content.labels import Labels
from monumental_gui.engine.words import Text, message, message_in, plural
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.core.menus import GAINS, HOW_MANY
from monumental_gui.games.monumental.core.vocabulary import BaseEffect, word
from monumental_gui.games.monumental.effects.gaining import Few
from monumental_gui.games.monumental.effects.tallies import TALLIES, Tally
from monumental_gui.games.monumental.model.resources import Amounts, words
from monumental_gui.games.monumental.model.triggers import DEEDS
from monumental_gui.games.monumental.modules.lost_kingdoms.altar.state import (
    Altars,
    bring_back,
    sacrifice,
    sacrificed,
    soldiers_at_home,
)
from monumental_gui.games.monumental.modules.lost_kingdoms.menus import LOST_KINGDOMS

# A sacrifice itself is no deed: a card could answer it by bringing one back and sacrificing it, without end.
HOLD_RITE = "hold_rite"

_NO_ALTAR = message("This game has no altar.")
_NOBODY_SACRIFICED = message("No Soldier of yours has been sacrificed.")

DEEDS.add(HOLD_RITE, message_in("deed", "hold a rite"))
TALLIES.add(
    "sacrificed",
    Tally(
        message_in("per one", "Soldier sacrificed"),
        message_in("counted", "Soldiers sacrificed"),
        lambda n: plural("{n} Soldier sacrificed", "{n} Soldiers sacrificed", n),
        sacrificed,
    ),
)


@word
class Sacrifice(BaseEffect, frozen=True):
    """`count` Soldiers of your Capital leave play, as the price of what follows."""

    count: Few = 1

    is_price = True
    needs_city = False

    labels = Labels(message("Sacrifice Soldiers"), group=LOST_KINGDOMS, count=HOW_MANY)

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        if not game.has_module_state(Altars):
            return _NO_ALTAR
        if soldiers_at_home(game, seat) >= self.count:
            return ""
        return plural(
            "You need {n} Soldier in your Capital.", "You need {n} Soldiers in your Capital.", self.count
        )

    def run(self, game: Monumental, seat: int, source: str) -> None:
        sacrifice(game, seat, self.count, source)

    def text(self) -> Text:
        return plural("sacrifice {n} Soldier", "sacrifice {n} Soldiers", self.count)


@word
class BringBack(BaseEffect, frozen=True):
    """`count` of your sacrificed Soldiers, or as many as there are, return to your Capital."""

    count: Few = 1

    needs_city = False

    labels = Labels(message("Bring sacrificed Soldiers back"), group=LOST_KINGDOMS, count=HOW_MANY)

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        return "" if sacrificed(game, seat) else _NOBODY_SACRIFICED

    def run(self, game: Monumental, seat: int, source: str) -> None:
        bring_back(game, seat, min(self.count, sacrificed(game, seat)), source)

    def text(self) -> Text:
        return plural("bring back {n} Soldier", "bring back {n} Soldiers", self.count)


@word
class SacrificeOrBringBack(BaseEffect, frozen=True):
    """Sacrifice a Soldier for the `resources`. With none in your Capital, bring one back instead."""

    resources: Amounts

    needs_city = False

    labels = Labels(message("Sacrifice a Soldier, or bring one back"), group=LOST_KINGDOMS, resources=GAINS)

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        return "" if sacrificed(game, seat) else Sacrifice().why_impossible(game, seat)

    def run(self, game: Monumental, seat: int, source: str) -> None:
        if soldiers_at_home(game, seat):
            sacrifice(game, seat, 1, source)
            game.gain(seat, self.resources, source)
        else:
            bring_back(game, seat, 1, source)

    def text(self) -> Text:
        return message(
            "sacrifice a Soldier to gain {resources}, or else bring one back", resources=words(self.resources)
        )
