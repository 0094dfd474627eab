"""What a player would be sorry to have forgotten when the turn ends."""

from monumental_gui.games.monumental.actions.card_use import UseEffect
from monumental_gui.games.monumental.actions.city import ScientificProgress
from monumental_gui.games.monumental.actions.conquest import Conquer
from monumental_gui.games.monumental.actions.display import Acquire
from monumental_gui.games.monumental.actions.explorers import Collect
from monumental_gui.games.monumental.actions.policies import DevelopPolicy
from monumental_gui.games.monumental.actions.wonders import CompleteWonder, StartWonder
from monumental_gui.games.monumental.core.actions import Action
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.effects.gaining import Swap
from monumental_gui.games.monumental.model.resources import split
from monumental_gui.ui.kit import tr


def left_undone(game: Monumental) -> str:
    """Only what is free, or paid with what would vanish anyway: saving Gold is no oversight."""
    if game.decision is None:
        return ""
    seat = game.decision.seat
    for action in game.decision.options:
        if not isinstance(action, Action):
            continue
        reminder = _reminder(game, action) or str(action.reminder(game, seat))
        if reminder and _costs_nothing(game, seat, action):
            return reminder
    return ""


def _costs_nothing(game: Monumental, seat: int, action: Action) -> bool:
    paid = split(game.state.players[seat].stock, action.price(game, seat)) or {}
    last_turn = game.state.round == game.state.last_round
    return (
        last_turn
        or isinstance(action, DevelopPolicy)
        or all(resource in game.rules.fleeting for resource in paid)
    )


def _reminder(game: Monumental, action: Action) -> str:
    rules = game.rules
    # In the last turn only what scores is worth a word.
    lasts = game.state.round != game.state.last_round
    match action:
        case DevelopPolicy():
            return tr("You could still develop a Policy.")
        case CompleteWonder():
            return tr("You could still complete your Wonder.")
        case Conquer(tile=tile):
            return tr("You could still conquer {tile}.").format(tile=rules.board.tiles[tile].title)
        case Acquire(card=card) if lasts or card in rules.knowledge:
            return tr("You could still acquire {card}.").format(card=rules.cards[card].title)
        case StartWonder(card=card) if lasts:
            return tr("You could still start {card}.").format(card=rules.cards[card].title)
        case Collect() if lasts:
            return tr("You could still collect with an Explorer.")
        case ScientificProgress() if lasts:
            return tr("You could still make scientific progress.")
        case UseEffect(source=source) if lasts:
            first = rules.sources[source].use[0]
            if not (first.is_price or isinstance(first, Swap)):
                return tr("You could still use {card}.").format(card=rules.sources[source].title)
    return ""
