"""What sets the levels apart: how far they search, and what they prize."""

from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.rivals.appraisal import Appraiser
from monumental_gui.games.monumental.rivals.expert.appraisal import ExpertAppraiser
from monumental_gui.games.monumental.rivals.expert.experience import Experience, built_in
from monumental_gui.games.monumental.rivals.weights import Weights


class Style(Weights, frozen=True, kw_only=True):
    # The budget for one move. The moves at hand are always weighed, whatever it is.
    positions: int
    # The lines followed at each depth.
    width: int
    # The points that a move may seem to lose and still be followed up.
    slack: float
    # The imagined worlds in which it tries each answer to a question outside its own actions.
    worlds: int
    # With this it judges a position by what self-play has taught, and not by its weights.
    experience: Experience | None = None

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
    "expert": Style(positions=500, width=6, slack=0.6, worlds=3, experience=built_in().expert),
}
