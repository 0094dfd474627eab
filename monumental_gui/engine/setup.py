"""Everything that is chosen before a game begins."""

from msgspec import Struct

from monumental_gui.engine.challenge import Challenge


class SeatSetup(Struct, frozen=True):
    """`kind` is "human", a computer player, or a kind of seat that a module runs."""

    kind: str = "human"
    name: str = ""
    civ: str | None = None
    level: int = 0


class Setup(Struct, frozen=True):
    """A civilization or map left as None is drawn from the seed; `game.setup` has them filled in."""

    game: str
    seats: tuple[SeatSetup, ...]
    seed: int
    map: str | None = None
    # Each module that is on, with its amount, or 0 if it takes none.
    modules: dict[str, int] = {}
    options: tuple[str, ...] = ()
    # Of the rules, which a game keeps to its end. None asks for today's.
    revision: int | None = None
    # For measuring: parts of the game, each with the seats, in turn order, that are never offered it.
    forbidden: dict[str, tuple[int, ...]] = {}
    # The file names of the packs that went into the content. Dealing fills them in.
    packs: tuple[str, ...] = ()
    # Its goals, limits and opening, if it is one.
    challenge: Challenge | None = None
