"""Whole moves: from an action and selected cards to the options that play it, or to a reason why not."""

from collections.abc import Collection

from msgspec import Struct

from monumental_gui.engine import Option
from monumental_gui.engine.words import Message, Text, message, plural
from monumental_gui.games.antiquity.actions.building import (
    LayMonumentCards,
    laying_action,
    laying_option,
    why_not_lay,
)
from monumental_gui.games.antiquity.actions.drawing import drawing_options, why_not_draw
from monumental_gui.games.antiquity.actions.historians import why_not_write_history
from monumental_gui.games.antiquity.actions.picking import PickFromHand
from monumental_gui.games.antiquity.actions.symbols import DiscardSymbolPair, why_not_discard
from monumental_gui.games.antiquity.actions.timing import why_not_buy_action, why_not_spend_action
from monumental_gui.games.antiquity.model.cards import CardId
from monumental_gui.games.antiquity.model.options import (
    Action,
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

FIRST_CHOICES: dict[Action, type[Option]] = {
    "draw_face_up": DrawFaceUp,
    "draw_from_deck": DrawFromDeck,
    "build": FoundMonument,
    "extend": ExtendMonument,
    "score": ScoreSymbol,
    "extra_action": BuyExtraAction,
    "history": WriteHistory,
    "end_turn": EndArchitectTurn,
}
UNFINISHED = message("Finish the move that you have begun.")


class PlannedMove(Struct, frozen=True):
    """Either the options to choose one after another, or no options and the reason."""

    choices: tuple[Option, ...] = ()
    why_not: Message | None = None


def move_begun(game: Antiquity) -> tuple[Action, tuple[CardId, ...]] | None:
    """The action and the cards picked so far, if the game stands in the middle of a split move."""
    match game.decision and game.decision.question:
        case LayMonumentCards(seat, picked, monument):
            return laying_action(game, seat, monument), picked
        case DiscardSymbolPair(picked=picked, purpose=purpose):
            return purpose, picked
    return None


def why_not(game: Antiquity, action: Action) -> Message | None:
    """Why the deciding seat cannot take the action with any cards, or None. It speaks of that seat's hand."""
    reason = _why_not_now(game, action)
    if reason or game.decision is None or move_begun(game):
        return reason
    offered = any(isinstance(option, FIRST_CHOICES[action]) for option in game.decision.options)
    return None if offered else _why_not_offered(game, action)


def plan_move(game: Antiquity, action: Action, cards: Collection[CardId] = ()) -> PlannedMove:
    """The deciding seat's move with those cards, in any order; if it is begun, what is left of it."""
    if reason := _why_not_now(game, action):
        return PlannedMove(why_not=reason)
    selected = set(cards)
    if action in ("build", "extend", "score", "extra_action"):
        if not selected <= set(game.state.players[game.state.active].hand):
            return PlannedMove(why_not=message("Select cards from your own hand."))
        plan = _laying if action in ("build", "extend") else _discarding
        return _remainder(game, plan(game, action, selected))
    if reason := why_not(game, action):
        return PlannedMove(why_not=reason)
    if action != "draw_face_up":
        return PlannedMove((FIRST_CHOICES[action](),))
    if len(selected) != 1 or DrawFaceUp(*selected) not in drawing_options(game):
        return PlannedMove(why_not=message("Choose one of the face-up cards."))
    return PlannedMove((DrawFaceUp(*selected),))


def _laying(game: Antiquity, action: Action, selected: set[CardId]) -> PlannedMove:
    seat = game.state.active
    monuments = {game.rules.cards[card].monument for card in selected}
    if len(monuments) != 1:
        return PlannedMove(why_not=message("Select cards of one monument."))
    (monument,) = monuments
    if action != laying_action(game, seat, monument):
        return PlannedMove(why_not=_why_wrong_action(action, game.rules.monuments[monument].title))
    if reason := why_not_lay(game, seat, monument, len(selected)):
        return PlannedMove(why_not=reason)
    picks = map(LayCard, game.rules.highest_first(selected))
    return PlannedMove((laying_option(game, seat, monument), *picks, StopLaying()))


def _why_wrong_action(action: Action, title: Text) -> Message:
    if action == "extend":
        return message("You have not built {monument}.", monument=title)
    return message("You have already built {monument}: extend it instead.", monument=title)


def _discarding(game: Antiquity, action: Action, selected: set[CardId]) -> PlannedMove:
    pair = game.rules.in_order(selected)
    if reason := why_not_discard(game, pair):
        return PlannedMove(why_not=reason)
    symbol = game.rules.cards[pair[0]].symbol
    first = ScoreSymbol(symbol) if action == "score" else BuyExtraAction(symbol)
    return PlannedMove((first, *map(DiscardFromHand, pair)))


def _remainder(game: Antiquity, move: PlannedMove) -> PlannedMove:
    """Drops the choices that have been made, which must be how the move begins."""
    question = game.decision and game.decision.question
    if move.why_not or not isinstance(question, PickFromHand):
        return move
    made = 1 + len(question.picked)
    picks = [choice.card for choice in move.choices[:made] if isinstance(choice, LayCard | DiscardFromHand)]
    rest = move.choices[made:]
    if tuple(picks) == question.picked and rest[0] in question.options(game):
        return PlannedMove(rest)
    return PlannedMove(why_not=UNFINISHED)


def _why_not_now(game: Antiquity, action: Action) -> Message | None:
    """Reasons that hold whatever cards the seat has."""
    if game.decision is None:
        return message("The game is over.")
    if begun := move_begun(game):
        return None if begun[0] == action else UNFINISHED
    match action:
        case "end_turn":
            return None
        case "history":
            return why_not_write_history(game, game.state.active)
        case "extra_action":
            return why_not_buy_action(game)
        case "draw_face_up" | "draw_from_deck":
            return why_not_spend_action(game) or why_not_draw(game, game.state.active)
    return why_not_spend_action(game)


def _why_not_offered(game: Antiquity, action: Action) -> Message:
    """Only words: the options have already decided."""
    numbers = game.rules.numbers
    match action:
        case "draw_face_up":
            return message("No face-up card is left.")
        case "draw_from_deck":
            return message("The deck is empty.")
        case "build":
            return plural(
                "You need {n} card of a monument that nobody has built, "
                "or {second} of one that a single opponent has.",
                "You need {n} cards of a monument that nobody has built, "
                "or {second} of one that a single opponent has.",
                numbers.first_builder,
                second=numbers.second_builder,
            )
        case "extend":
            return message("You hold no card of a monument that you have built.")
        case "score" | "extra_action":
            return plural(
                "You need {n} card with the same symbol.",
                "You need {n} cards with the same symbol.",
                numbers.discards,
            )
    return plural(
        "You still have {n} action to take.", "You still have {n} actions to take.", game.state.actions_left
    )
