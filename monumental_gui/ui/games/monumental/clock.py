"""The Development deck as the game's clock."""

from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.ui.kit import tr
from monumental_gui.ui.table.clock import Clock


def clock_of(game: Monumental) -> Clock:
    state = game.state
    if state.last_round is None:
        return Clock(tr("Round {n} · {era} era").format(n=state.round, era=game.rules.eras[state.era].title))
    return Clock(tr("Round {n} of {last}").format(n=state.round, last=state.last_round))
