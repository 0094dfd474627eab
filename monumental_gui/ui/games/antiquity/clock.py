"""The deck as the game's clock."""

from monumental_gui.engine.words import Text, message, plural
from monumental_gui.games.antiquity import AntiquityGame, is_closing, is_over
from monumental_gui.ui.games.antiquity import looks
from monumental_gui.ui.kit import Tip
from monumental_gui.ui.table.clock import Clock, Span

_KEY = "deck-clock"


def clock_of(game: AntiquityGame) -> Clock:
    numbers = game.rules.numbers
    dealt = numbers.starting_hand * len(game.state.players) + numbers.face_up
    name = message("The deck")
    ending = message("The game ends with the turn in which the face-up cards cannot be refilled.")
    return Clock(
        _KEY,
        name,
        round=game.state.round,
        time_left=_time_left(game),
        closing=is_closing(game),
        spans=(Span(name, name, len(game.state.deck), len(game.rules.cards) - dealt, current=True),),
        tip=Tip(name, (ending,)),
        topic=looks.rules_topic("The end of the game"),
    )


def _time_left(game: AntiquityGame) -> Text:
    if is_over(game):
        return message("the game is over")
    if is_closing(game):
        return message("the last turn")
    return plural("{n} card left", "{n} cards left", len(game.state.deck))
