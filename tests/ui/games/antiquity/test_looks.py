"""Nothing clips, every card can be reached, and every row leads to its help."""

import subprocess
import sys
from importlib.resources import files

import pytest
from PySide6.QtCore import QRectF, QSizeF

from monumental_gui import starting
from monumental_gui.ui.games.antiquity import WINDOW, keys, looks
from monumental_gui.ui.kit import Spot, has_art, theme, to_pixmap
from monumental_gui.ui.kit.paint.text import recorded_texts
from monumental_gui.ui.kit.scene.audit import stage_texts, text_faults
from tests.games.antiquity.table import Table, antiquity, cards
from tests.ui.games.antiquity.playing import hoarded, match_of, opened, played, seated, select, selected
from tests.ui.hands import click, hover, point_of


def fullest():
    """Four players, two builders on nearly every monument, and the longest stack there can be."""
    table = Table(4)
    for place, monument in enumerate(table.game.rules.monuments):
        if monument == "petra":
            table.built(1, monument, *range(1, 10))
        elif monument != "colosseum":
            table.built(1 + place % 3, monument, *range(1, 7))
            table.built(1 + (place + 1) % 3, monument, 7, 8, 9)
    table.give(cards("colosseum", 4, 5, 7))
    return table


@pytest.mark.parametrize(("seats", "size"), [(2, (1366, 768)), (3, (3840, 2160)), (4, (1366, 720))])
def test_no_text_clips_late_in_a_game_or_at_its_end(window, seats, size):
    window.resize(*size)
    match = match_of(*["human"] * seats, names=["Wolfgang Maximilian Wunderlich"] * seats)
    screen = opened(window, played(match, lambda game: len(game.state.deck) < 4))
    assert text_faults(screen) == []
    assert text_faults(opened(window, played(match.branch(match.decisions)))) == []


@pytest.mark.parametrize("text_scale", [1.0, 1.5])
def test_no_text_clips_on_the_fullest_table_or_in_its_history(window, text_scale):
    screen = seated(window, fullest())
    window.preferences.change(text_scale=text_scale)
    try:
        hover(screen, keys.card("colosseum-4"))
        assert text_faults(screen) == []
        click(screen, keys.action("history"))
        assert text_faults(screen) == []
    finally:
        window.preferences.change(text_scale=1.0)


@pytest.mark.parametrize("laid", [2, 7])
def test_a_vacant_lane_is_worded_in_full_where_a_packs_monuments_narrow_the_sites(window, laid):
    table = Table(2)
    table.built(1, "petra", *range(1, laid + 1))
    screen = seated(window, table)
    site = screen.spot(keys.monument("petra"))
    site.set_place(QRectF(site.place.topLeft(), QSizeF(148, site.place.height())))
    assert site.row.vacancy in [text.text for text in stage_texts(screen) if not text.cut_short]
    assert [fault for fault in text_faults(screen) if site.row.vacancy in fault] == []


@pytest.mark.parametrize("count", [12, 30, 50])
def test_every_card_of_a_large_hand_is_in_order_and_within_reach(window, count):
    screen = opened(window, hoarded(match_of("human", "human"), count))
    state = screen.match.game.state
    hand = state.players[state.active].hand
    assert screen.table.hand.cards == list(hand)
    for card in hand:
        point_of(screen, keys.card(card))
        assert screen.table.hand.stage_rect.contains(screen.spot(keys.card(card)).stage_rect)
    select(screen, hand[::7])
    assert selected(screen) == list(hand[::7])
    assert text_faults(screen) == []


def test_a_cards_tip_leaves_the_rest_of_its_row_in_view(window):
    screen = opened(window, match_of("human", "human"))
    state = screen.match.game.state
    for key in (keys.DECK, *map(keys.card, state.face_up + state.players[0].hand)):
        hover(screen, key)
        assert screen.attention.tip.place.bottom() < screen.spot(key).stage_rect.top()


def test_every_row_leads_to_a_section_of_the_help_or_to_a_monument(window):
    table = fullest()
    screen = seated(window, table)
    click(screen, keys.action("history"))
    page = files("monumental_assets").joinpath("help", "antiquity.md").read_text("utf-8")
    known = {looks.rules_topic(line[3:]) for line in page.splitlines() if line.startswith("## ")}
    known |= {looks.monument_topic(id) for id in table.game.rules.monuments}
    spots = [item for item in screen.table.walk() if isinstance(item, Spot)]
    rows = [spot.row for spot in spots if spot.holder is not screen.table.log_view]
    assert [row.key for row in rows if row.topic not in known] == [f"{keys.PROPOSAL}:close"]


def test_every_monument_symbol_and_seat_has_its_art():
    game = antiquity(4)
    monuments = game.rules.monuments
    assert all(has_art(looks.picture(monument)) for monument in monuments.values())
    assert all(has_art(icon.glyph) for icon in looks.SYMBOL_ICONS.values())
    assert all(has_art(WINDOW.emblem(game, seat)[0]) for seat in range(4))
    assert (
        min(theme.contrast(looks.tint(each), theme.WHITE) for each in monuments.values())
        >= theme.MIN_CONTRAST
    )


def test_the_set_up_shows_every_monument():
    game, content = antiquity(), starting.content_of("antiquity")
    with recorded_texts() as texts:
        to_pixmap(
            QSizeF(640, 420), 1, lambda painter, box: WINDOW.draw_preview(painter, box, game.setup, content)
        )
    assert [text.text for text in texts] == [monument.name for monument in game.rules.monuments.values()]


def test_the_title_screen_can_have_the_entry_without_loading_the_rules():
    code = "import sys, monumental_gui.ui.games.antiquity; sys.exit('monumental_gui.games' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
