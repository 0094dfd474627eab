import pytest

from tests.games.monumental.maps.boards import board, flaws

FAIR = """
.    mb1  fb2  ~    mt3+
  C1   fb1  nb2  ~    sb2  mb2
mb2  sb2  ~    nb2  fb1  C2
  .    mt3+ ~    fb2  mb1
"""


@pytest.mark.parametrize(
    ("old", "new", "flaw"),
    [
        ("mb2", ".", "too few or too many Provinces"),
        ("+", "", "too few or too many Markets"),
        ("b2", "b3", "too few Barbarians"),
        ("mt3", "mb3", "no Free Town"),
        ("nb2", "~", "not all joined by land"),
        ("~", "mb2", "No crossing"),
        ("mb1", "mb3", "lacks first conquests"),
        (".    mb1", ".    mb1+", "Markets are nearer to some"),
        ("C1   fb1  nb2", "nb2  fb1  C1", "too close"),
        ("C1   fb1  nb2", "C1   vb3  vb3", "not worth the same"),
    ],
)
def test_spoiling_a_fair_map_names_the_flaw(old, new, flaw):
    assert flaws(board(FAIR)) == []
    assert flaw in " ".join(flaws(board(FAIR.replace(old, new))))


def test_a_capital_far_from_the_others_is_a_flaw():
    lopsided = board("C1 mb1 mb2 mb1 C2 mb1 mb2 mb2 mb2 mb1 C3")
    assert "Some Capitals have nearer neighbours than others." in flaws(lopsided)
