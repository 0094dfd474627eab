"""Games from the deal to the final score, by real events alone."""

from PySide6.QtCore import QPointF

from monumental_gui.games.antiquity import final_awards
from monumental_gui.ui.kit import Layer
from tests.ui.games.antiquity.playing import gestures, match_of, opened, played
from tests.ui.hands import click, press, tab_to


def play_out(qtbot, screen, activate, lift_curtain=None):
    while True:
        qtbot.waitUntil(lambda: screen.session.person is not None or screen.session.over, timeout=60_000)
        if screen.session.over:
            return
        if screen.session.curtained:
            lift_curtain(screen)
        before = screen.match.decisions
        for key in gestures(screen.match.game):
            activate(screen, key)
        assert screen.match.decisions > before


def assert_same_as_without_a_window(screen, *seats):
    assert screen.match.game.state.players == played(match_of(*seats)).game.state.players
    assert screen.score_sheet.isVisible()


def test_a_hot_seat_game_is_played_by_mouse(window, qtbot):
    screen = opened(window, match_of("human", "human", "human"))
    play_out(qtbot, screen, click, lambda screen: click(screen, QPointF(30, 60)))
    assert_same_as_without_a_window(screen, "human", "human", "human")


def test_a_solo_game_is_finished_by_mouse(window, qtbot):
    screen = opened(window, played(match_of("human", "easy"), lambda game: len(game.state.deck) < 20))
    play_out(qtbot, screen, click)
    assert_same_as_without_a_window(screen, "human", "easy")


def test_a_game_is_finished_by_keys(window, qtbot):
    def enter(screen, key):
        tab_to(screen, key)
        press(screen, "Return")

    match = played(match_of("human", "easy", "easy", "easy"), lambda game: len(game.state.deck) < 30)
    screen = opened(window, match)
    play_out(qtbot, screen, enter)
    assert_same_as_without_a_window(screen, "human", "easy", "easy", "easy")


def test_the_final_score_is_laid_out_award_by_award(window):
    screen = opened(window, played(match_of("human", "human")))
    game = screen.match.game
    steps = screen.table.score_steps(game, screen.moment.seats)
    awards = [line for line in steps if not line.divider]
    assert [line.seat for line in awards] == [award.seat for award in final_awards(game)]
    for seat, score in enumerate(game.scores()):
        assert str([line for line in awards if line.seat == seat][-1].text).endswith(f" to {score.total}.")
        assert screen.spot(f"seat:{seat}").row.total == score.total


def test_every_model_keeps_qts_contract(window, qtmodeltester):
    match = played(match_of("human", "human"), lambda game: game.state.round == 8)
    screen = opened(window, match)
    models = [item.model for item in screen.table.walk(hidden=True) if isinstance(item, Layer)]
    checked = set()
    while len(checked) < len(models):
        if screen.session.curtained:
            press(screen, "Return")
        for key in gestures(match.game):
            click(screen, key)
            for model in models:
                if model.rows and model not in checked:
                    qtmodeltester.check(model)
                    checked.add(model)
    qtmodeltester.check(screen.chronicle)
    assert len(checked) > 10
