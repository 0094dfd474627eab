"""Whole moves, each with its line for the Hint button."""

from typing import NamedTuple

from monumental_gui.engine.wording import counted
from monumental_gui.games.antiquity import Action, AntiquityGame, CardId, HistoryPreview, Symbol
from monumental_gui.games.antiquity.actions.symbols import symbol_points


class Idea(NamedTuple):
    action: Action
    cards: tuple[CardId, ...]
    why: str


DRAW_BLIND = Idea("draw_from_deck", (), "Draw from the deck: no face-up card promises more.")
END_TURN = Idea("end_turn", (), "End the turn: nothing more is worth doing.")


def take(game: AntiquityGame, card: CardId, because: str) -> Idea:
    face = game.rules.cards[card]
    name = game.rules.monuments[face.monument].name
    return Idea("draw_face_up", (card,), f"Take {name} {face.number}: {because}.")


def lay(game: AntiquityGame, cards: tuple[CardId, ...], because: str) -> Idea:
    monument = game.rules.cards[cards[0]].monument
    action: Action = "extend" if monument in game.state.players[game.state.active].monuments else "build"
    name = game.rules.monuments[monument].name
    return Idea(action, cards, f"{action.title()} {name} with {counted(len(cards), 'card')}: {because}.")


def score(game: AntiquityGame, symbol: Symbol, pair: tuple[CardId, ...]) -> Idea:
    points = symbol_points(game, game.state.active, symbol)
    return Idea("score", pair, f"Score your {symbol}s for {counted(points, 'point')}.")


def buy_action(symbol: Symbol, pair: tuple[CardId, ...]) -> Idea:
    return Idea("extra_action", pair, f"Buy another action with {symbol}s: time is worth more than they are.")


def write(preview: HistoryPreview, because: str) -> Idea:
    return Idea("history", (), f"Write a history of {counted(len(preview.pages), 'page')}: {because}.")
