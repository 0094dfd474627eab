"""The Draw action, which also runs the game's clock."""

from monumental_gui.engine import Option
from monumental_gui.engine.words import Message, plural
from monumental_gui.games.antiquity.model.cards import CardId
from monumental_gui.games.antiquity.model.events import DrewBlind, FaceUpTaken, LastTurnCame
from monumental_gui.games.antiquity.model.options import DrawFaceUp, DrawFromDeck
from monumental_gui.games.antiquity.model.state import Antiquity


def draws_to_spare(game: Antiquity) -> int:
    """The cards that can be drawn before the face-up row goes short."""
    return len(game.state.deck) + len(game.state.face_up) - game.rules.numbers.face_up


def is_last_turn(game: Antiquity) -> bool:
    """An empty deck is not enough: the face-up row must have gone short."""
    return draws_to_spare(game) < 0


def turns_allowed(game: Antiquity, seat: int) -> int | None:
    """The turns that a challenge's last round leaves a seat after the current one. None without one."""
    challenge = game.rules.setup.challenge
    if challenge is None or challenge.last_round is None:
        return None
    state = game.state
    misses_the_last = challenge.sits_out_last_round(seat)
    return challenge.last_round - state.round + (seat > state.active) - misses_the_last


def is_closing(game: Antiquity) -> bool:
    """Whether no turn will follow this one, by the deck or by a challenge's last round."""
    following = (game.state.active + 1) % len(game.state.players)
    return is_last_turn(game) or turns_allowed(game, following) == 0


def is_over(game: Antiquity) -> bool:
    """The decision cannot tell, since a game that is only being watched has none."""
    return (is_last_turn(game) or game.state.is_concluded is True) and not game.state.stack


def why_not_draw(game: Antiquity, seat: int) -> Message | None:
    limit = game.rules.hand_limit
    if limit is None or game.rules.has_room(game.state.players[seat].hand):
        return None
    return plural(
        "Your hand is full: the duel allows {n} card. Play some before you draw.",
        "Your hand is full: the duel allows {n} cards. Play some before you draw.",
        limit,
    )


def drawing_options(game: Antiquity) -> list[Option]:
    if why_not_draw(game, game.state.active):
        return []
    options: list[Option] = [DrawFaceUp(card) for card in game.state.face_up]
    return [*options, DrawFromDeck()] if game.state.deck else options


def draw_face_up(game: Antiquity, seat: int, card: CardId) -> None:
    state = game.state
    player = game.state.players[seat]
    was_last_turn = is_last_turn(game)
    slot = state.face_up.index(card)
    refill = state.deck[-1:]
    state.deck = state.deck[:-1]
    state.face_up = state.face_up[:slot] + refill + state.face_up[slot + 1 :]
    player.hand = game.rules.in_order((*player.hand, card))
    player.shown = game.rules.in_order((*player.shown, card))
    state.spend_action()
    game.report(FaceUpTaken(seat, card, slot, refill[0] if refill else None))
    if refill:
        game.reveal("refill")
    elif not was_last_turn:
        game.report(LastTurnCame(seat))


def draw_from_deck(game: Antiquity, seat: int) -> None:
    state = game.state
    player = game.state.players[seat]
    player.hand = game.rules.in_order((*player.hand, state.deck[-1]))
    state.deck = state.deck[:-1]
    state.spend_action()
    game.report(DrewBlind(seat))
    game.reveal("draw")
