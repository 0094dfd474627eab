"""Hunts for hands that show where they must not."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

from monumental_gui import Match
from monumental_gui.ui.games.antiquity import keys
from monumental_gui.ui.kit import Layer
from monumental_gui.ui.kit.paint.text import recorded_texts
from monumental_gui.ui.kit.scene.audit import stage_texts
from tests.ui.games.antiquity.playing import gestures, match_of, opened, played
from tests.ui.hands import click, hover, press

ROLES = (Qt.ItemDataRole.AccessibleTextRole, Qt.ItemDataRole.ToolTipRole)


def everything(screen):
    """Every row, hidden ones too, with every tip, log line, accessible text and painted word."""
    models = [item.model for item in screen.root.walk(hidden=True) if isinstance(item, Layer)]
    found = [screen.accessibleName(), screen.accessibleDescription(), *map(str, screen.bottom_bar.words)]
    for model in (*models, screen.chronicle):
        for at, row in enumerate(model.rows):
            # Without the functions in offers, whose reprs hold addresses.
            found += [re.sub(r"0x\w+", "", repr(row)), *(model.data(model.index(at), role) for role in ROLES)]
    return "\n".join([*found, *(text.text for text in stage_texts(screen))])


def named(screen, game, cards):
    text = everything(screen)
    titles = {card: game.rules.card_title(card) for card in cards}
    return {
        card for card, title in titles.items() if card in text or str(title) in text or repr(title) in text
    }


def assert_shows_only(screen, seat, game=None):
    """That seat's hand, or none at all, and nothing that is in the deck."""
    game = game or screen.match.game
    own = set() if seat is None else set(game.state.players[seat].hand)
    unseen = {card for player in game.state.players for card in player.hand if card not in player.shown}
    assert named(screen, game, unseen | set(game.state.deck)) == own & unseen
    assert set(screen.table.hand.cards) == own


def under_way(*seats):
    return played(match_of(*seats), lambda game: game.state.round == 4)


def finish_turn(screen):
    active = screen.match.game.state.active
    while screen.match.game.state.active == active:
        for key in gestures(screen.match.game):
            click(screen, key)


def test_each_player_sees_one_hand_and_the_curtain_shows_none(window):
    screen = opened(window, under_way("human", "human", "human"))
    for seat in range(3):
        click(screen, f"seat:{(seat + 1) % 3}")
        assert_shows_only(screen, seat)
        finish_turn(screen)
        assert screen.curtain.isVisible()
        assert not screen.table.isVisible()
        assert_shows_only(screen, None)
        press(screen, "Return")


def test_a_loaded_game_begins_behind_the_curtain(window, tmp_path):
    match = match_of("human", "human")
    match.save(tmp_path / "game")
    window.play(Match.load(tmp_path / "game"))
    assert window.table_screen.curtain.isVisible()
    assert_shows_only(window.table_screen, None)


def test_a_tip_and_a_selection_do_not_outlast_the_turn(window):
    match = played(match_of("human", "human"), lambda game: game.state.actions_left == 0)
    screen = opened(window, match)
    card = next(
        card for card in match.game.state.players[0].hand if card not in match.game.state.players[0].shown
    )
    click(screen, keys.card(card))
    hover(screen, keys.card(card))
    screen.gestures.end_turn()
    press(screen, "Shift")
    assert_shows_only(screen, None)
    press(screen, "Return")
    assert_shows_only(screen, 1)


@pytest.mark.parametrize(("seats", "viewer"), [(("human", "easy"), 0), (("human", "easy", "human"), None)])
def test_a_rivals_turn_shows_no_hand_but_a_lone_players(window, qtbot, seats, viewer):
    window.preferences.change(pace="step")
    screen = opened(window, under_way(*seats))
    finish_turn(screen)
    while screen.session.person is None:
        qtbot.waitUntil(
            lambda: screen.session.playing_back or screen.session.person is not None, timeout=60_000
        )
        assert_shows_only(screen, viewer, screen.session.view().game)
        screen.session.playback.step()


@pytest.mark.parametrize(("seats", "viewer"), [(("human", "easy"), 0), (("human", "human"), None)])
def test_the_replay_of_an_unfinished_game_shows_no_other_hand(window, seats, viewer):
    match = played(match_of(*seats), lambda game: game.state.round == 2)
    screen = opened(window, match)
    click(screen, "replay")
    for decision in range(match.decisions + 1):
        assert_shows_only(screen, viewer, match.at(decision))
        click(screen, "step-on")


def test_the_charts_are_the_same_whatever_the_others_hold_and_name_no_card(window):
    match = under_way("human", "human")
    screen, seen = opened(window, match), []
    for _ in range(2):
        click(screen, "charts")
        charts = window.overlays.charts
        with recorded_texts() as painted:
            seen.append(charts.grab().toImage())
        words = [text.text for text in painted] + [label.text() for label in charts.findChildren(QLabel)]
        words += (f"{part.accessibleDescription()} {part.toolTip()}" for part in charts.findChildren(QWidget))
        titles = {str(match.game.rules.card_title(card)) for card in match.game.rules.cards}
        assert "Score actions" in words and not [title for title in titles if title in " ".join(words)]
        window.overlays.leave()
        match.game.reshuffle_unseen(0)
    assert seen[0] == seen[1]


def test_the_table_and_its_hint_are_the_same_whatever_the_others_hold(window, qtbot):
    real = played(
        match_of("human", "easy"), lambda game: len(game.state.deck) < 8 and not game.state.active
    ).game
    other = real.imagined(0, seed=5)
    other.state.dice = real.state.dice.clone()
    assert other.state.deck != real.state.deck
    assert other.state.players[1].hand != real.state.players[1].hand
    seen = []
    for game in (real, other):
        screen = opened(window, Match(game.clone()))
        click(screen, "hint")
        qtbot.waitUntil(lambda screen=screen: screen.session.hint is not None, timeout=60_000)
        assert_shows_only(screen, 0)
        seen.append((everything(screen), screen.grab().toImage()))
    assert seen[0] == seen[1]
