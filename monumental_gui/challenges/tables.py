"""The tables of a challenge's file, other than its content."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from monumental_gui.content import Id
from monumental_gui.engine.words import message

# Raised once in each release that gives the file new tables, fields or measures.
FORMAT = 1
# By the format of a challenge: that of the pack which its content is.
PACK_FORMATS = {1: 3}

Era = Literal["classical", "medieval", "renaissance", "modern"]
Sentence = Annotated[str, Meta(min_length=1, max_length=200)]
Rounds = Annotated[int, Meta(ge=1, le=99)]
# Without a colon, which marks the ids of the daily games and of the players' own.
ChallengeId = Annotated[
    str,
    Meta(
        pattern=r"\A[\w-]{1,60}\Z",
        extra={
            "why_wrong": lambda value: message("Needs letters, digits and hyphens, not {value}.", value=value)
        },
    ),
]
# It ends up in a path, so it cannot leave its folder.
Picture = Annotated[
    str,
    Meta(
        pattern=r"\A[a-z]{1,20}/[a-z0-9-]{1,60}\Z",
        extra={
            "why_wrong": lambda value: message(
                'Needs the name of a built-in picture, such as "wonders/pyramids", not {value}.', value=value
            )
        },
    ),
]


class Heading(Struct, frozen=True, kw_only=True):
    """`[challenge]`"""

    format: Annotated[int, Meta(ge=1, le=FORMAT)]
    id: ChallengeId
    title: Annotated[str, Meta(min_length=1, max_length=40)]
    story: Annotated[tuple[Sentence, ...], Meta(min_length=1, max_length=2)]
    notes: Annotated[tuple[Sentence, ...], Meta(max_length=3)] = ()
    tip: Annotated[str, Meta(max_length=200)] = ""
    era: Era = "classical"
    picture: Picture = "wonders/pyramids"


class Seating(Struct, frozen=True, kw_only=True):
    """`[setup]`, in the words of `simulate`."""

    game: Id = "monumental"
    seats: tuple[str, ...]
    civs: tuple[Id, ...] = ()
    map: Id | None = None
    modules: tuple[Id, ...] = ()
    seed: Annotated[int, Meta(ge=0, le=999_999_999)] = 1


class Limits(Struct, frozen=True, kw_only=True):
    """`[limits]`"""

    rounds: Rounds | None = None
    turns: Rounds | None = None
    forbid: tuple[Id, ...] = ()
