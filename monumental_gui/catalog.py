"""The one place that lists games, modules and seat kinds.

Everything is named by dotted string and imported on first use, so that the title screen
does not wait for the rules, and nothing here imports Qt.
"""

from collections.abc import Container
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pkgutil import resolve_name
from typing import Any, NamedTuple

from monumental_gui.content import GameType, Module, Part, SeatKind, Switch
from monumental_gui.engine import AnyGame, SetupError
from monumental_gui.engine.errors import why_unknown
from monumental_gui.engine.measures import COMMON, Measure
from monumental_gui.engine.words import Text, message

# Setting up a game asks for each manifest many times.
_resolved = cache(resolve_name)


@dataclass(frozen=True)
class Entry:
    """Where a game's or a module's rules are, and its part of the window."""

    rules: str
    window: str | None = None

    def load_rules(self) -> Any:
        return _resolved(self.rules)

    @property
    def package(self) -> str:
        """Of a game: the one that holds its manifest."""
        return self.rules.partition(":")[0].rpartition(".")[0]

    def load_rivals(self) -> Any:
        """A game's `advise`."""
        return resolve_name(f"{self.package}.rivals:advise")

    def load_judge(self) -> Any:
        """What a review asks about a game's positions and moves."""
        return resolve_name(f"{self.package}.rivals.judge:JUDGE")

    def load_window(self) -> Any:
        return self.window and resolve_name(self.window)

    def load_shelves(self) -> Any:
        """What lists its cards for the help: `shelves` of a `help.py` in its part of the window, if any."""
        return getattr(self._help(), "shelves", None)

    def load_previews(self) -> Any:
        """By type of record, what draws one for the Workshop: `PREVIEWS` of the same file."""
        return getattr(self._help(), "PREVIEWS", {})

    def _help(self) -> Any:
        package = find_spec(self.window.partition(":")[0]) if self.window else None
        if package and package.submodule_search_locations and find_spec(f"{package.name}.help"):
            return resolve_name(f"{package.name}.help")
        return None


class GameListing(NamedTuple):
    """What the title screen shows of a game, without waiting for its rules to be imported."""

    title: Text
    # Without its subtitle.
    short_title: Text
    blurb: Text
    picture: str


GAMES = {
    "monumental": Entry(
        "monumental_gui.games.monumental.manifest:MONUMENTAL", "monumental_gui.ui.games.monumental:WINDOW"
    ),
    "antiquity": Entry(
        "monumental_gui.games.antiquity.manifest:ANTIQUITY", "monumental_gui.ui.games.antiquity:WINDOW"
    ),
}

LISTINGS = {
    "monumental": GameListing(
        message("Monumental"),
        message("Monumental"),
        message("Grow a city of cards, raise Wonders and conquer the map, from the Classical era to today."),
        "wonders/pyramids",
    ),
    "antiquity": GameListing(
        message("Monuments: Wonders of Antiquity"),
        message("Monuments"),
        message(
            "Raise monuments from a secret hand of cards, then write the histories that make them famous."
        ),
        "wonders/pharos",
    ),
}

# By game. Handlers run in this order.
MODULES: dict[str, dict[str, Entry]] = {
    "monumental": {
        "automa": Entry(
            "monumental_gui.games.monumental.modules.automa:AUTOMA",
            "monumental_gui.ui.games.monumental.modules.automa:Panel",
        ),
        "heroes": Entry(
            "monumental_gui.games.monumental.modules.heroes:HEROES",
            "monumental_gui.ui.games.monumental.modules.heroes:Panel",
        ),
        "monsters": Entry(
            "monumental_gui.games.monumental.modules.monsters:MONSTERS",
            "monumental_gui.ui.games.monumental.modules.monsters:Panel",
        ),
        "lost-kingdoms": Entry(
            "monumental_gui.games.monumental.modules.lost_kingdoms:LOST_KINGDOMS",
            "monumental_gui.ui.games.monumental.modules.lost_kingdoms:PANELS",
        ),
    },
    "antiquity": {},
}

# By game: set-up options that join modules, none of which may know another.
JOINT_OPTIONS: dict[str, tuple[Switch, ...]] = {
    "monumental": (
        Switch(
            "bold-automa",
            message("The bold automa"),
            message("Automas take Heroes and hunt Monsters."),
            needs=(("automa",), ("heroes", "monsters")),
            if_idle=message("Needs an automa, and Heroes or Monsters"),
        ),
    ),
}

HUMAN = SeatKind("human", message("Player"), message("A person at this computer."))
RIVALS = (
    SeatKind("easy", message("Easy rival"), message("Plays by your rules, one move at a time.")),
    SeatKind("normal", message("Normal rival"), message("Plays by your rules, and plans its turn.")),
    SeatKind("hard", message("Hard rival"), message("Plays by your rules, and weighs many plans.")),
)
EXPERT = SeatKind("expert", message("Expert rival"), message("Plays by your rules, and is the strongest."))
RANDOM = SeatKind("random", message("Random"), message("Takes any option: for testing."))


def game_type(game: str) -> GameType:
    if not isinstance(game, str) or game not in GAMES:
        raise SetupError(why_unknown(message("Unknown game {name}."), game, GAMES))
    found: GameType = GAMES[game].load_rules()
    return found


def modules_of(game: str) -> dict[str, Module]:
    game_type(game)
    return {id: entry.load_rules() for id, entry in MODULES[game].items()}


def options_of(game: str) -> tuple[Switch, ...]:
    return (*game_type(game).options, *JOINT_OPTIONS.get(game, ()))


def parts_of(game: str) -> list[Part]:
    return [game_type(game), *modules_of(game).values()]


def rivals_of(game: str) -> tuple[SeatKind, ...]:
    """The weakest first."""
    return (*RIVALS, EXPERT) if game_type(game).has_expert else RIVALS


def seat_kinds(game: str) -> dict[str, SeatKind]:
    run_by_modules = (module.seat_kind for module in modules_of(game).values() if module.seat_kind)
    return {kind.id: kind for kind in (HUMAN, *run_by_modules, *rivals_of(game), RANDOM)}


def forbiddable(game: str) -> dict[str, Text]:
    """What a set-up may keep a seat from, and how its player is told so."""
    told = {
        id: message("You may take no action of the module {module}.", module=module.title)
        for id, module in modules_of(game).items()
        if not module.seat_kind
    }
    return {**game_type(game).forbiddable, **told}


def measures_of(game: str, modules: Container[str]) -> dict[str, Measure]:
    """What a challenge can ask for while these modules are on."""
    parts = [game_type(game), *(module for id, module in modules_of(game).items() if id in modules)]
    return COMMON | {id: measure for part in parts for id, measure in part.measures.items()}


def counts(game: AnyGame, seat: int) -> dict[str, Any]:
    """What a seat holds, with the same names whichever modules are on."""
    held = game.counts(seat)
    absent = (name for module in modules_of(game.setup.game).values() for name in module.counts)
    return held | {name: held.get(name, 0) for name in absent}
