"""A review as errands for a process of their own. It imports no Qt."""

from collections.abc import Iterator
from functools import reduce
from typing import Any, NamedTuple

from monumental_gui import starting
from monumental_gui.content import Content
from monumental_gui.engine import Setup
from monumental_gui.match import Match
from monumental_gui.match.moves import Link, Move
from monumental_gui.match.saves.write import MatchInfo, Saved
from monumental_gui.review.model import GradedMove, Review
from monumental_gui.review.reviewing import reviews
from monumental_gui.review.trying import grade_try


class Parcel(NamedTuple):
    """A match as data that a pipe can carry, untouched by further play."""

    setup: Setup
    content: dict[str, Any]
    state: Any
    info: MatchInfo
    moves: list[Move]

    @classmethod
    def of(cls, match: Match) -> "Parcel":
        info, game, latest, *_ = match.saved()
        return cls(
            game.setup, dict(game.rules.content), game.dump(), info, [one.move for one in latest.chain()]
        )

    def opened(self) -> Match:
        game = starting.deal(self.setup, Content(self.content)).restored(self.state)
        latest = reduce(lambda link, move: Link(move, link), self.moves[1:], Link(self.moves[0], None))
        return Match.resumed(Saved(self.info, game, latest))


def review_parcel(parcel: Parcel) -> Iterator[Review]:
    return reviews(parcel.opened())


def grade_parcel(parcel: Parcel, decision: int) -> Iterator[GradedMove]:
    yield grade_try(parcel.opened(), decision)
