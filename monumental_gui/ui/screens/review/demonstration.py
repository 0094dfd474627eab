"""The better line, played on the table a move at a time."""

from bisect import bisect_right
from itertools import accumulate, starmap, takewhile
from operator import eq

from PySide6.QtCore import QObject, QTimer

from monumental_gui.engine.words import paragraph, sentence
from monumental_gui.review import Mistake, WordedMove
from monumental_gui.ui.kit import theme, tr
from monumental_gui.ui.screens.review.note import Note
from monumental_gui.ui.table.playback import LETTER_MS
from monumental_gui.ui.table.sandbox import Sandbox

# To find the move on the table, beside the time to read of it.
_LOOK_MS = 1900


class Demonstration(QObject):
    """It plays by itself or by steps. It pauses when the player looks away, as to the help."""

    def __init__(self, sandbox: Sandbox, mistake: Mistake, *, stops_at_secrets: bool) -> None:
        super().__init__(sandbox)
        self._sandbox = sandbox
        self._mistake = mistake
        self._stops_at_secrets = stops_at_secrets
        lengths = (len(move.choices) for move in mistake.better)
        # The number of decisions before each move, and after the last.
        self._stops = list(accumulate(lengths, initial=mistake.move.decision))
        self.timer = QTimer(self, singleShot=True)
        self.timer.timeout.connect(self._play_on)

    @property
    def is_kept_to(self) -> bool:
        """The player may make the line's moves by hand, or others."""
        return self._reached() == self._sandbox.match.decisions

    @property
    def played(self) -> int:
        return bisect_right(self._stops, self._reached()) - 1

    @property
    def last_stop(self) -> int:
        return self._stops[self.played]

    @property
    def coming(self) -> WordedMove | None:
        """What is left of the next move."""
        move = next(iter(self._mistake.better[self.played :]), None)
        return move and WordedMove(move.choices[self._reached() - self.last_stop :], move.words)

    @property
    def is_playing(self) -> bool:
        return self.timer.isActive()

    @property
    def note(self) -> Note:
        mistake = self._mistake
        text = paragraph([sentence(mistake.instead), mistake.reason])
        return Note(tr("The better line"), text, "mdi6.lightbulb-on", theme.GOOD)

    @property
    def status(self) -> str:
        if move := self.coming:
            words = tr("Move {n} of {count}: {move}.")
            return words.format(n=self.played + 1, count=len(self._mistake.better), move=move.words)
        if self._stops_at_secrets:
            return tr("The line stops here, since the game is not over and keeps its secrets.")
        return tr("That was the whole line.")

    def play(self) -> None:
        """From the beginning, if it is at the end. There the reason is to be read first."""
        if not self.coming:
            self._sandbox.rewind(self._stops[0])
        if self.coming:
            self._wait_for(self.status if self.played else str(self.note.text))

    def pause(self) -> None:
        self.timer.stop()

    def step_on(self) -> None:
        self.pause()
        if move := self.coming:
            self._sandbox.demonstrate(move.choices)

    def step_back(self) -> None:
        self.pause()
        self._sandbox.rewind(self._stops[max(0, self.played - 1)])

    def _reached(self) -> int:
        """The number of decisions up to which the table has kept to the line."""
        line = (option for move in self._mistake.better for option in move.choices)
        pairs = zip(self._sandbox.chosen_since(self._stops[0]), line, strict=False)
        return self._stops[0] + sum(takewhile(bool, starmap(eq, pairs)))

    def _play_on(self) -> None:
        if self._sandbox.is_paused or not (move := self.coming):
            return
        if later := self._mistake.better[self.played + 1 :]:
            self._wait_for(str(later[0].words))
        self._sandbox.demonstrate(move.choices)

    def _wait_for(self, reading: str) -> None:
        self.timer.start(_LOOK_MS + LETTER_MS * len(reading))
