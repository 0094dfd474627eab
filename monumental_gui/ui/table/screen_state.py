"""What a table screen has on show, beside the match itself."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from monumental_gui.engine import ONLOOKER, AnyGame
from monumental_gui.ui.kit import Text
from monumental_gui.ui.table.contract import GameTable, Moment, SeatLook
from monumental_gui.ui.table.guide import Guide
from monumental_gui.ui.table.replay import Replay
from monumental_gui.ui.table.seats import people
from monumental_gui.ui.table.session import Session
from monumental_gui.ui.table.view import View


class ScreenState:
    """The screen shows it, gestures change it, and the controls read it."""

    moment: Moment[Any]

    def __init__(self) -> None:
        self.guide: Guide | None = None
        self.replay: Replay | None = None
        # Whether the match's review is open, so that a replay leads back to that.
        self.in_review = False
        # The seat that the player has asked to look at, and the one on show otherwise.
        self.inspected: int | None = None
        self.in_front = ONLOOKER
        # A refusal is about one moment; trouble stays in the bar until the player's next gesture.
        self.why_refused: Text = ""
        self.trouble: Text = ""
        # The entries of the log that a banner has told, so that the bar need not.
        self.in_banners: set[int] = set()

    def move_to(
        self, view: View, session: Session, table: GameTable[Any], seats: Sequence[SeatLook], fresh_from: int
    ) -> Moment[Any]:
        """Makes the view's moment the one on show."""
        events = [entry.event for entry in session.log[: view.event_count]]
        game = view.imagined()
        self.in_front = self._seat_in_front(view, game, session, table)
        self.moment = Moment(
            game=game,
            viewer=view.viewer,
            inspected=self.in_front if self.inspected is None else self.inspected,
            live=not view.waiting,
            waiting=view.waiting,
            seats=seats,
            events=events,
            fresh=events[fresh_from:],
            ends_undo=partial(session.match.ends_undo, imagined=game),
            why_barred=self.guide.why_barred if self.guide else lambda choices: "",
        )
        return self.moment

    def _seat_in_front(self, view: View, game: AnyGame, session: Session, table: GameTable[Any]) -> int:
        watched: int | None = table.watched(game) if view.waiting else None
        if watched is not None:
            return watched
        # Between two of the others' turns, the viewer's own things would only flash by.
        others_play = view.waiting and not (self.replay or session.over or session.curtained)
        stays = others_play and self.in_front not in (ONLOOKER, *people(session.match))
        return self.in_front if stays else view.viewer

    def clear_notes(self) -> None:
        self.why_refused = ""
        self.trouble = ""
