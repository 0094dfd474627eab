import gc

import pytest
from PySide6.QtCore import QEvent, QObject, QPointF
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from monumental_gui import Match, catalog, new_game
from monumental_gui.engine import ONLOOKER
from monumental_gui.ui.kit import theme
from monumental_gui.ui.kit.paint.text import recorded_texts
from tests.match.playing import played
from tests.ui import hands
from tests.ui.screens.help.test_screen import press


def open_charts(window, match):
    window.play(match)
    hands.click(window.stage, "scores:charts" if match.game.decision is None else "charts")
    return window.overlays.in_view


def click(chart, x, y=0):
    QTest.mouseClick(chart.viewport(), hands.LEFT, pos=chart.pixel_of(x, y).toPoint())


@pytest.mark.parametrize("game", catalog.GAMES)
def test_the_lines_and_the_bars_end_at_the_final_score(window, game):
    match = played(game)
    charts = open_charts(window, match)
    for seat, score in enumerate(match.game.scores()):
        assert list(charts.scores.lines[seat].yData) == [turn.scores[seat].total for turn in match.timeline()]
        assert sum(bar.points for bar in charts.categories.bars() if bar.seat == seat) == score.total
    assert charts.resources.isVisible() == (game == "monumental")


def test_the_stacks_are_what_the_chosen_seat_gained_in_each_turn(window):
    match = played("monumental", 90)
    charts = open_charts(window, match)
    press("Tab")
    assert charts.seat.hasFocus()
    press("Home", "Down")
    stacks = {(block.x, block.resource): block.amount for block in charts.resources.blocks}
    own = [turn.gains for turn in match.timeline() if turn.seat == 1]
    assert stacks == {(x, name): n for x, gains in enumerate(own) for name, n in gains.items()} != {}


def test_a_click_on_either_chart_opens_the_replay_of_that_moment(window):
    match = played("monumental", 120)
    charts, stage, turns = open_charts(window, match), window.stage, match.timeline()
    click(charts.scores, 3)
    assert stage.isVisible() and stage.replay.at == turns[3].decision
    press("Ctrl+G")
    second = [turn for turn in turns if turn.seat == charts.resources.seat][1]
    click(charts.resources, 1)
    assert stage.isVisible() and stage.replay.at == second.decision


def test_a_double_click_that_opens_the_charts_does_not_close_them(window):
    charts = open_charts(window, played("antiquity", 20))
    for widget in (charts.back, charts.scores.viewport()):
        middle = QPointF(widget.rect().center())
        for kind in (QEvent.Type.MouseButtonDblClick, QEvent.Type.MouseButtonRelease):
            QApplication.sendEvent(
                widget, QMouseEvent(kind, middle, middle, hands.LEFT, hands.LEFT, hands.PLAIN)
            )
        assert charts.isVisible()


def test_the_keys_pick_a_turn_and_open_it(window):
    match = played("antiquity", 60)
    charts, turn = open_charts(window, match), match.timeline()[2]
    press("Home", "Left", "Right", "Right")
    assert charts.scores.accessibleDescription().startswith(f"Round {turn.round}")
    assert sum(bar.points for bar in charts.categories.bars()) == sum(score.total for score in turn.scores)
    press("Return")
    assert window.table_in_view.replay.at == turn.decision


def test_esc_returns_from_the_charts_to_the_same_question(window):
    match = played("monumental", 20)
    open_charts(window, match)
    digest = match.game.digest()
    press("Esc")
    assert window.table_in_view.moment.live and match.game.digest() == digest


def test_nothing_hidden_reaches_the_charts_or_the_replay_that_they_open(window):
    game, pictures = played("antiquity", 30).game, []
    for seed in (1, 2):
        charts = open_charts(window, Match(game.imagined(ONLOOKER, seed)))
        pictures.append((window.stage.match.game.digest(), charts.grab().toImage()))
    assert pictures[0][0] != pictures[1][0] and pictures[0][1] == pictures[1][1]
    click(open_charts(window, played("antiquity", 30)).scores, 1)
    assert window.stage.replay and window.stage.moment.viewer == ONLOOKER


def test_five_seats_differ_by_their_dashes_and_their_names_have_room(window):
    charts = open_charts(window, played("monumental", 150, seats=5))
    assert len({tuple(line.opts["pen"].dashPattern()) for line in charts.scores.lines}) == len(theme.SEATS)
    for chart in (charts.scores, charts.categories, charts.resources):
        with recorded_texts() as texts:
            chart.grab()
        assert texts and all(text.fits for text in texts)
        assert not any(a.rect.intersects(b.rect) for n, a in enumerate(texts) for b in texts[:n])


@pytest.mark.parametrize("game", catalog.GAMES)
def test_a_game_that_has_only_just_begun_has_charts_and_a_name_stays_text(window, game):
    charts = open_charts(window, Match(new_game(["human"] * 2, 1, game=game, names=["<b>Ann</b>", "{x}"])))
    assert not charts.grab().isNull() and not charts.resources.isVisible()
    assert "<b>Ann</b>" in charts.caption.text() and "{x}" in charts.caption.text()


def test_opening_the_charts_again_and_again_makes_nothing_that_stays(window):
    charts = open_charts(window, played("monumental", 60))

    def census():
        for _ in range(2):
            press("Esc", "Ctrl+G", "Left")
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        gc.collect()
        ours = sum(str(type(thing).__module__).startswith("pyqtgraph") for thing in gc.get_objects())
        return ours, len(charts.findChildren(QObject)), len(charts.scores.scene().items())

    assert census() == census()


@pytest.mark.parametrize("game", catalog.GAMES)
def test_during_play_the_lines_end_at_the_scores_of_the_top_bar_and_are_never_below_zero(window, game):
    lines = open_charts(window, played(game, 60)).scores.lines
    for row in window.table_screen.top_bar.seats.rows:
        assert lines[row.seat].yData[-1] == row.total and min(lines[row.seat].yData) >= 0
