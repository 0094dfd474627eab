"""How a game or a module presents itself to the catalog."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass
from importlib.resources import files
from typing import Any

from msgspec import Struct

from monumental_gui.content.library import Content, Problem
from monumental_gui.content.showcase import Showcase
from monumental_gui.engine import AnyGame, Setup
from monumental_gui.engine.measures import Measure
from monumental_gui.engine.words import Text


@dataclass(frozen=True)
class Switch:
    """A set-up option, off unless its id is in `Setup.options`."""

    id: str
    title: Text
    blurb: Text
    # Seat counts at which the set-up screen suggests it.
    suggested_for: tuple[int, ...] = ()
    # Of each group of modules one must be on, or else it does nothing, and the set-up screen says `if_idle`.
    needs: tuple[tuple[str, ...], ...] = ()
    if_idle: Text = ""

    def works_with(self, modules: Collection[str]) -> bool:
        return all(any(module in modules for module in group) for group in self.needs)


@dataclass(frozen=True)
class Amount:
    """How much of a module to play with."""

    title: Text
    allowed: range
    default: int
    advised_most: int
    advice: Text


@dataclass(frozen=True)
class SeatKind:
    """A way to fill a seat."""

    id: str
    title: Text
    blurb: Text
    levels: range = range(1)
    # Those of them that the published game does not have.
    our_levels: range = range(0)


@dataclass(frozen=True)
class MapChoice:
    """A map that a set-up may name."""

    id: str
    name: Text
    blurb: Text
    # In a word, how much room it leaves the seats. Nothing for a map that is yet to be generated.
    room: Text = ""


class Part:
    """A game or a module. Its built-in content is the folder `assets/content/<id>`."""

    id: str
    title: Text
    # Each of its sections, with a `Record` type, or any other Struct for a table of numbers.
    sections: Mapping[str, type[Struct]] = {}
    # What the goals of a challenge can ask for, while it is in play.
    measures: Mapping[str, Measure] = {}
    showcase = Showcase()

    def content_files(self) -> dict[str, str]:
        """The text of each TOML file of its folder, by name."""
        folder = files("monumental_assets") / "content" / self.id
        found = sorted(folder.iterdir(), key=str) if folder.is_dir() else []
        return {file.name: file.read_text(encoding="utf-8") for file in found if file.name.endswith(".toml")}

    def with_only_cards(self, content: Content, named: Container[tuple[str, str]]) -> Content | None:
        """For `only_my_cards`. Packs have `named` records by section and id. None if it has no such deck."""
        return None

    def broken_references(self, content: Content) -> Iterable[Problem]:
        """Ids that name nothing, or the wrong thing. Saves are held to this, so it never gets stricter."""
        return ()

    def errors(self, content: Content) -> Iterable[Problem]:
        """What else a pack may not do, such as leave too few cards. No save is held to this."""
        return ()

    def warnings(self, content: Content) -> Iterable[Problem]:
        """Likely slips in content that has no errors. They never keep a pack or a save from opening."""
        return ()


class Module(Part, ABC):
    """Rules that switch on and off. A module with a `seat_kind` is on when a seat is of that kind."""

    blurb: Text
    amount: Amount | None = None
    seat_kind: SeatKind | None = None
    # Names that it adds to every seat's `counts`, which read 0 while it is off.
    counts: tuple[str, ...] = ()

    @abstractmethod
    def install(self, rules: Any, content: Content) -> None:
        """Registers its handlers on the ruleset, before anything is dealt."""

    def map_warnings(self, board: Any, content: Content) -> Iterable[Text]:
        """Why a map that is being painted would not suit it."""
        return ()


class GameType(Part, ABC):
    credits: Text
    seats: range
    options: tuple[Switch, ...] = ()
    # The ids of maps that are in no file: dealing makes them, and adds them to the game's content.
    made_maps: tuple[str, ...] = ()
    # Whether it has a rival above the hard one.
    has_expert = False
    # What a set-up may keep a seat from, besides the actions of a module, and how a player is told so.
    forbiddable: Mapping[str, Text] = {}
    # The fields of a challenge's `[position]`, which `deal` lays out.
    position: type[Struct] = Struct
    # Why undo stops, by the word that the rules give to `Game.reveal`.
    reveals: Mapping[str, Text] = {}
    # Raised for a correction that no field of the content suits. docs/saves.md tells how to make either.
    revision: int = 1

    def modules_needed(self, setup: Setup, content: Content) -> Iterable[str]:
        """Those that the set-up switches on by naming one of their records."""
        return ()

    @abstractmethod
    def deal(self, setup: Setup, content: Content, modules: Sequence[Module]) -> AnyGame:
        """A game that is set up but has not begun. Raises `SetupError`."""
