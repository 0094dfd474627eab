"""The daily game: its deal, its calendar and its one first try."""

from datetime import date, timedelta
from itertools import pairwise

import pytest

from monumental_gui import GameError, Match, challenges, starting
from monumental_gui.challenges.daily import daily, id_of
from monumental_gui.content import Content
from monumental_gui.match import Library
from monumental_gui.match.records.results import ExpertScore
from monumental_gui.progress import expert
from monumental_gui.progress.days import calendar_of, days_above_expert
from monumental_gui.progress.tries import Try, standing_of, to_resume
from monumental_gui.rivals import advise
from tests.match.playing import play
from tests.progress.results import ended, note, under_way

DAY = date(2027, 1, 31)
ID = "daily:2027-01-31"


def on(offset, **how):
    return ended("automa", challenge=id_of(DAY + timedelta(offset)), **how)


def test_a_day_has_the_same_seed_on_every_computer():
    assert challenges.find(ID).setup.seed == 739620936


def test_each_day_is_another_fight_against_automas_on_a_designed_map():
    scenarios = [daily(DAY + timedelta(offset)) for offset in range(9)]
    setups = [starting.deal(one.setup, one.content).setup for one in scenarios]
    assert len({setup.seats[0].civ for setup in setups}) == 9
    for setup, next in pairwise(setups):
        assert setup.map != next.map and setup.seed != next.seed
        assert [seat.level for seat in setup.seats] != [seat.level for seat in next.seats]
    assert len({frozenset(setup.modules) for setup in setups}) > 3
    assert {seat.kind for setup in setups for seat in setup.seats[1:]} == {"automa"}
    assert all(setup.map in scenarios[0].content.data["maps"] for setup in setups)


@pytest.mark.parametrize("id", ["daily:", "daily:2027-02-30", "daily:20270131", "daily:2027-W04-7"])
def test_a_day_has_one_id(id):
    with pytest.raises(GameError, match="names no day"):
        challenges.find(id)


def test_the_first_try_counts_even_if_it_is_abandoned_and_finished_after_practice(library):
    first = on(0, winners=(1,))
    note(library, under_way(first))
    note(library, on(0))
    day = calendar_of(library.progress)[DAY]
    assert (day.is_unfinished, day.counts, day.best_practice) == (True, False, 30)
    note(library, first)
    day = calendar_of(library.progress)[DAY]
    assert (day.counts, day.result.won, day.best_practice) == (True, False, 30)


def test_a_first_try_with_help_earns_nothing_and_gives_no_second(library):
    note(library, on(0, aided=(0,)), on(0))
    calendar = calendar_of(library.progress)
    assert (calendar[DAY].counts, calendar.streak(DAY)) == (False, 0)


def test_a_streak_lasts_through_the_next_day_and_a_missed_day_can_be_made_up(library):
    note(library, on(-4), on(-3), on(-2), on(0, winners=(1,)))
    calendar = calendar_of(library.progress)
    assert [calendar.streak(DAY + timedelta(later)) for later in range(3)] == [1, 1, 0]
    assert calendar.longest_streak == 3 and calendar.is_open(DAY - timedelta(1), DAY)
    note(library, on(-1))
    assert calendar_of(library.progress).streak(DAY) == 5


@pytest.mark.parametrize("clock", [DAY - timedelta(1), date(1970, 1, 1)], ids=["flown west", "reset"])
def test_a_clock_that_goes_back_loses_no_streak_and_no_day(library, clock):
    note(library, on(-2), on(-1), on(0), under_way(on(1)))
    calendar = calendar_of(library.progress)
    assert calendar.streak(clock) == 3
    assert calendar.is_open(DAY + timedelta(1), clock) and not calendar.is_open(DAY + timedelta(2), clock)


def test_a_day_played_under_a_clock_that_was_ahead_waits_for_the_streak_to_reach_it(library):
    note(library, on(-1), on(0), on(2))
    assert calendar_of(library.progress).streak(DAY) == 2
    note(library, on(1))
    assert calendar_of(library.progress).streak(DAY + timedelta(2)) == 4


def test_the_expert_is_beaten_only_by_a_higher_score(library):
    for offset, total in enumerate((29, 30)):
        note(library, on(offset))
        library.progress.note_expert_score(ExpertScore(id_of(DAY + timedelta(offset)), "deal", total, True))
    assert days_above_expert(calendar_of(library.progress), library.progress) == {DAY}


def test_the_experts_score_is_kept_for_that_very_deal(library, monkeypatch):
    asked = set()
    monkeypatch.setattr(expert, "advise", lambda game, kind: asked.add(kind) or advise(game, "random"))
    scenario = daily(DAY)
    match = Match(scenario.start(name="Ann"))
    [score] = expert.play_as_expert(match.game.setup, dict(match.game.rules.content))
    assert (asked, score.total) == ({"expert"}, play(match).game.scores()[0].total)
    library.progress.note_expert_score(score)
    library.enter_results()
    progress = Library(library.home).progress
    assert standing_of(progress, match, DAY).expert == score
    data = scenario.content.data
    later_release = scenario._replace(content=Content(data | {"rules": data["rules"] | {"starting_gold": 9}}))
    assert standing_of(progress, Match(later_release.start()), DAY).expert is None


def move_past_a_reveal(library, match, option):
    followed = Try(library.progress, match)
    match.choose(match.game.decision.options[option])
    while match.can_undo:
        play(match, 1)
    followed.note_move()
    followed.note_saved()
    library.enter_results()
    return followed


def test_looking_at_the_deal_is_no_try_but_one_move_is_even_if_taken_back(library):
    looked_at, played, later = (Match(daily(DAY).start()) for _ in range(3))
    Try(library.progress, looked_at).note_move()
    Try(library.progress, play(played, 1)).note_move()
    played.undo()
    assert [standing_of(library.progress, one, DAY).counts for one in (played, later)] == [True, False]
    assert "practice" in str(standing_of(library.progress, later, DAY).note)


@pytest.mark.parametrize(("option", "strays"), [(0, False), (1, True)], ids=["retraced", "played otherwise"])
def test_a_copied_save_counts_only_along_the_same_moves(library, tmp_path, option, strays):
    match = Match(daily(DAY).start())
    match.save(tmp_path / "copy.monumental")
    assert not move_past_a_reveal(library, match, 0).is_behind
    copy = Match.load(tmp_path / "copy.monumental")
    followed = Try(Library(library.home).progress, copy)
    assert followed.is_behind and not followed.has_strayed
    copy.choose(copy.game.decision.options[option])
    play(copy, match.decisions - 1)
    assert (followed.is_behind, followed.has_strayed) == (False, strays)


def test_an_unfinished_first_try_is_resumed_before_later_practice(library):
    first, practice = (play(Match(daily(DAY).start()), 1) for _ in range(2))
    for match in (first, practice):
        autosave = library.autosave(match, print)
        autosave.save()
        autosave.close()
    # As after a crash, before the records had heard of either.
    library.note_results(library.recent())
    assert to_resume(library, ID, calendar_of(library.progress)[DAY].first_try).match.id == first.id
