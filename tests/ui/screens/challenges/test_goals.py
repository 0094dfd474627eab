"""A challenge at the table, and the next step after it or any other game."""

from datetime import date

import pytest

from monumental_gui import Match
from monumental_gui.challenges.daily import daily
from monumental_gui.games.monumental.actions.policies import DevelopPolicy
from monumental_gui.match.records.results import ExpertScore
from monumental_gui.progress.expert import deal_of
from monumental_gui.ui.kit import motion
from monumental_gui.ui.kit.scene.audit import text_faults
from tests.progress.results import ended, note
from tests.ui import hands
from tests.ui.play import click_all, finished, played_until, said, sit
from tests.ui.screens.challenges.staged import before_the_end, name, pass_the_turn, playing
from tests.ui.table.reading import words_of

pytestmark = pytest.mark.usefixtures("short_campaign")


def test_the_goals_follow_a_move_its_replay_and_its_undo(window):
    screen = sit(window, before_the_end("rich", free_rewind=True))
    assert name(window, "goals") == "Practice: Rich, the last turn"
    assert "yours if the game ends like this" in name(window, "goals:star:2")
    policy = next(one for one in screen.match.game.decision.options if isinstance(one, DevelopPolicy))
    before = screen.match.decisions
    screen.chosen.emit((policy,))
    assert "Have 1 Policy: 1 of 1" in name(window, "goals:star:3")
    screen.open_replay(before)
    assert "Have 1 Policy: 0 of 1" in name(window, "goals:star:3")
    click_all(window, "leave-replay")
    assert "Have 1 Policy: 1 of 1" in name(window, "goals:star:3")
    click_all(window, "undo")
    assert "Have 1 Policy: 0 of 1" in name(window, "goals:star:3")


def test_the_goals_take_nothing_from_the_map_and_fit_the_largest_text(window, largest_text):
    screen = sit(window, before_the_end("rich"))
    room = screen.table.map_view.stage_rect
    assert room.width() * room.height() >= 0.45 * window.width() * window.height()
    assert not room.intersects(screen.table.goals.stage_rect) and text_faults(screen) == []


def test_the_goals_fold_to_one_line_while_a_long_turns_cards_need_the_room(window):
    game = before_the_end("rich").game.clone()
    game.state.players[0].beside = game.state.development[:20]
    screen = sit(window, Match(game))
    assert screen.spot("goals") is None and screen.spot("goals:retry")
    assert "Have 90 Gold" in words_of(screen.table.goals)
    assert screen.table.recap.stage_rect.bottom() < screen.table.goals.stage_rect.top()


def test_help_costs_a_try_its_stars_and_one_click_begins_a_try_that_counts(window):
    sit(window, before_the_end("rich", free_rewind=True))
    click_all(window, "end-turn")
    assert name(window, "scores:news:0") == "A game with free rewind earns no progress."
    click_all(window, "scores:table", "goals:retry")
    assert name(window, "goals") == "Rich, the last turn" and window.stage.match.decisions == 0
    pass_the_turn(window)
    assert name(window, "scores:news:0") == "Your journey has 2 stars of 9."


def test_the_stars_rise_in_turn_and_the_next_challenge_is_a_click_away(window, qtbot, heard):
    note(window.saves.library, ended("automa", challenge="rich", stars=1))
    screen = sit(window, before_the_end("rich"))
    window.preferences.change(pace="instant")
    motion.set_pace(40)
    screen.activate(screen.spot("end-turn"))
    assert [star.risen for star in screen.score_sheet.stars] == [0, 0, 0]
    qtbot.waitUntil(lambda: screen.spot("scores:next") is not None and heard[-1:] == ["victory"])
    assert [star.risen for star in screen.score_sheet.stars] == [1, 1, 0]
    assert said(screen) == "You have earned 2 stars."
    assert name(window, "scores:fact:0").startswith("For the next star: Have 90 Gold")
    assert name(window, "scores:news:0").startswith("A new best!")
    motion.set_pace(0)
    click_all(window, "scores:next")
    assert playing(window) == "poor"


def test_after_a_failure_another_try_comes_first_and_the_way_on_stays_open(window):
    screen = sit(window, before_the_end("poor"))
    click_all(window, "end-turn")
    assert name(window, "scores:fact:1") == "Spend nothing."
    assert name(window, "scores:next") == "Next: Far"
    hands.press(screen, "Tab", "Return")
    assert playing(window) == "poor" and window.stage is not screen


def test_an_ordinary_game_ends_with_the_next_rung_of_the_ladder(window):
    note(window.saves.library, ended("automa:3", civ="egypt"))
    sit(window, finished(["human", "automa"], civs=["egypt", "japan"]))
    assert name(window, "scores:news:0") == "Next on the ladder as Egypt: Automa, level 4."
    click_all(window, "scores:next")
    player, automa = window.stage.match.game.setup.seats
    assert (player.civ, automa.level) == ("egypt", 4)


def test_the_daily_game_ends_beside_the_experts_score_as_soon_as_that_is_known(window):
    match = played_until(Match(daily(date(2027, 1, 4)).start()), lambda game: False)
    screen = sit(window, match)
    assert "has yet to finish" in name(window, "scores:news:0") and not screen.spot("goals:retry")
    score = ExpertScore("daily:2027-01-04", deal_of(match.game), 99, won=True)
    window.saves.library.progress.note_expert_score(score)
    window.saves.recorder.expert_ended.emit()
    own = match.game.scores()[0].total
    assert name(window, "scores:news:0") == f"You scored {own}, and the expert 99."
