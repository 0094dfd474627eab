"""Opens games of Monuments in the window, and plays moves as a person would."""

from monumental_gui import Match, new_game
from monumental_gui.games.antiquity import plan_move
from monumental_gui.games.antiquity.model.options import EndArchitectTurn
from monumental_gui.rivals import advise
from monumental_gui.ui.games.antiquity import keys
from monumental_gui.ui.games.antiquity.actions import keys_of
from monumental_gui.ui.kit.scene.tips import describe
from tests.ui.hands import click, press


def match_of(*seats, seed=1, **more):
    return Match(new_game(seats, seed, game="antiquity", **more))


def played(match, until=lambda game: False):
    """The match, moved on by the easy rival for every seat."""
    while match.game.decision and not until(match.game):
        for option in advise(match.game, "easy").choices:
            match.choose(option)
    return match


def hoarded(match, cards):
    """The match once the deciding seat has drawn its way to so many cards."""
    while len(match.game.state.players[match.game.state.active].hand) < cards:
        match.choose(
            *plan_move(match.game, "draw_from_deck").choices or plan_move(match.game, "end_turn").choices
        )
    return match


def opened(window, match):
    window.play(match)
    screen = window.table_screen
    if screen.session.curtained:
        press(screen, "Return")
    return screen


def seated(window, table):
    """The window at a moment arranged with `tests.games.antiquity.table.Table`."""
    table.game.on_event = None
    return opened(window, Match(table.game))


def select(screen, cards):
    for card in cards:
        click(screen, keys.card(card))


def gestures(game):
    """The spots to activate, in order, for the easy rival's next move."""
    choices = advise(game, "easy").choices
    return ["end-turn"] if choices == (EndArchitectTurn(),) else keys_of(choices)


def words_of(screen, key):
    """All that a spot says: its name, its tip, and its verb or its reason."""
    spot = screen.spot(key)
    return f"{spot.row.name}\n{describe(spot.tip(), spot.row.offer)}"


def selected(screen):
    return [spot.row.face.card for spot in screen.spots() if getattr(spot.row, "selected", False)]
