"""A line of play that the search is following."""

from dataclasses import dataclass

from monumental_gui.engine import Event, Option, Revealed
from monumental_gui.games.monumental.core.actions import Action
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.model.events import CardDrawn
from monumental_gui.games.monumental.model.state import Cards

Move = tuple[Option, ...]

_MOST_ANSWERS = 50
_MOST_STEPS = 2000


@dataclass(slots=True)
class SearchLine:
    """Some moves, and where they lead. Its game stops when a move is complete, to spare listing options."""

    game: Monumental
    # The last may be half made. Each is cut short where it reveals something or asks another seat.
    moves: tuple[Move, ...] = ()
    cut: bool = False
    # Points expected of what was drawn blind.
    hopes: float = 0.0
    # Its worth if the turn ended here, and with all that is still unspent.
    standing: float = 0.0
    promise: float = 0.0
    # What the last move has revealed, and the cards that it has drawn since.
    revealed: bool = False
    drawn: Cards = ()
    # Cards that were not worth their price earlier in the line, and will hardly be so now.
    dismissed: tuple[Action, ...] = ()

    def notice(self, event: Event) -> None:
        if isinstance(event, Revealed):
            self.cut = self.revealed = True
        elif self.revealed and isinstance(event, CardDrawn):
            self.drawn += (event.card,)

    def branch(self) -> "SearchLine":
        twin = SearchLine(
            self.game.clone(), self.moves, self.cut, self.hopes, 0, 0, self.revealed, self.drawn
        )
        twin.game.on_event = twin.notice
        return twin

    def choose(self, option: Option) -> None:
        if not self.cut:
            self.moves = (*self.moves[:-1], (*self.moves[-1], option))
        self.game.choose(option)


def answer_anyhow(game: Monumental) -> None:
    """Takes the first option of whatever is asked, for as long as a sound effect could go on asking."""
    for _ in range(_MOST_ANSWERS):
        if game.decision is None or game.steps > _MOST_STEPS:
            return
        game.choose(game.decision.options[0])
