"""Whole moves: from an action and selected cards to the options that play it, or to a reason why not."""

from collections.abc import Collection
from typing import Literal

from msgspec import Struct

from monumental_gui.engine import Option
from monumental_gui.engine.wording import counted
from monumental_gui.games.antiquity.actions.building import LayMonumentCards, cards_to_join
from monumental_gui.games.antiquity.actions.picking import PickFromHand
from monumental_gui.games.antiquity.actions.symbols import DiscardSymbolPair, may_buy_action
from monumental_gui.games.antiquity.model.cards import CardId
from monumental_gui.games.antiquity.model.options import (
    BuyExtraAction,
    DiscardFromHand,
    DrawFaceUp,
    DrawFromDeck,
    EndArchitectTurn,
    ExtendMonument,
    FoundMonument,
    LayCard,
    ScoreSymbol,
    StopLaying,
    WriteHistory,
)
from monumental_gui.games.antiquity.model.state import Antiquity

Action = Literal[
    "draw_face_up", "draw_from_deck", "build", "extend", "score", "extra_action", "history", "end_turn"
]

_FIRST_CHOICES: dict[Action, type[Option]] = {
    "draw_face_up": DrawFaceUp,
    "draw_from_deck": DrawFromDeck,
    "build": FoundMonument,
    "extend": ExtendMonument,
    "score": ScoreSymbol,
    "extra_action": BuyExtraAction,
    "history": WriteHistory,
    "end_turn": EndArchitectTurn,
}
_UNFINISHED = "Finish the move that you have begun."


class Move(Struct, frozen=True):
    """Either the options to choose one after another, or no options and a refusal."""

    choices: tuple[Option, ...] = ()
    refusal: str = ""


def move_begun(game: Antiquity) -> tuple[Action, tuple[CardId, ...]] | None:
    """The action and the cards picked so far, if the game stands in the middle of a split move."""
    match game.decision and game.decision.question:
        case LayMonumentCards(seat, picked, monument):
            return "extend" if monument in game.state.players[seat].monuments else "build", picked
        case DiscardSymbolPair(picked=picked, purpose=purpose):
            return purpose, picked
    return None


def why_not(game: Antiquity, action: Action) -> str | None:
    """Why the deciding seat cannot take the action with any cards, or None. It speaks of that seat's hand."""
    refusal = _not_now(game, action)
    if refusal or game.decision is None or move_begun(game):
        return refusal
    offered = any(isinstance(option, _FIRST_CHOICES[action]) for option in game.decision.options)
    return None if offered else _not_with_these_cards(game, action)


def plan_move(game: Antiquity, action: Action, cards: Collection[CardId] = ()) -> Move:
    """The deciding seat's move with those cards, in any order; if it is begun, what is left of it."""
    if refusal := _not_now(game, action):
        return Move(refusal=refusal)
    selected = set(cards)
    if action in ("build", "extend", "score", "extra_action"):
        if not selected <= set(game.state.players[game.state.active].hand):
            return Move(refusal="Select cards from your own hand.")
        lays = action in ("build", "extend")
        return _remainder(game, (_laying if lays else _discarding)(game, action, selected))
    if refusal := why_not(game, action):
        return Move(refusal=refusal)
    if action != "draw_face_up":
        return Move((_FIRST_CHOICES[action](),))
    if len(selected) != 1 or not selected <= set(game.state.face_up):
        return Move(refusal="Choose one of the face-up cards.")
    return Move((DrawFaceUp(*selected),))


def _laying(game: Antiquity, action: Action, selected: set[CardId]) -> Move:
    monuments = {game.rules.cards[card].monument for card in selected}
    if len(monuments) != 1:
        return Move(refusal="Select cards of one monument.")
    (monument,) = monuments
    name = game.rules.monuments[monument].name
    built = monument in game.state.players[game.state.active].monuments
    laying = (*map(LayCard, game.rules.highest_first(selected)), StopLaying())
    if action == "extend":
        return Move((ExtendMonument(monument), *laying)) if built else Move((), f"You have not built {name}.")
    if built:
        return Move(refusal=f"You have already built {name}: extend it instead.")
    if (fewest := cards_to_join(game, monument)) is None:
        return Move(refusal=f"There are already two builders of {name}.")
    if len(selected) < fewest:
        which = "second" if any(monument in player.monuments for player in game.state.players) else "first"
        return Move(refusal=f"The {which} builder of {name} needs at least {counted(fewest, 'card')}.")
    return Move((FoundMonument(monument), *laying))


def _discarding(game: Antiquity, action: Action, selected: set[CardId]) -> Move:
    symbols, needed = {game.rules.cards[card].symbol for card in selected}, game.rules.numbers.discards
    if len(selected) != needed or len(symbols) != 1:
        return Move(refusal=f"Select exactly {counted(needed, 'card')} with the same symbol.")
    first = ScoreSymbol(*symbols) if action == "score" else BuyExtraAction(*symbols)
    return Move((first, *map(DiscardFromHand, game.rules.in_order(selected))))


def _remainder(game: Antiquity, move: Move) -> Move:
    """Drops the choices that have been made, which must be how the move begins."""
    question = game.decision and game.decision.question
    if move.refusal or not isinstance(question, PickFromHand):
        return move
    made = 1 + len(question.picked)
    picks = [choice.card for choice in move.choices[:made] if isinstance(choice, LayCard | DiscardFromHand)]
    rest = move.choices[made:]
    if tuple(picks) == question.picked and rest[0] in question.options(game):
        return Move(rest)
    return Move(refusal=_UNFINISHED)


def _not_now(game: Antiquity, action: Action) -> str | None:
    """Reasons that lie in how far the turn has come."""
    state = game.state
    if game.decision is None:
        return "The game is over."
    if begun := move_begun(game):
        return None if begun[0] == action else _UNFINISHED
    if action == "end_turn":
        return None
    if state.turn == "historian":
        return "A history takes the whole turn."
    if action == "history":
        return None if state.turn == "open" else "A history takes a whole turn, and this one has begun."
    if action == "extra_action":
        return None if may_buy_action(game) else "You cannot buy another action this turn."
    return None if state.actions_left else "You have no actions left."


def _not_with_these_cards(game: Antiquity, action: Action) -> str:
    state, numbers = game.state, game.rules.numbers
    match action:
        case "draw_face_up":
            return "No face-up card is left."
        case "draw_from_deck":
            return "The deck is empty."
        case "build":
            return (
                f"You need {counted(numbers.first_builder, 'card')} of a monument that nobody has built, "
                f"or {numbers.second_builder} of one that a single opponent has."
            )
        case "extend":
            return "You hold no card of a monument that you have built."
        case "score" | "extra_action":
            return f"You need {counted(numbers.discards, 'card')} with the same symbol."
        case "history" if state.players[state.active].historians and numbers.fewest_pages > 1:
            return f"A history needs {numbers.fewest_pages} pages, and there are fewer to take."
        case "history" if state.players[state.active].historians:
            return f"No opponent has a monument of at least {numbers.disrepair + 1} cards."
        case "history":
            return "You have no historian left."
        case "end_turn":
            return f"You still have {counted(state.actions_left, 'action')} to take."
