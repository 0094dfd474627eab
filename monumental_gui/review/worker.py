"""What runs in a review's own process. It imports no Qt, and is cancelled by ending the process."""

import signal
from contextlib import suppress
from functools import reduce
from multiprocessing.connection import Connection
from typing import Any, NamedTuple

from monumental_gui import starting
from monumental_gui.content import Content
from monumental_gui.engine import Setup
from monumental_gui.engine.errors import why_failed
from monumental_gui.match import Match
from monumental_gui.match.moves import Link, Move
from monumental_gui.match.saves.write import MatchInfo, Saved
from monumental_gui.review.reviewing import reviews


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


def serve(window: Connection) -> None:
    """Greets, takes a `Parcel`, and sends each `Review` up to the complete one, or a sentence on why not."""
    # Ctrl+C reaches the whole process group, and it is for the window to act on it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, OSError):
        window.send("ready")
        parcel: Parcel = window.recv()
        try:
            for review in reviews(parcel.opened()):
                window.send(review)
        except Exception as error:
            window.send(why_failed(error))
