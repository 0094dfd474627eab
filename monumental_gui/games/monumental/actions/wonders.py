"""Starting a Wonder, completing it, and placing its token."""

from collections.abc import Sequence

from monumental_gui.engine import Question
from monumental_gui.engine.words import Text, message
from monumental_gui.games.monumental.actions.city import put_on_deck
from monumental_gui.games.monumental.actions.display import card_price, lift, why_not_on_display
from monumental_gui.games.monumental.core.actions import Action, Budget
from monumental_gui.games.monumental.core.cards import Card
from monumental_gui.games.monumental.core.game import Announce, Monumental
from monumental_gui.games.monumental.core.powers import Change, Powers
from monumental_gui.games.monumental.core.vocabulary import resolving
from monumental_gui.games.monumental.model.board import TileId, Tiles
from monumental_gui.games.monumental.model.events import CardTaken, WonderCompleted
from monumental_gui.games.monumental.model.ids import CardId
from monumental_gui.games.monumental.model.picks import PickTile
from monumental_gui.games.monumental.model.pieces import without
from monumental_gui.games.monumental.model.resources import Bundle
from monumental_gui.games.monumental.model.triggers import Deed

NO_CONSTRUCTION = message("You have no Wonder under construction.")


def start_wonder(game: Monumental, seat: int, card: CardId) -> None:
    game.push(Announce(seat, "start_wonder", card))
    lift(game, seat, card)
    game.state.players[seat].construction = card
    game.report(CardTaken(seat, card))


def end_construction(game: Monumental, seat: int) -> CardId:
    """Frees the building site. The Wonder waits for `raise_wonder`."""
    player = game.state.players[seat]
    card = str(player.construction)
    player.construction = None
    player.finishing += (card,)
    return card


def complete_wonder(game: Monumental, seat: int) -> None:
    card = end_construction(game, seat)
    game.push(*resolving(seat, card, game.rules.cards[card].bonus), PlaceWonder(seat, card))


def wonder_sites(game: Monumental, seat: int) -> Tiles:
    """The seat's Provinces without a Wonder, or else its Capital."""
    free = tuple(tile for tile in game.state.players[seat].provinces if tile not in game.state.wonders)
    return free or (game.rules.board.capitals[seat],)


def raise_wonder(game: Monumental, seat: int, card: CardId, tile: TileId) -> None:
    player = game.state.players[seat]
    wonders = game.state.wonders
    player.finishing = without(player.finishing, card)
    player.built += (card,)
    put_on_deck(game, seat, card)
    wonders[tile] = (*wonders.get(tile, ()), card)
    game.report(WonderCompleted(seat, card, tile))
    game.fire(Deed(seat, "complete_wonder", card))


class PlaceWonder(Question, frozen=True):
    card: CardId

    def options(self, game: Monumental) -> Sequence[PickTile]:
        return [PickTile(tile) for tile in wonder_sites(game, self.seat)]

    def answer(self, game: Monumental, option: PickTile) -> None:
        raise_wonder(game, self.seat, self.card, option.tile)

    def prompt(self, game: Monumental) -> Text:
        return message("choose a Province for your Wonder, {card}", card=game.rules.cards[self.card].title)


class StartWonder(Action, frozen=True):
    card: CardId

    def price(self, game: Monumental, seat: int) -> Bundle:
        return card_price(game, seat, self.card)

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        if card := game.state.players[seat].construction:
            return message(
                "You build one Wonder at a time: first complete {card}.", card=game.rules.cards[card].title
            )
        return why_not_on_display(game, self.card)

    def take(self, game: Monumental, seat: int) -> None:
        game.pay(seat, self.price(game, seat))
        start_wonder(game, seat, self.card)


def _second_stage_cost(game: Monumental, seat: int, powers: Powers, card: CardId) -> int:
    return powers.modified(game, "wonder_cost", seat, game.rules.cards[card].second_stage, card)


def second_stage_price(game: Monumental, seat: int, card: CardId) -> Bundle:
    return {"production": _second_stage_cost(game, seat, game.powers(seat), card)}


def second_stage_changes(game: Monumental, seat: int, card: Card) -> list[Change]:
    """Why `second_stage_price` is not the printed one."""
    return game.powers(seat).changes_to(game, "wonder_cost", seat, card.second_stage, card.id)


class CompleteWonder(Action, frozen=True):
    def price(self, game: Monumental, seat: int) -> Bundle:
        if (card := game.state.players[seat].construction) is None:
            return {}
        return second_stage_price(game, seat, card)

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        return "" if game.state.players[seat].construction else NO_CONSTRUCTION

    def take(self, game: Monumental, seat: int) -> None:
        game.pay(seat, self.price(game, seat))
        complete_wonder(game, seat)


def offer_wonders(game: Monumental, seat: int, budget: Budget, cards: Sequence[Card]) -> Sequence[Action]:
    """`cards` are the `affordable_cards`."""
    if wonder := budget.player.construction:
        cost = _second_stage_cost(game, seat, budget.powers, wonder)
        return (CompleteWonder(),) if cost <= budget.production else ()
    return [StartWonder(card.id) for card in cards if card.type == "wonder"] if cards else ()
