"""Why one line beats another, in facts that the seat could see."""

from collections.abc import Iterator, Sequence
from itertools import islice

from monumental_gui.engine.words import Message, Text, message, paragraph, plural
from monumental_gui.games.antiquity import (
    AntiquityGame,
    Card,
    is_closing,
    preview_history,
    shares,
    turns_allowed,
    turns_assured,
)
from monumental_gui.games.antiquity.actions.building import held_of, lay
from monumental_gui.games.antiquity.actions.drawing import draws_to_spare
from monumental_gui.games.antiquity.actions.symbols import held_with, symbol_points
from monumental_gui.games.antiquity.rivals.ideas import SYMBOLS_IN_PLURAL
from monumental_gui.games.antiquity.rivals.telling import Move

_MOST_SENTENCES = 2
# Time is short below this share of the cards in the deck, or with so few turns left in a challenge.
_LATE = 0.15
_LATE_TURNS = 2
_SMALL_BATCH = 2
_DRAWS = ("draw_face_up", "draw_from_deck")


def why_better(game: AntiquityGame, better: Move, played: Move) -> Text:
    """What is wrong with the move that was played, and then what speaks for the other."""
    drawbacks = list(islice(_drawbacks(game, played, better), _MOST_SENTENCES))
    merits = islice(_merits(game, better), 1 if drawbacks else _MOST_SENTENCES)
    return paragraph([*drawbacks, *merits])


def why_good(game: AntiquityGame, move: Move) -> Text:
    return paragraph(islice(_merits(game, move), _MOST_SENTENCES))


def is_late(game: AntiquityGame) -> bool:
    allowed = turns_allowed(game, game.state.active)
    is_timed_out = allowed is not None and allowed <= _LATE_TURNS
    return is_timed_out or len(game.state.deck) < _LATE * len(game.rules.cards)


def _drawbacks(game: AntiquityGame, move: Move, better: Move) -> Iterator[Message]:
    match move.action:
        case "history":
            yield from _against_history(game)
        case "score":
            yield from _against_score(game, move.cards, better)
        case "build" | "extend":
            yield from _against_laying(game, move, better)
        case "extra_action" if better.action != "extra_action":
            yield message("The extra action brought less than the pair that paid for it.")
        case "extra_action":
            yield message("Those cards were more use than others in your hand.")
        case "draw_face_up" | "draw_from_deck" if better.action not in _DRAWS:
            yield from _against_drawing(game, better)


def _against_history(game: AntiquityGame) -> Iterator[Message]:
    seat = game.state.active
    if (preview := preview_history(game, seat)) is None:
        return
    mine = preview.monument_gains[seat]
    if not preview.pages:
        yield message("A history without pages wins no award.")
    elif turns_assured(game, seat) > game.state.players[seat].historians:
        yield plural(
            "The history had {n} page, and there was time to wait for a longer one.",
            "The history had {n} pages, and there was time to wait for a longer one.",
            len(preview.pages),
        )
    else:
        yield message("The history took a whole turn, and the cards in your hand needed it more.")
    if (more := max(preview.monument_gains) - mine) > 0:
        yield plural(
            "Its fame paid an opponent {n} point more than you.",
            "Its fame paid an opponent {n} points more than you.",
            more,
        )


def _against_score(game: AntiquityGame, pair: Sequence[Card], better: Move) -> Iterator[Message]:
    seat = game.state.active
    symbol = pair[0].symbol
    symbols = SYMBOLS_IN_PLURAL[symbol]
    points = symbol_points(game, seat, symbol)
    if better.action == "score" and better.cards[0].symbol == symbol:
        yield message(
            "Other {symbols} would have scored as much, and these were of more use.", symbols=symbols
        )
    elif not points:
        yield message("Those {symbols} scored nothing, and cost you an action.", symbols=symbols)
    elif game.rules.is_duel and not is_late(game):
        yield plural(
            "In the duel your {symbols} pay once, and you used them up for {n} point.",
            "In the duel your {symbols} pay once, and you used them up for {n} points.",
            points,
            symbols=symbols,
        )
    elif not is_late(game):
        yield plural(
            "The pair scored {n} point, and there was time to lay more {symbols} first.",
            "The pair scored {n} points, and there was time to lay more {symbols} first.",
            points,
            symbols=symbols,
        )
    else:
        yield plural("The pair scored only {n} point.", "The pair scored only {n} points.", points)


def _against_laying(game: AntiquityGame, move: Move, better: Move) -> Iterator[Message]:
    seat = game.state.active
    monument = move.cards[0].monument
    if better.action == move.action and better.cards[0].monument == monument:
        if len(better.cards) > len(move.cards):
            yield message("The same action could have laid more cards.")
        else:
            yield message("You laid cards that were worth more in your hand, as pairs to score with.")
        return
    if better.action == "history" or (is_late(game) and len(move.cards) > _SMALL_BATCH):
        # The fault is what it put off.
        return
    if len(move.cards) <= _SMALL_BATCH:
        yield plural(
            "You spent a whole action on laying {n} card.",
            "You spent a whole action on laying {n} cards.",
            len(move.cards),
        )
    if not game.rules.is_duel and not is_late(game):
        yield message("There was time to let the batch grow in your hand, where no historian can take it.")
    elif not game.rules.is_duel:
        yield message("A card on the table can no longer be part of a pair.")
    elif move.action == "build" and _historians_to_come(game, seat):
        yield message("Each monument of yours adds a page to your opponents' histories.")


def _against_drawing(game: AntiquityGame, better: Move) -> Iterator[Message]:
    seat = game.state.active
    historians = game.state.players[seat].historians
    if is_closing(game):
        yield message("Cards in your hand are worth nothing at the end.")
    elif draws_to_spare(game) == 0:
        yield message("That card made this turn the last of the game.")
    elif is_late(game):
        yield message("Each card drawn brought the end nearer, and you needed the time.")
    penalty = game.rules.penalty_for(historians)
    if penalty and turns_assured(game, seat) <= historians and better.action != "history":
        yield plural(
            "Unused historians threatened to cost you {n} point.",
            "Unused historians threatened to cost you {n} points.",
            penalty,
        )


def _merits(game: AntiquityGame, move: Move) -> Iterator[Message]:
    """At least one, and the weightiest first."""
    seat = game.state.active
    match move.action:
        case "history":
            yield from _for_history(game)
        case "build" | "extend":
            yield from _for_laying(game, move.cards)
        case "draw_face_up":
            yield from _for_taking(game, move.cards[0])
        case "draw_from_deck":
            yield message("A card from the deck adds to your hand, and nobody sees it.")
        case "score" if points := symbol_points(game, seat, move.cards[0].symbol):
            yield plural(
                "A pair of {symbols} scores {n} point at once.",
                "A pair of {symbols} scores {n} points at once.",
                points,
                symbols=SYMBOLS_IN_PLURAL[move.cards[0].symbol],
            )
        case "score":
            yield message("Discarding a pair makes room in your hand, and leaves the deck as it is.")
        case "extra_action":
            symbols = SYMBOLS_IN_PLURAL[move.cards[0].symbol]
            yield message("One more action is worth more than a pair of {symbols}.", symbols=symbols)
        case "end_turn":
            yield message("Ending the turn keeps your cards for later.")


def _for_history(game: AntiquityGame) -> Iterator[Message]:
    seat = game.state.active
    if (preview := preview_history(game, seat)) is None:
        return
    penalty = game.rules.historian_penalty
    if penalty and turns_assured(game, seat) <= game.state.players[seat].historians:
        yield plural(
            "Time is running out, and each unused historian costs {n} point.",
            "Time is running out, and each unused historian costs {n} points.",
            penalty,
        )
    if preview.award:
        yield plural(
            "A history now takes {n} page, and rank {rank} among the longest.",
            "A history now takes {n} pages, and rank {rank} among the longest.",
            len(preview.pages),
            rank=preview.rank,
        )
    else:
        yield plural(
            "A history now takes {n} card from your opponents' monuments.",
            "A history now takes {n} cards from your opponents' monuments.",
            len(preview.pages),
        )
    if (gain := preview.monument_gains[seat]) > 0:
        yield plural("Its fame pays you {n} point.", "Its fame pays you {n} points.", gain)


def _for_laying(game: AntiquityGame, cards: Sequence[Card]) -> Iterator[Message]:
    seat = game.state.active
    monument = cards[0].monument
    title = game.rules.monuments[monument].title
    after = game.clone()
    lay(after, seat, monument, tuple(card.id for card in cards))
    before = next((share for share in shares(game, monument) if share.seat == seat), None)
    share = next(share for share in shares(after, monument) if share.seat == seat)
    if share.part == "larger" and (before is None or before.part != "larger"):
        yield message("Those cards win you the larger share of {monument}.", monument=title)
    if (gain := share.points - (before.points if before else 0)) > 0:
        yield plural(
            "The fame of {monument} then pays you {n} point more.",
            "The fame of {monument} then pays you {n} points more.",
            gain,
            monument=title,
        )
    symbol = max((card.symbol for card in cards), key=lambda symbol: symbol_points(after, seat, symbol))
    if points := symbol_points(after, seat, symbol):
        yield plural(
            "With {monument} laid, a pair of {symbols} scores {n} point.",
            "With {monument} laid, a pair of {symbols} scores {n} points.",
            points,
            monument=title,
            symbols=SYMBOLS_IN_PLURAL[symbol],
        )
    if _historians_to_come(game, seat):
        yield message("On the table, {monument} can still become famous.", monument=title)
    elif not points:
        yield message("Laying cards on {monument} makes room in your hand.", monument=title)


def _for_taking(game: AntiquityGame, card: Card) -> Iterator[Message]:
    seat = game.state.active
    title = game.rules.card_title(card.id)
    if draws_to_spare(game) < game.state.actions_left and game.winners() == (seat,):
        yield message("You lead, and can end the game this turn.")
    if card.monument in game.state.players[seat].monuments:
        yield message("{card} fits a monument of yours.", card=title)
    elif held := len(held_of(game, seat, card.monument)):
        yield plural(
            "{card} joins {n} card of that monument in your hand.",
            "{card} joins {n} cards of that monument in your hand.",
            held,
            card=title,
        )
    symbols = SYMBOLS_IN_PLURAL[card.symbol]
    if held_with(game, seat, card.symbol):
        yield message("{card} adds to your {symbols}.", card=title, symbols=symbols)
    else:
        yield message("{card} is a start on a pair of {symbols}.", card=title, symbols=symbols)


def _historians_to_come(game: AntiquityGame, seat: int) -> bool:
    others = (player for other, player in enumerate(game.state.players) if other != seat)
    return not is_closing(game) and any(player.historians for player in others)
