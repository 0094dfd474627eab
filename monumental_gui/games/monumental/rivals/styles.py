"""What sets the levels apart: how far they search, and what they prize."""

from math import inf

from msgspec.structs import replace

from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.pace import turns_left
from monumental_gui.games.monumental.rivals.appraisal import Appraiser
from monumental_gui.games.monumental.rivals.expert.appraisal import ExpertAppraiser
from monumental_gui.games.monumental.rivals.expert.experience import Experience, built_in
from monumental_gui.games.monumental.rivals.weights import Weights
from monumental_gui.games.monumental.rivals.worth import ACTIVATED

# The draws and effects in one turn that halve the widening.
_STAMINA = 6
_NARROWEST = 2


class Style(Weights, frozen=True, kw_only=True):
    # The budget for one move. The moves at hand are always weighed, whatever it is.
    positions: int
    # The lines followed at each depth.
    width: int
    # The points that a move may seem to lose and still be followed up.
    slack: float
    # The imagined worlds in which it tries each answer to a question outside its own actions.
    worlds: int
    # How many times wider it searches in its last turn, where long chains of moves pay most.
    finale: float = 1
    # After so many draws and effects in one turn it searches less and less, so that nobody waits long.
    patience: float = inf
    # With this it judges a position by what self-play has taught, and not by its weights.
    experience: Experience | None = None

    def widened(self, game: Monumental, seat: int) -> "Style":
        """The finale's widening halves for each turn still to come, and wanes as a long turn goes on."""
        turn = game.state.turn
        done = max(len(turn.activated) + len(turn.used) - ACTIVATED, 0)
        wider = 1 + (self.finale - 1) / 2 ** turns_left(game, seat) / (1 + done / _STAMINA)
        if done > self.patience:
            wider *= (self.patience / done) ** 2
        width = max(round(wider * self.width), min(self.width, _NARROWEST))
        return replace(self, positions=round(wider * self.positions), width=width)

    def appraiser(self, game: Monumental, seat: int) -> Appraiser:
        if self.experience is None:
            return Appraiser(game, seat, self)
        return ExpertAppraiser(game, seat, self, self.experience)


STYLES = {
    "easy": Style(
        positions=0,
        width=1,
        slack=0.0,
        worlds=1,
        income=0.5,
        province=0.0,
        caution=0.0,
        last_caution=0.0,
        spite=0.0,
        unspent=0.7,
    ),
    "normal": Style(positions=28, width=2, slack=0.1, worlds=1),
    "hard": Style(positions=500, width=6, slack=0.6, worlds=3),
    "expert": Style(
        positions=420,
        width=6,
        slack=0.6,
        worlds=3,
        finale=4,
        patience=13,
        unspent=1.1,
        experience=built_in().expert,
    ),
}
