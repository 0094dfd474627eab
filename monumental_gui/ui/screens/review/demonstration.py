"""The better line, played on the table a move at a time."""

from bisect import bisect_right
from itertools import accumulate

from monumental_gui.engine.words import paragraph, sentence
from monumental_gui.review import Mistake, WordedMove
from monumental_gui.ui.kit import theme, tr
from monumental_gui.ui.screens.review.note import Note
from monumental_gui.ui.table.sandbox import Sandbox


class Demonstration:
    def __init__(self, sandbox: Sandbox, mistake: Mistake, *, stops_at_secrets: bool) -> None:
        self._sandbox = sandbox
        self._mistake = mistake
        self._stops_at_secrets = stops_at_secrets
        lengths = (len(move.choices) for move in mistake.better)
        # The number of decisions before each move, and after the last.
        self._stops = list(accumulate(lengths, initial=mistake.move.decision))

    @property
    def played(self) -> int:
        return bisect_right(self._stops, self._sandbox.match.decisions) - 1

    @property
    def coming(self) -> WordedMove | None:
        return next(iter(self._mistake.better[self.played :]), None)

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
            return tr("The line stops here, since the game is not over and must keep its secrets.")
        return tr("That was the whole line.")

    def step_on(self) -> None:
        if move := self.coming:
            self._sandbox.demonstrate(move.choices)

    def step_back(self) -> None:
        self._sandbox.rewind(self._stops[max(0, self.played - 1)])
