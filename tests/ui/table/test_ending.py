"""The end of a game: the count, the result, and the ways on."""

from functools import cache

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QAbstractAnimation
from PySide6.QtWidgets import QLineEdit

from monumental_gui import starting
from monumental_gui.codes import code_of
from monumental_gui.engine import Score, ScoreLine
from monumental_gui.match import TurnSummary
from monumental_gui.ui.kit import motion
from monumental_gui.ui.kit.scene.audit import text_faults
from monumental_gui.ui.table.score_sheet import verdict
from monumental_gui.ui.table.scores.facts import best_turn, way_to_victory
from tests.ui import hands
from tests.ui.play import ODD_NAMES, finished, said, sit
from tests.ui.table.reading import words_of

ended = cache(finished)


def from_left_to_right(screen):
    cards = screen.score_sheet.podium.cards
    return sorted(range(len(cards)), key=lambda seat: cards[seat].place.left())


def crowned(screen):
    return tuple(seat for seat, card in enumerate(screen.score_sheet.podium.cards) if card.crowned)


def counting(window):
    motion.set_pace(1)
    return sit(window, ended())


@pytest.mark.parametrize(("game", "seats"), [("monumental", 5), ("antiquity", 4)])
def test_without_animations_the_result_stands_complete_and_fits_the_largest_text(window, game, seats):
    match = finished(["human"] * seats, game=game, names=ODD_NAMES[:seats])
    screen = sit(window, match)
    scores = match.game.scores()
    for seat, score in enumerate(scores):
        shown = [word.replace("−", "-") for word in words_of(screen.spot(f"scores:seat:{seat}"))]
        assert {str(line.title) for line in score.lines} <= set(shown)
        assert {str(score.total), *(str(line.points + line.bonus) for line in score.lines)} <= set(shown)
    totals = [scores[seat].total for seat in from_left_to_right(screen)]
    assert totals == sorted(totals, reverse=True) and crowned(screen) == match.game.winners()
    assert screen.moment.seats[match.game.winners()[0]].name in said(screen)
    screen.table.hide()
    window.resize(1366, 720 + window.menuBar().height())
    window.preferences.change(text_scale=1.5)
    faults = text_faults(screen)
    window.preferences.change(text_scale=1)
    assert faults == []


def test_each_category_is_counted_before_anybody_is_crowned_and_then_all_is_still(window, qtbot, heard):
    motion.set_pace(40)
    window.play(ended())
    screen = window.stage
    assert crowned(screen) == () and screen.spot("scores:rematch") is None
    for card in screen.score_sheet.podium.cards:
        assert all(entry.points is None and not entry.awarded for entry in card.entries.values())
    qtbot.waitUntil(lambda: not screen.director.busy and screen.spot("scores:rematch") is not None)
    assert crowned(screen) == screen.match.game.winners() and heard[-1] == "victory"
    running = QAbstractAnimation.State.Running
    qtbot.waitUntil(lambda: all(one.state() != running for one in screen.findChildren(QAbstractAnimation)))


def test_esc_skips_to_the_result_and_only_then_puts_it_away(window):
    screen = counting(window)
    hands.press(screen, "Esc")
    assert screen.score_sheet.headline.text == verdict(screen.match.game, screen.moment.seats)
    assert screen.score_sheet.isVisible() and crowned(screen) and not screen.director.busy
    hands.press(screen, "Esc")
    assert not screen.score_sheet.isVisible()


def test_a_click_that_skips_the_count_does_not_press_the_button_that_appears_under_it(window):
    where = sit(window, ended()).spot("scores:rematch").stage_rect.center()
    screen = counting(window)
    hands.click(screen, where)
    assert window.stage is screen and crowned(screen) and screen.spot("scores:rematch")


def test_a_rematch_is_one_click_away(window, monkeypatch):
    monkeypatch.setattr(starting, "random_seed", lambda: 77)
    match = finished(names=["Ann", "Bo"], modules=["heroes"], map="generated")
    hands.click(sit(window, match), "scores:rematch")
    rematch = window.stage.match.game
    assert rematch.setup == replace(match.game.setup, seed=77)
    assert rematch.rules.content == match.game.rules.content and window.stage.moment.live


def test_the_sheet_gives_the_games_code(window):
    match = finished(["human", "automa"])
    hands.click(sit(window, match), "scores:code")
    assert window.findChild(QLineEdit, "code:own").text() == code_of(match.game)


def test_only_the_automas_card_has_a_line_for_its_gold(window):
    screen = sit(window, finished(["human", "automa"]))
    own, automas = (words_of(screen.spot(f"scores:seat:{seat}")) for seat in range(2))
    assert "Automa's Gold" in automas and "Automa's Gold" not in own


def test_the_sheet_is_put_away_to_look_at_the_table_and_deals_the_same_game_again(window):
    screen = sit(window, ended())
    hands.click(screen, "scores:table")
    assert screen.spot("scores:again") is None
    hands.click(screen, "scores")
    hands.click(screen, "scores:again")
    assert window.stage.match.game.digest() == ended().at(0).digest()


def test_the_keyboard_stays_on_the_sheet_and_a_card_reads_out_its_place(window):
    screen = sit(window, ended())
    stops = []
    for _ in range(12):
        hands.press(screen, "Tab")
        stops.append(screen.attention.focused.row.key)
    assert stops[0] == "scores:rematch" and all(key.startswith("scores:") for key in stops)
    winner = screen.match.game.winners()[0]
    assert screen.spot(f"scores:seat:{winner}").row.name.startswith(
        f"Place 1: {screen.moment.seats[winner].name}"
    )


def turns(*totals):
    """Ann's and Bo's points after each of their turns."""
    scores = (tuple(Score((ScoreLine("all", "", n, n),)) for n in pair) for pair in totals)
    return [TurnSummary(0, at % 2, at // 2 + 1, pair, {}) for at, pair in enumerate(scores)]


def told(facts):
    return [str(fact.text) for fact in facts]


def test_the_facts_tell_of_a_comeback_or_of_a_lead_that_was_kept():
    names = ["Ann", "Bo"]
    comeback = turns((1, 0), (1, 7), (9, 7), (9, 8))
    assert told(way_to_victory(comeback, [0], names)) == [
        "Ann was 6 points behind after round 1, and still won."
    ]
    assert told(best_turn(comeback, names)) == ["Ann gained 8 points in a single turn, in round 2."]
    steady = turns((1, 0), (1, 2), (5, 2), (5, 4), (6, 4), (6, 5))
    assert told(way_to_victory(steady, [0], names)) == ["Ann took the lead for good in round 2."]
    assert told(way_to_victory(steady, [0, 1], names)) == []
