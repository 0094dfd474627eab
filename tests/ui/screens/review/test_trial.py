import pytest

from monumental_gui.games.monumental.turn import END_TURN
from monumental_gui.review import GradedMove, Mistake
from monumental_gui.ui.screens.review.comparing import Outcome, compared
from monumental_gui.ui.screens.review.trial import AGAIN, LEAVE, LINE, NEXT, STEP_BACK
from tests.review.scripted import losing
from tests.ui import hands
from tests.ui.play import PAIR, said
from tests.ui.screens.help.test_screen import press
from tests.ui.screens.review.reviewing import click, idle_turns, open_review, purchases


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_try_keeps_the_answer_back_is_compared_with_the_game_and_harms_nothing(window, held, judge, home):
    match = idle_turns(judge, PAIR)
    review = open_review(window, match)
    [mistake] = window.reviewer.analysis.review.mistakes
    window.saves.flush()
    before = files(home), match.game.digest()
    click(review.decisions.cards[0].retry)
    table, trial = window.stage, window.reviewer.trial
    shown = f"{review.decisions.cards[0].face.accessibleName()} {trial.card.note.text} {said(table)}"
    assert str(mistake.instead) not in shown and not table.spot("hint")
    assert not window.menus.actions["save"].isEnabled()

    press("Ctrl+E")
    assert trial.card.note.title == "The same move" and not table.moment.live
    hands.click(table, AGAIN)
    judge.quick[mistake.move.decision] = losing(20)
    table.gestures.choose(purchases(table.match.game)[-1:])
    assert table.bottom_bar.spinner.isVisible()
    trial.attempt.errand.run()
    assert trial.card.note.title == "Worse than before" and "about 20 points" in trial.card.note.text

    hands.tab_to(table, AGAIN)
    press("Return")
    table.gestures.choose(mistake.better[0].choices)
    assert trial.card.note.title == "Good so far", "The turn could still be ended too early."
    press("Ctrl+E")
    trial.attempt.errand.run()
    assert trial.card.note.title == "Well found"
    hands.click(table, LEAVE)
    assert window.stage is review and "found a better move" in review.decisions.cards[0].face.accessibleName()
    assert review.decisions.cards[0].retry.hasFocus()
    window.saves.flush()
    assert (files(home), match.game.digest()) == before and not match.aided


def test_the_better_line_plays_by_itself_or_by_steps_and_gives_no_secret_away(window, held, judge):
    match = idle_turns(judge, turns=2)
    review = open_review(window, match)
    first, second = window.reviewer.analysis.review.mistakes
    start = first.move.decision
    click(review.decisions.cards[0].line)
    table, trial = window.stage, window.reviewer.trial
    assert (
        table.match.game.digest() == match.at(start).imagined(0, seed=0).digest() != match.at(start).digest()
    )
    assert "Because." in str(trial.card.note.text) and str(first.instead) in said(table)
    assert any(spot.marked for spot in table.spots()) and trial.line.is_playing

    trial.line.timer.timeout.emit()
    assert table.match.chosen(start) == (0, *first.better[0].choices)
    hands.click(table, STEP_BACK)
    assert table.match.decisions == start and not trial.line.is_playing
    press("Return")
    assert table.match.decisions == start + 1
    hands.click(table, STEP_BACK)
    table.gestures.choose(purchases(table.match.game)[-1:])
    assert not trial.shows_line and trial.attempt.errand.busy, "A move of one's own is a try."
    trial.attempt.errand.run()
    hands.click(table, LINE)

    hands.click(table, NEXT)
    assert window.stage.match.decisions == second.move.decision and window.stage.spot(LINE)
    press("Ctrl+Z", "Ctrl+R")
    assert window.stage.match.decisions == second.move.decision
    press("Esc")
    told = [card.face.accessibleName() for card in review.decisions.cards[:2]]
    assert window.stage is review and ["Better:" in words for words in told] == [True, False]


@pytest.mark.parametrize(
    ("grade", "loss", "title", "outcome"),
    [
        ("good", 0.5, "Better", Outcome.SOLVED),
        ("inaccuracy", 2, "Better, but not good", Outcome.FAILED),
        ("mistake", 4.4, "Much the same", Outcome.FAILED),
    ],
)
def test_a_try_must_be_markedly_better_and_no_fault(grade, loss, title, outcome):
    def move(grade, loss):
        return GradedMove(0, 0, 0, (END_TURN,), "End your turn", grade, loss, 0, 0.5)

    comparison = compared(Mistake(move("mistake", 4), "", "", ()), move(grade, loss), is_averted=True)
    assert (comparison.note.title, comparison.outcome) == (title, outcome)
