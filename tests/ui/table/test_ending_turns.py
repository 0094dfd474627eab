import pytest

from monumental_gui.ui.games.antiquity import keys
from monumental_gui.ui.games.monumental.reminders import left_undone
from monumental_gui.ui.kit.scene.audit import stage_texts, text_faults
from monumental_gui.ui.table.handover import ClickGuard
from tests.ui import hands
from tests.ui.play import PAIR, at_actions, begun, first_move, played_until, said, sit


def banners(screen):
    return [text.text for text in stage_texts(screen) if screen.overlay in text.item.lineage()]


def with_something_undone():
    return played_until(begun(PAIR), lambda game: game.state.active == 0 and left_undone(game))


def test_a_triple_click_on_end_turn_ends_one_turn_and_reaches_nothing_of_the_next(window):
    match = at_actions(PAIR)
    screen, before = sit(window, match), match.decisions
    hands.double_click(screen, "end-turn")
    hands.click(screen, "end-turn")
    assert (match.decisions, match.game.state.active) == (before + 1, 1)
    assert screen.bottom_bar.words.note == ""


def test_a_held_enter_ends_one_turn_and_lets_go_of_the_button(window):
    match = at_actions(PAIR)
    screen, before = sit(window, match), match.decisions
    hands.tab_to(screen, "end-turn")
    hands.hold(screen, "Return")
    hands.press(screen, "Return")
    assert match.decisions == before + 1
    assert screen.attention.focused is None


def test_the_next_player_may_click_elsewhere_at_once(window):
    match = at_actions(PAIR)
    screen, before = sit(window, match), match.decisions
    hands.click(screen, "end-turn")
    hands.click(screen, first_move(screen))
    assert match.decisions == before + 2


def test_the_guard_lapses(themed_app, qtbot, monkeypatch):
    monkeypatch.setattr(type(themed_app), "doubleClickInterval", lambda: 5)
    guard = ClickGuard()
    guard.arm()
    qtbot.waitUntil(lambda: not guard.swallows(hands.QPointF()))


def test_the_warning_says_what_is_left_and_a_triple_click_does_not_pass_it(window):
    window.preferences.change(warn_before_ending=True)
    match = with_something_undone()
    screen = sit(window, match)
    hands.double_click(screen, "end-turn")
    hands.click(screen, "end-turn")
    assert match.game.state.active == 0
    assert screen.warning.text.text == screen.table.left_undone(match.game) != ""
    assert (text_faults(screen), hands.tip_text(screen)) == ([], "")
    hands.click(screen, "end-anyway")
    assert match.game.state.active == 1
    assert not screen.warning.isVisible()


def test_the_warning_can_be_switched_off_where_it_stands(window):
    window.preferences.change(warn_before_ending=True)
    match = with_something_undone()
    screen = sit(window, match)
    hands.click(screen, "end-turn")
    hands.click(screen, "never-warn")
    assert match.game.state.active == 1
    assert not window.menus.actions["warn_before_ending"].isChecked()


def test_the_warning_is_answered_by_keyboard_or_backed_out_of(window):
    window.preferences.change(warn_before_ending=True)
    match = with_something_undone()
    screen = sit(window, match)
    hands.press(window, "Ctrl+E")
    hands.press(screen, "Esc")
    assert (match.game.state.active, screen.warning.isVisible()) == (0, False)
    hands.press(window, "Ctrl+E")
    hands.press(screen, "Tab", "Return")
    assert match.game.state.active == 1


def test_ctrl_e_never_passes_the_warning_however_often_it_comes(window):
    window.preferences.change(warn_before_ending=True)
    match = with_something_undone()
    screen = sit(window, match)
    hands.press(window, *["Ctrl+E"] * 6)
    assert (match.game.state.active, screen.warning.isVisible()) == (0, True)


@pytest.mark.parametrize("key", ["Return", "Space"])
def test_the_key_that_raised_the_warning_goes_back_and_does_nothing_more(window, key):
    window.preferences.change(warn_before_ending=True)
    match = with_something_undone()
    screen, before = sit(window, match), match.decisions
    hands.tab_to(screen, "end-turn")
    hands.press(screen, key)
    assert screen.attention.focused.row.name == "Go back"
    hands.press(screen, *[key] * 6)
    assert (match.decisions, screen.warning.isVisible()) == (before, False)


@pytest.mark.parametrize("text_scale", [1.0, 1.3])
def test_the_warning_has_a_button_that_goes_back(window, text_scale):
    window.preferences.change(warn_before_ending=True, text_scale=text_scale)
    match = with_something_undone()
    screen, before = sit(window, match), match.decisions
    hands.click(screen, "end-turn")
    faults = text_faults(screen)
    hands.click(screen, "go-back")
    window.preferences.change(text_scale=1.0)
    assert (match.decisions, screen.warning.isVisible(), faults) == (before, False, [])


@pytest.mark.parametrize(
    ("key", "other", "named"), [("Return", "Space", "Space"), ("Space", "Return", "Enter")]
)
def test_the_key_that_ended_a_turn_never_lifts_the_curtain(window, key, other, named):
    match = begun(PAIR, game="antiquity")
    screen = sit(window, match)
    screen.session.lift_curtain()
    while not screen.session.curtained:
        hands.tab_to(screen, "end-turn" if "end-turn" in hands.choosable(screen) else keys.DECK)
        hands.press(screen, key)
    hands.press(screen, *[key] * 6)
    assert screen.session.curtained
    assert any(text.text.endswith(f"press {named}.") for text in stage_texts(screen))
    hands.press(screen, other)
    assert screen.moment.viewer == 1


def test_each_hot_seat_turn_is_announced_by_name_with_animations_off(window):
    screen = sit(window, at_actions(PAIR, names=["Ann", "Bo"]))
    assert "Ann" in banners(screen)
    hands.click(screen, "end-turn")
    assert "Bo" in banners(screen) and "Ann" not in banners(screen)
    assert said(screen).startswith("Bo: ")


def test_a_solo_player_is_not_announced(window):
    assert banners(sit(window, begun())) == []
