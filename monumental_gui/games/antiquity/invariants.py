"""What is true of every position that the rules can reach."""

from collections import Counter

from monumental_gui.engine import require
from monumental_gui.games.antiquity.actions.building import builders
from monumental_gui.games.antiquity.actions.drawing import is_last_turn
from monumental_gui.games.antiquity.actions.picking import PickFromHand
from monumental_gui.games.antiquity.model.state import Antiquity
from monumental_gui.games.antiquity.turn import ChooseArchitectMove, OpenArchitectTurn


def check(game: Antiquity) -> None:
    require(len(game.state.players) == len(game.setup.seats), "The players do not match the seats.")
    _check_cards(game)
    for seat in range(len(game.state.players)):
        _check_player(game, seat)
    _check_fame(game)
    _check_turn(game)


def _check_cards(game: Antiquity) -> None:
    state, rules = game.state, game.rules
    cards = [*state.deck, *state.face_up, *state.discards]
    for history in state.histories:
        require(history.seat in range(len(state.players)), "A history was written by nobody.")
        cards += history.pages
    for player in state.players:
        cards += player.hand
        for stack in player.monuments.values():
            cards += stack
    strays = rules.cards.keys() ^ set(cards)
    require(not strays, f"Cards are missing or unknown: {', '.join(sorted(strays))}.")
    require(len(cards) == len(rules.cards), "A card is in two places at once.")
    require(len(state.face_up) <= rules.numbers.face_up, "Too many cards lie face up.")
    require(not (state.deck and is_last_turn(game)), "The face-up row was not refilled.")


def _check_player(game: Antiquity, seat: int) -> None:
    rules, player = game.rules, game.state.players[seat]
    require(player.hand == rules.in_order(player.hand), f"Seat {seat}'s hand is out of order.")
    require(set(player.shown) <= set(player.hand), f"Seat {seat} is known to hold a card that it does not.")
    unused = rules.historians - sum(history.seat == seat for history in game.state.histories)
    require(player.historians == unused >= 0, f"Seat {seat}'s historians do not match its histories.")
    for monument, stack in player.monuments.items():
        whose = f"Seat {seat}'s {monument}"
        require({rules.cards[card].monument for card in stack} == {monument}, f"{whose} has the wrong cards.")
        require(not rules.sorts_monuments or stack == rules.highest_first(stack), f"{whose} is out of order.")
        require(len(builders(game, monument)) <= 2, f"{whose} has a third builder.")


def _check_fame(game: Antiquity) -> None:
    rules, histories = game.rules, game.state.histories
    pages = Counter(rules.cards[card].monument for history in histories for card in history.pages)
    earned = {monument: min(count, rules.top_fame) for monument, count in pages.items()}
    require(game.state.fame == earned, "The fame tracks do not match the histories.")
    require(all(builders(game, monument) for monument in earned), "A famous monument has no builder.")


def _check_turn(game: Antiquity) -> None:
    state, numbers = game.state, game.rules.numbers
    require(state.active in range(len(state.players)), "It is nobody's turn.")
    require(0 <= state.actions_bought <= numbers.extra_actions, "Too many actions were bought.")
    require(0 <= state.actions_left <= numbers.actions + state.actions_bought, "The actions do not add up.")
    if not state.stack:
        require(is_last_turn(game), "The game has stopped before its end.")
        return
    first, *rest = state.stack
    turns = (ChooseArchitectMove(state.active), OpenArchitectTurn(state.active))
    require(first in turns and len(rest) <= 1, "The pending steps are not the active seat's turn.")
    hand = set(state.players[state.active].hand)
    for step in rest:
        picks = isinstance(step, PickFromHand) and step.seat == state.active and set(step.picked) <= hand
        require(picks, "A move was begun with cards that are not in the hand.")
