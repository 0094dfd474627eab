"""A whole game of Monumental: what the rules build on, with its scoring, its checks and its secrets."""

from collections.abc import Sequence
from typing import Any

from monumental_gui.engine import Score
from monumental_gui.games.monumental import invariants, scoring, secrets
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.model.state import State


class MonumentalGame(Monumental):
    __slots__ = ()

    def scores(self) -> Sequence[Score]:
        return scoring.scores(self)

    def counts(self, seat: int) -> dict[str, Any]:
        counts = {line.category: line.count for line in self.scores()[seat].lines}
        return counts | {"gold": self.state.players[seat].stock["gold"]}

    def check(self) -> None:
        invariants.check(self)

    def bring_up_to_date(self, state: State) -> None:
        # A game from before a resource was added has none of it.
        for player in state.players:
            player.stock = dict.fromkeys(self.rules.resources, 0) | player.stock

    def reshuffle_unseen(self, seat: int) -> None:
        secrets.reshuffle(self, seat)
