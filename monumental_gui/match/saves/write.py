"""A match as the bytes of a `.monumental` file. `docs/saves.md` describes the format."""

import re
from datetime import datetime
from hashlib import sha256
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from monumental_gui import catalog
from monumental_gui.engine import AnyGame, Setup
from monumental_gui.engine.goals import stars_of
from monumental_gui.match.moves import Choice, Link
from monumental_gui.match.saves import migrations

SUFFIX = ".monumental"
FORMAT = "monumental-save"
# The kinds that may take over an ordinary seat from one another.
PLAYERS = tuple(kind.id for kind in (catalog.HUMAN, *catalog.RIVALS, catalog.EXPERT, catalog.RANDOM))

_SEAL = re.compile(rb'"seal":"([0-9a-f]{64})"')


class MatchInfo(Struct, frozen=True):
    """What a match knows besides its game and its moves."""

    # It names a folder of the library, so it is never more than hexadecimal digits.
    id: Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")]
    first_decision: Annotated[int, Meta(ge=0)]
    free_rewind: bool
    controllers: tuple[str, ...]
    # The seats that have had help, so that a win would not be their own.
    aided: tuple[int, ...] = ()
    # Whether it was played on from a moment of another match.
    is_copy: bool = False


class Saved(NamedTuple):
    """All that a file holds. Nothing in it is played on, so another thread may write it."""

    info: MatchInfo
    game: AnyGame
    latest: Link
    undone: tuple[Choice, ...] = ()
    played: datetime | None = None


class Summary(Struct, frozen=True):
    """Enough to list a game by. `totals`, `winners` and `stars` are empty until it is over."""

    round: int
    decisions: int
    over: bool
    totals: tuple[int, ...] = ()
    winners: tuple[int, ...] = ()
    # Of a challenge that is over.
    stars: int = 0
    # Whether somebody has changed the game by hand, for a card's typed text.
    has_hand_moves: bool = False


class Heading(Struct, frozen=True):
    """A file's first line, so that a list of games reads no further."""

    format: str
    version: int
    seal: str
    match: MatchInfo
    setup: Setup
    summary: Summary
    # When the match last changed. Format 1 does not say.
    played: Annotated[datetime, Meta(tz=True)] | None = None

    @property
    def challenge_id(self) -> str:
        """Empty for an ordinary game."""
        return self.setup.challenge.id if self.setup.challenge else ""

    def played_at(self, time: datetime) -> "Heading":
        return replace(self, played=time)


class Origin(NamedTuple):
    """The file that a match was loaded from, and its seal and summary at the time."""

    path: Path
    seal: str
    summary: Summary


def heading_of(saved: Saved) -> Heading:
    """Not sealed yet."""
    game = saved.game
    return Heading(
        FORMAT, migrations.VERSION, "0" * 64, saved.info, game.setup, summary_of(game), saved.played
    )


def encode(saved: Saved) -> bytes:
    game = saved.game
    json = msgspec.json.encode
    lines = (
        json(heading_of(saved)).removesuffix(b"}"),
        b'"content":' + json(game.rules.content),
        b'"state":' + json(game.state),
        b'"undone":' + json(saved.undone),
        b'"history":[\n' + b",\n".join([link.json for link in saved.latest.chain()]) + b"\n]}\n",
    )
    return sealed(b",\n".join(lines))


def sealed(data: bytes) -> bytes:
    """The file with its seal set to the checksum of all else. An intact file comes back unchanged."""
    found = _SEAL.search(data, endpos=200)
    if found is None:
        return b""
    before = data[: found.start(1)]
    after = data[found.end(1) :]
    return before + sha256(before + after).hexdigest().encode() + after


def summary_of(game: AnyGame) -> Summary:
    state = game.state
    so_far = Summary(state.round, state.decisions, over=False, has_hand_moves=bool(state.has_hand_moves))
    if game.decision is not None:
        return so_far
    totals = tuple(score.total for score in game.running_scores())
    return replace(so_far, over=True, totals=totals, winners=game.winners(), stars=stars_of(game))
