"""The table under the duel, our house rule."""

from monumental_gui.ui.games.antiquity import keys
from monumental_gui.ui.kit.scene.audit import text_faults
from tests.games.antiquity.table import Table, cards
from tests.ui.games.antiquity.playing import seated, select, words_of
from tests.ui.hands import click


def test_a_full_hand_is_told_why_it_cannot_draw(window):
    table = Table(options=["duel"])
    limit = table.game.rules.hand_limit
    table.give(cards("petra", *range(1, limit)))
    screen = seated(window, table)
    assert f"a hand holds {limit} cards" in words_of(screen, keys.DECK)
    click(screen, keys.DECK)
    click(screen, keys.DECK)
    assert len(screen.match.game.state.players[0].hand) == limit
    assert "Your hand is full" in words_of(screen, keys.DECK)
    assert "Your hand is full" in words_of(screen, keys.card("colosseum-1"))
    assert "your hand is full" in screen.bottom_bar.words.text
    assert not text_faults(screen)


def test_the_ships_say_that_they_pay_once_and_then_that_they_have_paid(window):
    table = Table(options=["duel"])
    table.built(0, "acropolis", 3, 6, 9)
    table.give(cards("petra", 3, 6))
    screen = seated(window, table)
    assert "pays only once" in words_of(screen, keys.symbol("ship"))
    select(screen, cards("petra", 3, 6))
    assert "each symbol pays you only once" in words_of(screen, keys.action("score"))
    click(screen, keys.action("score"))
    assert "brings you 0 points" in words_of(screen, keys.symbol("ship"))
    assert "has paid you already" in words_of(screen, keys.symbol("ship"))
