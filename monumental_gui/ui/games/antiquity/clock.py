"""The deck as the game's clock."""

from monumental_gui.games.antiquity import AntiquityGame, is_last_turn, is_over
from monumental_gui.ui.kit import tr, trn
from monumental_gui.ui.table.clock import Clock


def clock_of(game: AntiquityGame) -> Clock:
    if is_last_turn(game):
        return Clock(tr("Round {n}").format(n=game.state.round) if is_over(game) else tr("The last turn"))
    cards = len(game.state.deck)
    title = trn("Round {round} · {n} card in the deck", "Round {round} · {n} cards in the deck", cards)
    return Clock(title.format(n=cards, round=game.state.round))
