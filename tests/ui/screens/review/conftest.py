"""Reviews whose verdicts the test dictates, and whose errands run in its own process when it says so."""

import pickle

import pytest

from monumental_gui.ui.screens.review import analysis, attempt
from monumental_gui.ui.table.errand import Errand
from tests.review.conftest import judge  # noqa: F401


class HeldErrand(Errand):
    def start(self, work, *arguments):
        self.worker = work(*pickle.loads(pickle.dumps(arguments)))

    def run(self):
        for news in self.worker:
            self.yielded.emit(news)
        self.worker = None


@pytest.fixture
def held(monkeypatch, judge):  # noqa: F811
    for module in (analysis, attempt):
        monkeypatch.setattr(module, "Errand", HeldErrand)
