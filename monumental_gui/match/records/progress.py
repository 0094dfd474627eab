"""The records, together with what they have yet to take."""

from monumental_gui.engine.challenge import DAILY
from monumental_gui.match.records.database import Records
from monumental_gui.match.records.results import ExpertScore, Finished, FirstTry, results_of
from monumental_gui.match.records.schema import Entries
from monumental_gui.match.saves.write import Heading


class Progress:
    """What is noted shows at once, even if the file is locked or read-only. Reading raises `SaveError`."""

    def __init__(self, records: Records) -> None:
        self._records = records
        # By match, and by challenge.
        self._games: dict[str, Finished] = {}
        self._tries: dict[str, FirstTry] = {}
        self._expert_scores: list[ExpertScore] = []

    def note(self, heading: Heading) -> None:
        """A match's result if it is over, and a daily game's try if it has begun."""
        if (
            heading.challenge_id.startswith(DAILY)
            and heading.summary.decisions > heading.match.first_decision
        ):
            self.note_try(FirstTry(heading.challenge_id, heading.match.id))
        if heading.summary.over:
            self._games.setdefault(heading.match.id, results_of(heading))

    def note_try(self, one: FirstTry) -> None:
        self._tries[one.challenge] = self._tries.get(one.challenge, one).then(one)

    def note_expert_score(self, score: ExpertScore) -> None:
        self._expert_scores.append(score)

    def enter(self) -> None:
        """Raises `SaveError`, and all then waits for the next try."""
        entries = Entries([*self._games.values()], [*self._tries.values()], self._expert_scores)
        if any(entries):
            self._records.enter(entries)
            self._games, self._tries, self._expert_scores = {}, {}, []

    def has(self, match_id: str) -> bool:
        return match_id in self._games or self._records.has(match_id)

    def games(self) -> list[Finished]:
        """The latest first."""
        entered = self._records.games()
        waiting = [game for id, game in self._games.items() if game and not self._records.has(id)]
        return [*reversed(waiting), *entered]

    def first_tries(self) -> dict[str, FirstTry]:
        """By challenge."""
        tries = {one.challenge: one for one in self._records.first_tries()}
        return tries | {id: tries.get(id, one).then(one) for id, one in self._tries.items()}

    def expert_scores(self) -> list[ExpertScore]:
        return [*self._records.expert_scores(), *self._expert_scores]
