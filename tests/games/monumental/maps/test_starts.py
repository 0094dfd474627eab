import pytest

from monumental_gui.games.monumental.maps.starts import market_round, spread, starts
from tests.games.monumental.maps.boards import board


def worths(layout):
    return [start.worth for start in starts(board(layout))]


def test_a_start_lists_its_first_conquests_and_the_steps_to_markets_and_rivals():
    first, second = starts(board("fb2 C1 mb1 ~ mt3+ nb2 C2"))
    assert first[:3] == ((2, 4), (3,), (5,))
    assert second[:3] == ((5,), (2,), (5,))


def test_mirrored_starts_are_worth_the_same():
    assert spread(starts(board("C1 mb1 fb2 mt3+ fb2 mb1 C2"))) == pytest.approx(0)


@pytest.mark.parametrize(
    "layout",
    [
        pytest.param("C1 mb1 mb2 mb2 nb2 C2", id="cheaper land"),
        pytest.param("C1 mb1+ mb2 mb2 mb1 C2", id="a nearer Market"),
        pytest.param("mb2 C1 mb1 mb2 mb2 mb1 C2", id="land that no rival reaches"),
        pytest.param("C1 mb1 mb2 mb1 ~ C2", id="no toll for Water"),
    ],
)
def test_a_start_is_worth_more_for(layout):
    first, second = worths(layout)
    assert first > second


def test_a_province_between_two_seats_is_worth_half_to_each():
    assert worths("C1 mb1 C2") == [0.25, 0.25]
    assert worths("mb1 C1 C2") == [0.5, 0]


@pytest.mark.parametrize(
    ("layout", "steps"),
    [
        pytest.param("mb1+ C1 mb1 mb1 mb1+ C2", 3, id="an Explorer each way"),
        pytest.param("C1 mb1+ mb1+ mb1 mb1+ C2", 4, id="one on the way to the next"),
    ],
)
def test_a_round_of_the_markets_lasts_until_the_slower_explorer_is_done(layout, steps):
    assert market_round(board(layout), board(layout).capitals[0]) == steps
