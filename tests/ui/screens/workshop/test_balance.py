import pytest

from monumental_gui.ui.screens.workshop.balance import series
from monumental_gui.ui.screens.workshop.balance.page import BalancePage
from monumental_gui.workshop.balance import games
from monumental_gui.workshop.ours import Key
from tests.ui import hands
from tests.ui.screens.review.conftest import HeldErrand
from tests.ui.screens.workshop.editing import click, control

TEMPLE = Key("cards", "temple")


class SteppedErrand(HeldErrand):
    def step(self):
        self.yielded.emit(next(self.worker))

    def cancel(self):
        self.worker = None


@pytest.fixture(autouse=True)
def stepped(monkeypatch):
    monkeypatch.setattr(series, "Errand", SteppedErrand)
    monkeypatch.setattr(games, "LEVEL", "random")


def turn_to_games(screen):
    page = screen.findChild(BalancePage)
    control(screen, "pages").setCurrentIndex(screen.pages.index(page))
    return page.dashboard


def change_temple(screen, **values):
    screen.bench.apply("", screen.bench.draft.changed(TEMPLE, values))


def test_games_stop_go_on_lead_to_a_card_and_go_out_of_date(screen):
    change_temple(screen, cost=9)
    page = turn_to_games(screen)
    errand = page.findChild(SteppedErrand)
    for _ in range(2):
        click(screen, "quick-games")
        errand.step()
        click(screen, "quick-games")
        assert not errand.busy
    assert page.series.results.with_pack.seeds == [0, 1]
    assert control(screen, "balance-verdict").text() == "Nothing stands out yet."

    click(screen, "quick-games")
    page.records.list.setFocus()
    hands.press(page.records.list, "Home", "Down", "Return")
    assert (screen.bench.in_view, screen.records.isVisible(), errand.busy) == (TEMPLE, True, True)

    change_temple(screen, cost=8)
    turn_to_games(screen)
    assert not errand.busy
    assert "out of date" in control(screen, "balance-verdict").text()
    screen.bench.history.undo()
    assert control(screen, "quick-games").text() == "Play more games"

    click(screen, "quick-games")
    click(screen, "back")
    assert not errand.busy


def test_a_failure_is_told_and_a_fault_is_shown(screen):
    page = turn_to_games(screen)
    click(screen, "quick-games")
    errand = page.findChild(SteppedErrand)
    errand.cancel()
    errand.failed.emit("It broke.")
    assert control(screen, "balance-verdict").text() == "It broke."

    change_temple(screen, cost=-1)
    assert control(screen, "balance-verdict").text() == "Mend 1 fault before you play."
    click(screen, "quick-games")
    assert (screen.bench.in_view, screen.records.isVisible(), errand.busy) == (TEMPLE, True, False)
