"""An errand that spares the tests a whole game of the expert's."""

from monumental_gui import starting
from monumental_gui.content import Content
from monumental_gui.match.records.results import ExpertScore
from monumental_gui.progress.expert import deal_of


def scores_41(setup, content):
    yield ExpertScore(setup.challenge.id, deal_of(starting.deal(setup, Content(content))), 41, True)
