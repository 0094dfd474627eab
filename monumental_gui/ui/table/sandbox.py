"""A session for trying moves out."""

from collections.abc import Sequence

from monumental_gui.engine import Option
from monumental_gui.ui.kit import tr
from monumental_gui.ui.table.session import Session
from monumental_gui.ui.table.view import View


class Sandbox(Session):
    """It belongs to the seat that decides as it opens. No rival moves, no curtain falls, and it never ends.

    Its match must have free rewind, and is kept nowhere.
    """

    # Why the seat cannot choose even if it is asked. Empty if it can.
    why_still = ""
    # Undo goes back to this number of decisions, and no further.
    floor = 0

    @property
    def is_paused(self) -> bool:
        return self._paused

    @property
    def over(self) -> bool:
        return False

    @property
    def person(self) -> int | None:
        seat = super().person
        return seat if seat == self._looked and not self.why_still else None

    def chosen_since(self, decision: int) -> tuple[Option, ...]:
        made = map(self.match.chosen, range(decision, self.match.decisions))
        return tuple(option for _, option in filter(None, made))

    def view(self) -> View:
        assert self._looked is not None
        view = super().view()
        waiting = view.waiting and (self.why_still or tr("The turn is over."))
        return view._replace(viewer=self._looked, waiting=waiting)

    def undo(self) -> None:
        self.rewind(self.floor)

    def restart_turn(self) -> None:
        self.undo()

    def rewind(self, decisions: int) -> None:
        while self.match.decisions > decisions:
            self.match.undo()
        self._retraced()

    def demonstrate(self, options: Sequence[Option]) -> None:
        """Makes a move, whoever is asked."""
        self._play(options)
        self._go_on()

    def _move_the_others(self) -> None:
        if not self.playback.is_rerun:
            self.playback.drop()

    def _first_to_look(self) -> int | None:
        decision = self.match.game.decision
        return decision.seat if decision else None
