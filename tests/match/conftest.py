import pytest

from monumental_gui import Match, catalog, starting
from monumental_gui.content import Content
from monumental_gui.match import Library
from tests.engine.toy import toy_setup


@pytest.fixture
def toy(monkeypatch):
    """Makes matches of the toy game, which joins the catalog for one test."""
    monkeypatch.setitem(catalog.GAMES, "toy", catalog.Entry("tests.engine.toy:TOY"))
    monkeypatch.setitem(catalog.MODULES, "toy", {})

    def start(*choices, seats=(), **options):
        match = Match(starting.start(toy_setup(*seats), Content({})), **options)
        for option in choices:
            match.choose(option)
        return match

    return start


@pytest.fixture(params=list(catalog.GAMES))
def game_id(request):
    return request.param


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.monumental"


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path / "home")
