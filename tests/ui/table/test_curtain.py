import pytest

from monumental_gui import Match
from monumental_gui.ui.kit.scene.audit import text_faults
from monumental_gui.ui.screens.title.listings import describe
from tests.ui import hands
from tests.ui.play import ODD_NAMES, PAIR, answer, begun, played_until, sit


@pytest.fixture
def screen(window):
    screen = sit(window, begun(PAIR, game="antiquity", names=ODD_NAMES[:2]))
    screen.session.lift_curtain()
    return screen


def pass_turn(screen):
    assert screen.session.live
    seat = screen.session.person
    while screen.session.person == seat:
        screen.session.choose(screen.match.game.decision.options[:1])


@pytest.mark.parametrize(("seats", "viewer"), [(PAIR, -1), (["human", "easy"], 0)])
def test_a_new_game_begins_with_a_curtain_if_several_people_play(window, seats, viewer):
    screen = sit(window, begun(seats, game="antiquity"))
    assert (bool(screen.spot("curtain")), screen.moment.viewer) == (viewer == -1, viewer)


def test_playing_on_from_a_replay_asks_first_and_shows_a_curtain_and_marks_both_games(window, screen):
    pass_turn(screen)
    screen.session.lift_curtain()
    original = screen.match
    screen.open_replay(0)
    hands.click(screen, "play-on")
    answer(window, "Cancel")
    assert window.stage is screen and original.aided == ()
    hands.click(screen, "play-on")
    answer(window, "Play a copy")
    assert window.stage.spot("curtain") and window.stage.moment.viewer == -1
    window.show_title()
    marks = {describe(listing)[0] for listing in window.saves.recent()}
    assert marks == {"Monuments, round 1 (a copy with free rewind)", "Monuments, round 1 (aided)"}


def test_swapping_seats_with_a_rival_does_not_show_its_hand_in_a_replay_and_marks_the_match(window):
    screen = sit(window, begun(["human", "hard"], game="antiquity"))
    screen.session.pause()
    screen.session.hand_over(1, "human")
    screen.session.hand_over(0, "hard")
    screen.open_replay(0)
    assert screen.moment.viewer == -1
    screen.session.hand_over(0, "human")
    screen.session.hand_over(1, "hard")
    assert screen.match.aided == (0, 1)


def test_the_last_person_left_gets_a_curtain_in_a_replay_and_in_a_save(window, screen, tmp_path):
    screen.session.pause()
    screen.session.hand_over(0, "easy")
    screen.open_replay(0)
    assert screen.moment.viewer == -1
    played_until(screen.match, lambda game: game.state.active == 1).save(tmp_path / "a.monumental")
    assert sit(window, Match.load(tmp_path / "a.monumental")).spot("curtain")


def test_an_earlier_file_of_a_match_does_not_shed_its_mark(window, tmp_path):
    screen = sit(window, begun(["human", "hard"], game="antiquity"))
    screen.match.save(tmp_path / "clean.monumental")
    screen.session.hand_over(1, "human")
    window.open(tmp_path / "clean.monumental")
    assert window.stage is not screen and window.stage.match.aided == (0, 1)


def test_the_curtain_hides_the_next_hand_until_it_is_clicked(screen):
    pass_turn(screen)
    assert not screen.table.isVisible()
    assert (screen.moment.viewer, screen.moment.game.decision) == (-1, None)
    assert text_faults(screen) == []
    hands.click(screen, "curtain")
    assert (screen.moment.viewer, screen.moment.live, screen.table.isVisible()) == (1, True, True)


def test_a_key_that_is_still_held_does_not_lift_the_curtain_but_a_new_press_does(screen):
    pass_turn(screen)
    repeat = hands.QKeyEvent(hands.QEvent.Type.KeyPress, hands.Qt.Key.Key_Return, hands.PLAIN, "", True)
    hands.QApplication.sendEvent(screen, repeat)
    assert screen.spot("curtain")
    hands.press(screen, "Return")
    assert screen.moment.viewer == 1


@pytest.mark.parametrize(("seats", "curtained"), [(PAIR, True), (["human", "easy"], False)])
def test_a_loaded_game_is_curtained_if_several_people_play(window, tmp_path, seats, curtained):
    begun(seats, game="antiquity").save(tmp_path / "a.monumental")
    assert bool(sit(window, Match.load(tmp_path / "a.monumental")).spot("curtain")) == curtained


def test_a_replay_of_an_unfinished_game_shows_nobodys_hand(window):
    match = played_until(begun(PAIR, game="antiquity"), lambda game: game.state.round == 3)
    screen = sit(window, match)
    for at in range(match.decisions + 1):
        screen.open_replay(at)
        assert (screen.moment.viewer, screen.moment.game.decision) == (-1, None)
    hands.click(screen, "leave-replay")
    assert screen.spot("curtain")


def test_a_game_of_computers_is_watched_as_an_onlooker(window):
    screen = sit(window, begun(["easy", "easy"], game="antiquity"))
    assert (screen.moment.viewer, screen.moment.game.decision) == (-1, None)
