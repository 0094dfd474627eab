import pytest

from monumental_gui.games.antiquity import historians_at_risk, preview_history, preview_score, turns_assured
from tests.games.antiquity.table import Table


def test_a_score_preview_names_the_cards_that_count(table):
    table.built(0, "petra", 3, 4, 9)
    preview = preview_score(table.game, 0, "ship")
    assert (preview.cards, preview.points) == (("petra-3", "petra-9"), 2)


def test_a_history_preview_shows_who_gains_what_and_changes_nothing(table):
    table.built(0, "petra", 3, 9)
    table.built(1, "petra", 6, 7, 8)
    table.built(1, "pharos", 1, 2)
    before = table.game.digest()
    preview = preview_history(table.game, 0)
    assert [page.card for page in preview.pages] == ["petra-6", "pharos-1"]
    assert (preview.points, preview.rank, preview.award) == (2, 1, 9)
    assert [(rise.monument, rise.after) for rise in preview.fame] == [("petra", 1), ("pharos", 1)]
    assert preview.monument_gains == (2, 4)
    assert preview.total_gains == (2 + 9 + 2 + 12, 4)
    assert (table.game.digest(), table.events) == (before, [])


def test_a_history_without_pages_only_saves_the_penalty(table):
    preview = preview_history(table.game, 0)
    assert (preview.pages, preview.award, preview.total_gains) == ((), 0, (12, 0))


@pytest.mark.parametrize(
    ("deck", "turns"), [(0, [1, 0]), (3, [1, 0]), (4, [1, 1]), (8, [2, 1]), (12, [2, 2])]
)
def test_turns_are_assured_as_if_everybody_drew_four_cards(table, deck, turns):
    table.leave_in_deck(deck)
    assert [turns_assured(table.game, seat) for seat in (0, 1)] == turns


@pytest.mark.parametrize(("options", "warned"), [([], True), (["no-historian-penalty"], False)])
def test_unused_historians_are_at_risk_when_the_deck_runs_low(options, warned):
    table = Table(options=options)
    assert not historians_at_risk(table.game, 0)
    table.leave_in_deck(24)
    assert historians_at_risk(table.game, 0) is warned
