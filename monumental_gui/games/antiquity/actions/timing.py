"""What a turn still has room for, whatever cards the player holds."""

from monumental_gui.engine.words import Message, message
from monumental_gui.games.antiquity.model.state import Antiquity

_HISTORIAN_TURN = message("A history takes the whole turn.")
_TURN_BEGUN = message("A history takes a whole turn, and this one has begun.")
_NONE_LEFT = message("You have no actions left.")
_NONE_TO_BUY = message("You cannot buy another action this turn.")


def actions_this_turn(game: Antiquity) -> int:
    """Spent or not."""
    return game.rules.numbers.actions + game.state.actions_bought


def actions_to_buy(game: Antiquity) -> int:
    if game.state.turn == "historian":
        return 0
    return game.rules.numbers.extra_actions - game.state.actions_bought


def why_not_spend_action(game: Antiquity) -> Message | None:
    if game.state.actions_left:
        return None
    return _HISTORIAN_TURN if game.state.turn == "historian" else _NONE_LEFT


def why_not_buy_action(game: Antiquity) -> Message | None:
    if actions_to_buy(game) > 0:
        return None
    return _HISTORIAN_TURN if game.state.turn == "historian" else _NONE_TO_BUY


def why_not_historian_turn(game: Antiquity) -> Message | None:
    if game.state.turn == "open":
        return None
    return _HISTORIAN_TURN if game.state.turn == "historian" else _TURN_BEGUN
