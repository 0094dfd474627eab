"""A move and a turn in words."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from monumental_gui.engine import Event
from monumental_gui.engine.words import Message, Text, listed, message, paragraph, plural
from monumental_gui.games.antiquity import Action, AntiquityGame, Card, is_over, move_begun
from monumental_gui.games.antiquity.actions.historians import pages_for
from monumental_gui.games.antiquity.model import events as e
from monumental_gui.games.antiquity.model.options import DiscardFromHand, DrawFaceUp, LayCard
from monumental_gui.games.antiquity.moves import FIRST_CHOICES
from monumental_gui.games.antiquity.rivals.ideas import SYMBOLS_IN_PLURAL
from monumental_gui.rivals.judging import Choices

_ACTIONS = {option: action for action, option in FIRST_CHOICES.items()}


class Move(NamedTuple):
    action: Action
    # Those that it takes, lays or discards.
    cards: tuple[Card, ...]


def read_move(game: AntiquityGame, choices: Choices) -> Move:
    """The reverse of `plan_move`."""
    action, begun = move_begun(game) or (_ACTIONS[type(choices[0])], ())
    picked = (choice.card for choice in choices if isinstance(choice, DrawFaceUp | LayCard | DiscardFromHand))
    return Move(action, tuple(game.rules.cards[card] for card in (*begun, *picked)))


def move_in_words(game: AntiquityGame, move: Move) -> Message:
    titles = listed(game.rules.card_title(card.id) for card in move.cards)
    match move.action:
        case "draw_face_up":
            return message("Take {card}", card=titles)
        case "draw_from_deck":
            return message("Draw from the deck")
        case "build" | "extend":
            monument = game.rules.monuments[move.cards[0].monument].title
            numbers = listed(str(card.number) for card in move.cards)
            if move.action == "build":
                # Translators: the numbers on the cards, such as "2, 5 and 7".
                return message("Build {monument} with the {numbers}", monument=monument, numbers=numbers)
            return message("Extend {monument} with the {numbers}", monument=monument, numbers=numbers)
        case "score":
            symbols = SYMBOLS_IN_PLURAL[move.cards[0].symbol]
            return message("Score {symbols} with {cards}", symbols=symbols, cards=titles)
        case "extra_action":
            return message("Buy another action with {cards}", cards=titles)
        case "history":
            pages = len(pages_for(game, game.state.active))
            return plural("Write a history of {n} page", "Write a history of {n} pages", pages)
        case "end_turn":
            return message("End the turn")


def turn_in_words(before: AntiquityGame, after: AntiquityGame, events: Sequence[Event]) -> Text:
    return paragraph(_deeds(before, after, events))


def _deeds(before: AntiquityGame, after: AntiquityGame, events: Sequence[Event]) -> Iterator[Message]:
    def monuments(kind: type[e.MonumentFounded | e.MonumentExtended | e.FameRose]) -> list[Text]:
        named = dict.fromkeys(event.monument for event in events if isinstance(event, kind))
        return [before.rules.monuments[monument].title for monument in named]

    for event in events:
        if isinstance(event, e.HistoryWritten):
            yield plural("Wrote a history of {n} page.", "Wrote a history of {n} pages.", len(event.pages))
    if famous := monuments(e.FameRose):
        yield plural("Brought fame to {n} monument.", "Brought fame to {n} monuments.", len(famous))
    if drawn := sum(isinstance(event, e.FaceUpTaken | e.DrewBlind) for event in events):
        yield plural("Drew {n} card.", "Drew {n} cards.", drawn)
    if built := monuments(e.MonumentFounded):
        yield message("Built {monuments}.", monuments=listed(built))
    if extended := monuments(e.MonumentExtended):
        yield message("Extended {monuments}.", monuments=listed(extended))
    if scored := [event.points for event in events if isinstance(event, e.SymbolScored)]:
        yield plural("Scored {n} point with symbols.", "Scored {n} points with symbols.", sum(scored))
    if is_over(after):
        if unused := before.rules.penalty_for(after.state.players[before.state.active].historians):
            yield plural(
                "Ended the game, and lost {n} point for unused historians.",
                "Ended the game, and lost {n} points for unused historians.",
                unused,
            )
        else:
            yield message("Ended the game.")
