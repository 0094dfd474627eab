"""Monumental's judge with verdicts that a test dictates, so that no search has a say."""

from monumental_gui import Match, new_game
from monumental_gui.games.monumental.rivals.judge import MonumentalJudge
from monumental_gui.games.monumental.turn import END_TURN
from monumental_gui.review import reviews
from monumental_gui.rivals.judging import Verdict
from tests.match.playing import play


class Scripted(MonumentalJudge):
    """`quick` and `deep` hold verdicts by decision. Any other move loses nothing."""

    noise = 1.0
    blunder = 10.0

    def __init__(self):
        self.quick = {}
        self.deep = {}
        self.asked = []

    def chances(self, game, gains=None):
        """The first seat has as good as won, whatever anybody gives away."""
        return (1.0,) + (0.0,) * (len(game.setup.seats) - 1)

    def weigh(self, game, move, sequel, *, deeply):
        self.asked.append((game, move, sequel))
        verdicts = self.quick | self.deep if deeply else self.quick
        return verdicts.get(game.state.decisions, Verdict())

    def follow_up(self, game):
        return game.decision.options[:1] if self.is_mid_move(game) else ()


def losing(points, missed=(), better=((END_TURN,),)):
    return Verdict(loss=points, better=better, reason="Because.", missed=frozenset(missed))


def random_match(seats, decisions=None, **setup):
    return play(Match(new_game(seats, 3, **setup)), decisions)


def reviewed(match):
    *_, review = reviews(match)
    return review
