import pytest

from monumental_gui import catalog
from tests.review.scripted import Scripted, random_match


@pytest.fixture
def judge(monkeypatch):
    judge = Scripted()
    monkeypatch.setattr(catalog.Entry, "load_judge", lambda _: judge)
    return judge


@pytest.fixture(scope="session")
def solo():
    """A finished game against an automa. Tests leave it as it is."""
    return random_match(["human", "automa"])
