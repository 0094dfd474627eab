import shutil

import pytest

from monumental_gui import Match, catalog, new_game
from monumental_gui.match.records.results import counted, track_records
from monumental_gui.progress.earning import best_stars, why_match_earns_nothing
from monumental_gui.progress.ladder import ladders, next_step, unclimbed
from tests.match.playing import play, reloaded
from tests.match.test_records import run_sql
from tests.match.write_fixtures import FIXTURES
from tests.progress.results import ended, note


def highest(library, game="monumental"):
    climbed = (one for one in ladders(library.progress, game) if one.climbed)
    return {(one.civ, *one.rungs[one.climbed - 1][:2]) for one in climbed}


def test_each_civilization_has_a_ladder_of_automas_and_one_of_rivals_and_the_card_game_one():
    every = unclimbed("monumental")
    assert len({one.civ for one in every}) == 9
    assert [len(one.rungs) for one in every] == [9, 4] * 9
    [cards] = unclimbed("antiquity")
    assert [rung.kind for rung in cards.rungs] == [kind.id for kind in catalog.rivals_of("antiquity")]


def test_the_highest_win_stands_whatever_follows(library):
    note(library, ended("automa:3"), ended("automa:1"), ended("automa:6", winners=(1,)))
    note(library, ended("expert", civ="aztecs"), ended("normal", game="antiquity"))
    assert highest(library) == {("egypt", "automa", 3), ("aztecs", "expert", 0)}
    assert highest(library, "antiquity") == {("", "normal", 0)}


def test_a_win_beats_all_at_the_table_but_those_who_share_it(library):
    note(library, ended("hard", "easy", "automa:2", winners=(0, 1)))
    assert highest(library) == {("egypt", "easy", 0), ("egypt", "automa", 2)}


HELP = {
    "free rewind": {"free_rewind": True},
    "own seat handed over": {"aided": (0,)},
    "a friend's seat handed over": {"controllers": ("human", "easy", "hard")},
    "a pack": {"packs": ("mine.toml",)},
}


@pytest.mark.parametrize("help", HELP)
def test_a_game_with_help_earns_no_rung_and_no_star(library, help):
    note(library, ended("human", "hard", **HELP[help]))
    note(library, ended("human", "hard", challenge="the-pass", stars=3, **HELP[help]))
    assert (highest(library), best_stars(library.progress.games())) == (set(), {})


def test_a_challenge_keeps_its_best_stars_and_is_no_rung(library):
    note(library, *(ended("automa:8", challenge="the-pass", stars=stars) for stars in (1, 3, 2)))
    note(library, ended("easy", challenge="silk-road"), ended("easy", challenge="own:mine", stars=3))
    assert best_stars(library.progress.games()) == {"the-pass": 3, "silk-road": 0}
    assert highest(library) == set()


def test_only_the_first_try_at_a_daily_game_is_a_rung(library):
    note(library, ended("automa:2", challenge="daily:2027-01-30"))
    note(library, ended("automa:5", challenge="daily:2027-01-31", winners=(1,)))
    note(library, ended("automa:5", challenge="daily:2027-01-31"))
    assert highest(library) == {("egypt", "automa", 2)}


def test_a_pack_marks_its_game_through_saves_and_rematches(tmp_path):
    (tmp_path / "mine.toml").write_text('[pack]\nformat = 3\nname = "Mine"\ngame = "antiquity"\n')
    match = Match(new_game(["human", "easy"], 1, game="antiquity", packs=[tmp_path / "mine.toml"]))
    for later in (match, reloaded(match, tmp_path).rematch(), match.again()):
        assert later.game.setup.packs == ("mine.toml",)
        assert "pack" in str(why_match_earns_nothing(later))
    assert not why_match_earns_nothing(Match(new_game(["human", "easy"], 1, game="antiquity")))


@pytest.mark.parametrize("version", [1, 2])
def test_wins_in_earlier_records_count(library, version):
    library.home.mkdir()
    shutil.copy(FIXTURES / f"records-{version}.sqlite", library.records.path)
    run_sql(library.records.path, "UPDATE seats SET won = seat = 0, kind = iif(seat = 1, 'hard', kind)")
    assert highest(library, "antiquity") == {("", "hard", 0)}


@pytest.fixture(scope="module")
def finished():
    return play(Match(new_game(["human", "automa:2"], 1, civs=["egypt", "japan"], modules=["heroes"])))


def step_after(library, match, monkeypatch, *, won):
    winners = (0,) if won else (1,)
    monkeypatch.setattr(type(match.game), "winners", lambda game: winners)
    library.note_result(match)
    return next_step(library.progress, match)


def opponent(step):
    player, other = step.match().game.setup.seats
    return player.civ, other.kind, other.level


def test_after_a_win_comes_the_next_level_with_the_same_modules(library, finished, monkeypatch):
    step = step_after(library, finished, monkeypatch, won=True)
    assert (opponent(step), step.has_climbed) == (("egypt", "automa", 3), True)
    assert "heroes" in step.match().game.setup.modules
    assert str(step.advice) == "A new best on the ladder as Egypt: Automa, level 2."


@pytest.mark.parametrize(("beaten", "level"), [([], 0), ([1], 2), ([5], 6)])
def test_after_a_loss_comes_the_lowest_rung_above_all_wins(library, finished, monkeypatch, beaten, level):
    note(library, *(ended(f"automa:{one}") for one in beaten))
    step = step_after(library, finished, monkeypatch, won=False)
    assert (opponent(step), step.has_climbed) == (("egypt", "automa", level), False)
    assert ("again" in str(step.advice)) == (level == 2)


def test_from_the_top_of_a_ladder_the_way_leads_to_another_until_none_is_left(library, finished, monkeypatch):
    note(library, ended("automa:8"))
    assert opponent(step_after(library, finished, monkeypatch, won=True)) == ("egypt", "easy", 0)
    note(library, ended("expert"))
    assert opponent(next_step(library.progress, finished))[0] != "egypt"
    note(library, *(ended("expert", "automa:8", civ=one.civ) for one in unclimbed("monumental")))
    assert next_step(library.progress, finished).setup is None


def test_a_staged_challenge_is_won_by_a_star_and_sets_no_record(library):
    note(library, ended("automa:8", challenge="the-pass", stars=1, winners=(1,)))
    [seat] = counted(library.records.games(), with_help=False)
    assert (seat.won, seat.total, track_records([seat], "opposition")) == (True, None, [])
