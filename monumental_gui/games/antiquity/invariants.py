"""What is true of every position that the rules can reach."""

from collections import Counter

from monumental_gui.engine import require
from monumental_gui.engine.words import listed, tr
from monumental_gui.games.antiquity.actions.building import MOST_BUILDERS, builders
from monumental_gui.games.antiquity.actions.drawing import is_over
from monumental_gui.games.antiquity.actions.picking import PickFromHand
from monumental_gui.games.antiquity.actions.timing import actions_this_turn
from monumental_gui.games.antiquity.model.state import Antiquity
from monumental_gui.games.antiquity.turn import ChooseArchitectMove, OpenArchitectTurn


def check(game: Antiquity) -> None:
    require(len(game.state.players) == len(game.setup.seats), tr("The players do not match the seats."))
    _check_cards(game)
    for seat in range(len(game.state.players)):
        _check_player(game, seat)
    _check_fame(game)
    _check_turn(game)


def _check_cards(game: Antiquity) -> None:
    state = game.state
    rules = game.rules
    cards = [*state.deck, *state.face_up, *state.discards]
    for history in state.histories:
        require(history.seat in range(len(state.players)), tr("A history was written by nobody."))
        cards += history.pages
    for player in state.players:
        cards += player.hand
        for stack in player.monuments.values():
            cards += stack
    strays = rules.cards.keys() ^ set(cards)
    require(not strays, tr("Cards are missing or unknown: {cards}.").format(cards=listed(sorted(strays))))
    require(len(cards) == len(rules.cards), tr("A card is in two places at once."))
    require(len(state.face_up) <= rules.numbers.face_up, tr("Too many cards lie face up."))
    require(
        not state.deck or len(state.face_up) == rules.numbers.face_up, "The face-up row was not refilled."
    )


def _check_player(game: Antiquity, seat: int) -> None:
    rules = game.rules
    player = game.state.players[seat]
    require(
        player.hand == rules.in_order(player.hand),
        tr("Seat {seat}'s hand is out of order.").format(seat=seat),
    )
    require(
        set(player.shown) <= set(player.hand),
        tr("Seat {seat} is known to hold a card that it does not.").format(seat=seat),
    )
    require(
        len(player.hand) <= max(rules.hand_limit or len(rules.cards), rules.numbers.starting_hand),
        tr("Seat {seat} holds too many cards.").format(seat=seat),
    )
    require(
        rules.is_duel or not player.paid,
        tr("Seat {seat} has used up a symbol outside a duel.").format(seat=seat),
    )
    unused = rules.historians - [history.seat for history in game.state.histories].count(seat)
    require(
        player.historians == unused >= 0,
        tr("Seat {seat}'s historians do not match its histories.").format(seat=seat),
    )
    for monument, stack in player.monuments.items():
        require(
            {rules.cards[card].monument for card in stack} == {monument},
            tr("Seat {seat}'s {monument} has the wrong cards.").format(seat=seat, monument=monument),
        )
        require(
            stack == rules.stacked((), stack),
            tr("Seat {seat}'s {monument} is out of order.").format(seat=seat, monument=monument),
        )
        require(
            len(builders(game, monument)) <= MOST_BUILDERS,
            tr("Seat {seat}'s {monument} has a third builder.").format(seat=seat, monument=monument),
        )


def _check_fame(game: Antiquity) -> None:
    rules = game.rules
    histories = game.state.histories
    pages = Counter(rules.cards[card].monument for history in histories for card in history.pages)
    earned = {monument: rules.fame_after(0, count) for monument, count in pages.items()}
    require(game.state.fame == earned, tr("The fame tracks do not match the histories."))
    require(all(builders(game, monument) for monument in earned), tr("A famous monument has no builder."))


def _check_turn(game: Antiquity) -> None:
    state = game.state
    numbers = game.rules.numbers
    require(state.active in range(len(state.players)), tr("It is nobody's turn."))
    require(0 <= state.actions_bought <= numbers.extra_actions, tr("Too many actions were bought."))
    require(0 <= state.actions_left <= actions_this_turn(game), tr("The actions do not add up."))
    if not state.stack:
        require(is_over(game), tr("The game has stopped before its end."))
        return
    first, *rest = state.stack
    turns = (ChooseArchitectMove(state.active), OpenArchitectTurn(state.active))
    require(first in turns and len(rest) <= 1, tr("The pending steps are not the active seat's turn."))
    hand = set(state.players[state.active].hand)
    for step in rest:
        picks = isinstance(step, PickFromHand) and step.seat == state.active and set(step.picked) <= hand
        require(picks, tr("A move was begun with cards that are not in the hand."))
