import pytest

from tests.games.monumental.maps.boards import MAPS, board, flaws

FAIR = """
fb1  mb2  mb2+ ~    mt3
  C1   mb2  sb1  ~    fb1  nb1
nb1  fb1  ~    sb1  mb2  C2
  .    mt3  ~    mb2+ mb2
"""


@pytest.mark.parametrize(
    ("old", "new", "flaw"),
    [
        ("~", "mb1 mb1", "too few or too many Provinces"),
        ("+", "", "too few or too many Markets"),
        ("mb2+", "nb2+", "too few Barbarians"),
        ("mb2  ", "mb1  ", "no Barbarians of strength 2 on low terrain beside it"),
        ("mt3", "mb3", "no Free Town"),
        ("sb1", "~", "not all joined by land"),
        ("~", "mb2", "No crossing"),
        ("mb2", "mb3", "lacks first conquests"),
        ("fb1  mb2  mb2+", "fb1+ mb2  mb2", "Markets are nearer to some"),
        ("mb2  ", "mb2+ ", "round of its Markets is too short"),
        ("C1   mb2  sb1  ~    fb1", "fb1  mb2  sb1  ~    C1", "too close"),
        ("fb1  mb2  mb2+ ~    mt3\n  C1   mb2", ".    mb2  mb2+ ~    mt3\n  C1   vb3", "not worth the same"),
        (
            "sb1  mb2  C2\n  .    mt3  ~    mb2+ mb2",
            "vb3  vb3  C2\n  .    mt3  ~    vb3+ vb3",
            "not worth the same",
        ),
    ],
)
def test_spoiling_a_fair_map_names_the_flaw(old, new, flaw):
    assert flaws(board(FAIR)) == []
    assert flaw in " ".join(flaws(board(FAIR.replace(old, new))))


def test_a_capital_far_from_the_others_is_a_flaw():
    lopsided = board("C1 mb1 mb2 mb1 C2 mb1 mb2 mb2 mb2 mb1 C3")
    assert "Some Capitals have nearer neighbours than others." in flaws(lopsided)


def test_with_more_than_two_seats_nobody_has_a_head_start():
    fair = MAPS["three-crowns"].layout
    assert flaws(board(fair.replace("mb2  C1   mt2", "mb2  C1   mt2  mb1"))) == [
        "Its starts are not worth the same."
    ]
