"""Each move, made with the pointer."""

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from monumental_gui import Match
from monumental_gui.games.antiquity import plan_move
from monumental_gui.ui.games.antiquity import keys
from monumental_gui.ui.kit import motion
from monumental_gui.ui.kit.scene.audit import text_faults
from monumental_gui.ui.kit.scene.fleeting import Ghost
from tests.games.antiquity.table import Table, cards
from tests.ui.games.antiquity.playing import match_of, opened, seated, select, selected, words_of
from tests.ui.hands import click, press, right_click

SHIPS = ["acropolis-3", "petra-6"]


@pytest.fixture
def table():
    table = Table(3)
    table.built(0, "pharos", 2, 5, 7)
    table.built(1, "pyramids", 4, 8, 9)
    table.built(2, "mausoleum", 1, 2)
    table.give(["acropolis-3", "pharos-1", *cards("petra", 1, 2, 6), *cards("pyramids", 1, 2)])
    return table


def mine(screen):
    return screen.match.game.state.players[0]


def test_selected_cards_are_built_with_the_button(window, table):
    screen = seated(window, table)
    select(screen, cards("petra", 1, 6))
    assert "build Petra" in screen.bottom_bar.words.text
    click(screen, keys.action("build"))
    assert mine(screen).monuments["petra"] == ("petra-6", "petra-1")
    assert selected(screen) == []
    assert screen.spot(keys.ACTIONS_LEFT).row.name == "2 actions left"
    assert "A second builder may join with 3 cards." in words_of(screen, keys.monument("petra"))


def test_a_click_on_a_monument_selects_its_cards_and_another_lays_them(window, table):
    screen = seated(window, table)
    click(screen, keys.monument("pharos"))
    assert selected(screen) == ["pharos-1"]
    click(screen, keys.monument("pharos"))
    assert len(mine(screen).monuments["pharos"]) == 4


def test_a_right_click_selects_a_whole_monument_and_esc_drops_it(window, table):
    screen = seated(window, table)
    right_click(screen, keys.card("petra-2"))
    click(screen, keys.card("petra-1"))
    assert selected(screen) == cards("petra", 2, 6)
    press(screen, "Esc")
    assert selected(screen) == []


def test_a_score_is_shown_before_it_is_taken_and_can_be_undone(window, table):
    screen = seated(window, table)
    select(screen, SHIPS)
    assert screen.spot(keys.action("score")).row.name == "Score +2"
    assert [screen.spot(keys.card(card)).row.fate for card in cards("pharos", 2, 5, 7)] == [
        "counts",
        "counts",
        "",
    ]
    click(screen, keys.action("score"))
    assert screen.spot("seat:0").row.total == 2
    click(screen, "undo")
    assert screen.spot("seat:0").row.total == 0
    assert set(SHIPS) <= set(mine(screen).hand)


def test_a_pair_buys_a_fourth_action_after_the_third(window, table):
    screen = seated(window, table)
    for key in (keys.DECK, keys.card("colosseum-2"), keys.DECK):
        click(screen, key)
    assert "fourth action" in screen.bottom_bar.words.text
    select(screen, SHIPS)
    click(screen, keys.action("extra_action"))
    assert screen.spot(keys.ACTIONS_LEFT).row.name == "1 action left"


def test_a_history_is_shown_with_everybodys_gain_before_it_is_written(window, table):
    screen = seated(window, table)
    click(screen, keys.action("history"))
    assert screen.match.game.state.histories == ()
    assert [screen.spot(keys.gain(seat)).row.total for seat in range(3)] == [2 + 9 + 12, 3, 3]
    assert screen.spot(keys.card("pyramids-4")).row.fate == "taken"
    assert screen.spot(keys.fame("pyramids")).row.promised == 1
    click(screen, keys.CONFIRM_HISTORY)
    assert "Pyramids 4, Mausoleum 1" in words_of(screen, keys.history(0))
    assert screen.spot(keys.fame("pyramids")).row.fame == 1
    assert screen.spot(keys.CONFIRM_HISTORY) is None


def test_a_history_without_pages_is_warned_of_before_it_is_written(window):
    screen = seated(window, Table(2))
    click(screen, keys.action("history"))
    assert "no pages" in screen.bottom_bar.words.text and screen.match.game.state.histories == ()
    assert text_faults(screen) == []
    click(screen, keys.CONFIRM_HISTORY)
    assert mine(screen).historians == 2
    assert screen.chronicle.rows[-1].name.endswith("spent a historian on a history without pages")


@pytest.mark.parametrize("leave", [lambda s: press(s, "Esc"), lambda s: click(s, f"{keys.PROPOSAL}:close")])
def test_a_proposed_history_can_be_withdrawn(window, table, leave):
    screen = seated(window, table)
    click(screen, keys.action("history"))
    leave(screen)
    assert screen.spot(keys.CONFIRM_HISTORY) is None
    assert screen.spot(keys.fame("pyramids")).row.promised == 0
    assert "draw a card" in screen.bottom_bar.words.text


def test_whatever_cannot_be_chosen_says_why(window, table):
    screen = seated(window, table)
    select(screen, cards("pyramids", 1, 2))
    click(screen, keys.action("build"))
    assert screen.bottom_bar.words.note == "The second builder of Pyramids needs at least 3 cards."
    for _ in range(4):
        click(screen, keys.DECK)
        offers = [spot.row.offer for spot in screen.spots() if spot.row.offer and not spot.can_choose]
        assert offers
        assert all(offer.reason for offer in offers)
    assert screen.bottom_bar.words.note == "You have no actions left."


def test_a_game_taken_up_in_the_middle_of_a_move_can_be_finished(window, table):
    table.game.on_event = None
    match = Match(table.game)
    for option in plan_move(match.game, "build", cards("petra", 2, 6)).choices[:2]:
        match.choose(option)
    screen = opened(window, match)
    assert selected(screen) == ["petra-6"]
    select(screen, ["petra-1"])
    click(screen, keys.action("build"))
    assert mine(screen).monuments["petra"] == ("petra-6", "petra-1")


@pytest.mark.parametrize(("options", "warned"), [((), True), (("no-historian-penalty",), False)])
def test_a_low_deck_warns_of_unused_historians_if_they_cost_anything(window, options, warned):
    table = Table(options=options)
    table.leave_in_deck(10)
    clock = seated(window, table).spot(keys.CLOCK).row
    assert clock.urgent == warned
    assert ("3 unused historians would cost you 36 points" in clock.name) == warned


def test_a_full_deck_warns_nobody_even_in_a_replay(window):
    screen = opened(window, match_of("human", "easy"))
    click(screen, "replay")
    assert not screen.spot(keys.CLOCK).row.urgent
    assert not screen.spot(keys.player(0)).row.at_risk


def test_a_click_on_a_seat_dims_the_monuments_that_it_has_not_built(window, table):
    screen = seated(window, table)
    click(screen, "seat:1")
    assert [id for id in table.game.rules.monuments if not screen.spot(keys.monument(id)).row.dimmed] == [
        "pyramids"
    ]


def test_a_hint_marks_the_cards_and_the_button_of_its_move(window, qtbot):
    table = Table()
    table.built(0, "pharos", 2, 5, 8)
    table.give(SHIPS)
    table.leave_in_deck(0)
    table.play("draw_face_up", ["colosseum-1"])
    table.play("draw_face_up", ["colosseum-3"])
    screen = seated(window, table)
    click(screen, "hint")
    qtbot.waitUntil(lambda: screen.session.hint is not None, timeout=60_000)
    marked = [spot.row.key for spot in screen.spots() if spot.marked]
    assert marked == [*map(keys.card, SHIPS), keys.action("score")]


def test_cards_fly_and_leave_nothing_behind(window, table):
    screen = seated(window, table)
    motion.set_pace(1)
    select(screen, cards("petra", 1, 6))
    click(screen, keys.action("build"))
    assert sum(isinstance(item, Ghost) for item in screen.overlay.walk()) == 2
    top = screen.match.game.state.deck[-1]
    click(screen, keys.DECK)
    drawn = screen.spot(keys.card(top))
    assert drawn.sceneBoundingRect().center().x() < drawn.stage_rect.left()
    motion.finish_all()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert not any(isinstance(item, Ghost) for item in (*screen.overlay.walk(), *screen.root.walk()))
