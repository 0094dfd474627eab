import pytest

from monumental_gui import Match
from monumental_gui.ui.kit.audit import text_faults
from tests.ui import hands
from tests.ui.shell.play import ODD_NAMES, PAIR, begun, played_until, sit


@pytest.fixture
def screen(window):
    return sit(window, begun(PAIR, game="antiquity", names=ODD_NAMES[:2]))


def pass_turn(screen):
    seat = screen.session.person
    while screen.session.person == seat:
        screen.session.choose(screen.match.game.decision.options[:1])


def test_a_new_game_begins_without_a_curtain(screen):
    assert (screen.spot("curtain"), screen.moment.viewer) == (None, 0)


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
