"""Whole moves, each with its line for the Hint button."""

from typing import Literal, NamedTuple

from monumental_gui.engine.words import Message, Text, message, message_in, plural
from monumental_gui.games.antiquity import (
    SYMBOL_NAMES,
    Action,
    AntiquityGame,
    CardId,
    HistoryPreview,
    Symbol,
    laying_action,
)
from monumental_gui.games.antiquity.actions.symbols import symbol_points


class Idea(NamedTuple):
    action: Action
    cards: tuple[CardId, ...]
    why: Message


DRAW_BLIND = Idea("draw_from_deck", (), message("Draw from the deck: no face-up card promises more."))
END_TURN = Idea("end_turn", (), message("End the turn: nothing more is worth doing."))

SYMBOLS_IN_PLURAL: dict[Symbol, Message] = {
    "ship": message_in("symbol", "ships"),
    "scroll": message_in("symbol", "scrolls"),
    "helmet": message_in("symbol", "helmets"),
}

WhyTake = Literal["scores_well", "can_be_laid", "deck_empty", "adds_most", "ends_game"]
WhyLay = Literal["scores", "time_is_short", "ready_for_fame", "hand_full"]
WhyWrite = Literal["deck_low", "long", "last_chance", "good_enough"]


def take(game: AntiquityGame, card: CardId, because: WhyTake) -> Idea:
    title = game.rules.card_title(card)
    symbol = game.rules.cards[card].symbol
    match because:
        case "scores_well":
            symbols = SYMBOLS_IN_PLURAL[symbol]
            why = message("Take {card}: your {symbols} score well.", card=title, symbols=symbols)
        case "can_be_laid":
            why = message("Take {card}: you can lay it down.", card=title)
        case "deck_empty":
            why = message("Take {card}: the deck is empty.", card=title)
        case "adds_most":
            why = message(
                "Take {card}: this {symbol} adds the most to what you hold.",
                card=title,
                symbol=SYMBOL_NAMES[symbol],
            )
        case "ends_game":
            why = message("Take {card}: you lead, and can end the game this turn.", card=title)
    return Idea("draw_face_up", (card,), why)


def lay(game: AntiquityGame, cards: tuple[CardId, ...], because: WhyLay) -> Idea:
    monument = game.rules.monuments[game.rules.cards[cards[0]].monument]
    action = laying_action(game, game.state.active, monument.id)
    explain = _why_build if action == "build" else _why_extend
    return Idea(action, cards, explain(monument.title, len(cards), because))


def _why_build(title: Text, count: int, because: WhyLay) -> Message:
    match because:
        case "scores":
            return plural(
                "Build {monument} with {n} card: cards on the table score.",
                "Build {monument} with {n} cards: cards on the table score.",
                count,
                monument=title,
            )
        case "time_is_short":
            return plural(
                "Build {monument} with {n} card: cards must be on the table before they count.",
                "Build {monument} with {n} cards: cards must be on the table before they count.",
                count,
                monument=title,
            )
        case "ready_for_fame":
            return plural(
                "Build {monument} with {n} card: it adds symbols, and stands ready for fame.",
                "Build {monument} with {n} cards: it adds symbols, and stands ready for fame.",
                count,
                monument=title,
            )
        case "hand_full":
            return plural(
                "Build {monument} with {n} card: your hand is full, and this makes room.",
                "Build {monument} with {n} cards: your hand is full, and this makes room.",
                count,
                monument=title,
            )


def _why_extend(title: Text, count: int, because: WhyLay) -> Message:
    match because:
        case "scores":
            return plural(
                "Extend {monument} with {n} card: cards on the table score.",
                "Extend {monument} with {n} cards: cards on the table score.",
                count,
                monument=title,
            )
        case "time_is_short":
            return plural(
                "Extend {monument} with {n} card: cards must be on the table before they count.",
                "Extend {monument} with {n} cards: cards must be on the table before they count.",
                count,
                monument=title,
            )
        case "ready_for_fame":
            return plural(
                "Extend {monument} with {n} card: it adds symbols, and stands ready for fame.",
                "Extend {monument} with {n} cards: it adds symbols, and stands ready for fame.",
                count,
                monument=title,
            )
        case "hand_full":
            return plural(
                "Extend {monument} with {n} card: your hand is full, and this makes room.",
                "Extend {monument} with {n} cards: your hand is full, and this makes room.",
                count,
                monument=title,
            )


def score(game: AntiquityGame, symbol: Symbol, pair: tuple[CardId, ...]) -> Idea:
    why = plural(
        "Score your {symbols} for {n} point.",
        "Score your {symbols} for {n} points.",
        symbol_points(game, game.state.active, symbol),
        symbols=SYMBOLS_IN_PLURAL[symbol],
    )
    return Idea("score", pair, why)


def buy_action(symbol: Symbol, pair: tuple[CardId, ...]) -> Idea:
    symbols = SYMBOLS_IN_PLURAL[symbol]
    why = message("Buy another action with {symbols}: time is worth more than they are.", symbols=symbols)
    return Idea("extra_action", pair, why)


def shed(action: Action, symbol: Symbol, pair: tuple[CardId, ...]) -> Idea:
    symbols = SYMBOLS_IN_PLURAL[symbol]
    if action == "extra_action":
        why = message("Buy another action with {symbols}: your hand is full.", symbols=symbols)
    else:
        why = message("Score {symbols} for nothing: your hand is full, and this makes room.", symbols=symbols)
    return Idea(action, pair, why)


def write(preview: HistoryPreview, because: WhyWrite) -> Idea:
    pages = len(preview.pages)
    match because:
        case "deck_low":
            why = plural(
                "Write a history of {n} page: the deck is running out.",
                "Write a history of {n} pages: the deck is running out.",
                pages,
            )
        case "long":
            why = plural(
                "Write a history of {n} page: that is a long one.",
                "Write a history of {n} pages: that is a long one.",
                pages,
            )
        case "last_chance":
            why = plural(
                "Write a history of {n} page: there may be no later chance.",
                "Write a history of {n} pages: there may be no later chance.",
                pages,
            )
        case "good_enough":
            why = plural(
                "Write a history of {n} page: waiting is unlikely to bring a better one.",
                "Write a history of {n} pages: waiting is unlikely to bring a better one.",
                pages,
            )
    return Idea("history", (), why)
