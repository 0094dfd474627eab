import multiprocessing

from PySide6.QtTest import QTest

from monumental_gui import Match
from monumental_gui.ui.kit.paint.text import recorded_texts
from monumental_gui.ui.screens.review import analysis
from tests.match.playing import play
from tests.pseudo_language import pseudo_language, untranslated
from tests.ui import hands
from tests.ui.play import PAIR, at_actions, finished, sit
from tests.ui.screens.help.test_screen import press
from tests.ui.screens.review.reviewing import click, idle_turns, open_review
from tests.ui.table import stand_in_workers


def test_from_the_score_sheet_to_the_chart_into_the_replay_and_all_the_way_back(window, held):
    whole = finished(["human", "automa"])
    table = sit(window, play(Match(whole.at(whole.decisions - 25))))
    hands.click(table, "scores:review")
    review = window.stage
    work = window.reviewer.analysis
    assert list(review.chart.lines[0].yData) == [chances[0] for chances in work.review.chart.points]
    assert review.decisions.progress.bar.isVisible() and review.caption.text().startswith("The end")

    press("Home", "Right")
    turn = work.review.chart.turns[1]
    assert review.chart.accessibleDescription().startswith(f"Round {turn.round}")
    press("Return")
    assert table.replay.at == turn.decision and table.moment.game.state.active == turn.seat
    assert work.errand.busy, "The work goes on during the replay."
    press("Esc")
    QTest.mouseClick(review.chart.viewport(), hands.LEFT, pos=review.chart.pixel_of(0, 0.5).toPoint())
    assert table.replay.is_at_beginning
    hands.click(table, "review")

    assert review.back.text() == "Back to the score"
    press("Esc")
    assert window.table_in_view is table and table.shows_scores and not work.errand.busy


def test_a_review_returns_to_its_replay_and_is_kept_until_the_game_goes_on(window, held, judge, qtbot):
    table = sit(window, idle_turns(judge))
    table.open_replay(1)
    hands.click(table, "review")
    review = window.stage
    work = window.reviewer.analysis
    click(review.decisions.progress.button)
    assert not work.errand.busy and "cancelled" in review.decisions.progress.words.text()
    click(review.decisions.progress.button)
    review.decisions.progress.button.setFocus()
    work.errand.run()
    assert review.decisions.cards[0].face.hasFocus()
    click(review.decisions.cards[0].face)
    assert table.replay.at == work.review.mistakes[0].move.decision
    press("Esc")
    review.help_wanted.disconnect()  # Making the whole book takes a second.
    with qtbot.waitSignal(review.help_wanted, check_params_cb=lambda topic: topic == "review"):
        press("F1")
    press("Esc")
    assert table.replay.at == 1

    press("Esc", "Ctrl+Shift+L")
    assert review.decisions.cards[0].isVisible() and not work.errand.busy
    press("Esc")
    table.session.choose(table.match.game.decision.options[:1])
    press("Ctrl+Shift+L")
    assert window.reviewer.analysis.errand.busy and not review.decisions.cards[0].isVisible()
    press("Ctrl+W")
    assert not window.reviewer.analysis.errand.busy


def test_each_person_has_their_own_cards_in_their_language_and_under_their_name(window, held, judge):
    with pseudo_language():
        review = open_review(window, idle_turns(judge, PAIR, turns=2, names=["<1> & 2", "{3}"]))
        assert [review.decisions.whose.tabText(tab) for tab in (0, 1)] == ["<1> && 2", "{3}"]
        for seat in (0, 1):
            review.decisions.whose.setCurrentIndex(seat)
            assert [card.graded.seat for card in review.decisions.cards if card.isVisible()] == [seat]
            assert [move.seat for move, _ in review.chart.marks] == [seat]
        with recorded_texts() as texts:
            review.grab()
        spoken = [
            review.decisions.cards[0].face.accessibleName(),
            review.caption.text(),
            review.decisions.tally.text(),
        ]
        assert untranslated([*spoken, *(text.text for text in texts)]) == []
        assert all(text.fits for text in texts)


def test_a_review_says_what_it_withholds(window, held, judge):
    judge.is_private = lambda game: True
    review = open_review(window, idle_turns(judge, PAIR))
    assert not review.decisions.cards[0].isVisible()
    assert (
        review.decisions.progress.isVisible()
        and "until the game is over" in review.decisions.progress.detail.text()
    )


def test_a_crash_of_the_work_is_told_and_another_game_ends_the_next_try(window, judge, qtbot, monkeypatch):
    monkeypatch.setattr(analysis, "review_parcel", stand_in_workers.work_for_ever)
    sit(window, idle_turns(judge)).review_wanted.emit()
    review = window.stage
    errand = window.reviewer.analysis.errand
    with qtbot.waitSignal(errand.failed, timeout=60_000):
        errand.worker.process.kill()
    assert (
        "could not be judged" in review.decisions.progress.words.text()
        and "stopped" in review.decisions.progress.detail.text()
    )
    click(review.decisions.progress.button)
    assert multiprocessing.active_children()
    sit(window, at_actions())
    assert multiprocessing.active_children() == []
