"""The terms of a challenge. They are part of its set-up, so every save and copy of the game has them."""

from collections.abc import Iterator
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

STARS = 3
# What the id of a player's own challenge begins with, and that of no other.
OWN = "own:"
# And that of a daily game. Its date follows.
DAILY = "daily:"


class Goal(Struct, frozen=True, omit_defaults=True):
    """So much of a measure, or, for a checklist, all the `subjects`."""

    measure: str
    number: int = 1
    subjects: tuple[str, ...] = ()


class Challenge(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Its texts are in the words of its file: show them with `content_text`."""

    id: str
    title: str
    story: tuple[str, ...] = ()
    # On what is special about its rules or its map.
    notes: tuple[str, ...] = ()
    # For a player who is stuck.
    tip: str = ""
    era: str = ""
    # Under `assets/art`.
    picture: str = ""
    # The player's.
    seat: int = 0
    # The goals of each star. A star needs those before it too.
    stars: Annotated[tuple[tuple[Goal, ...], ...], Meta(min_length=STARS, max_length=STARS)]
    last_round: int | None = None
    # The seats after the player's do not play in the last round.
    has_last_word: bool = False
    # The opening: in the game's own words, and then by paths into the state.
    position: dict[str, Any] = {}
    put: dict[str, Any] = {}
    bring: dict[str, Any] = {}

    @property
    def is_own(self) -> bool:
        return self.id.startswith(OWN)

    @property
    def is_daily(self) -> bool:
        return self.id.startswith(DAILY)

    def sits_out_last_round(self, seat: int) -> bool:
        return self.has_last_word and seat > self.seat

    @property
    def is_about_winning(self) -> bool:
        return any(goal.measure in ("win", "lead") for goal in self.goals())

    def as_own(self) -> "Challenge":
        return self if self.is_own else replace(self, id=OWN + self.id)

    def goals(self) -> Iterator[Goal]:
        return (goal for star in self.stars for goal in star)
