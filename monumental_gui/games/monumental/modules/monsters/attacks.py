"""What a Monster does to the table, and the choices that it leaves. Each loss is noted for its event."""

from collections.abc import Sequence

from msgspec.structs import replace

from monumental_gui.engine import Question
from monumental_gui.engine.words import Text, message, plural
from monumental_gui.games.monumental.actions.territory import Retreat, send_home, units_on
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.core.vocabulary import Effect, clause, resolving
from monumental_gui.games.monumental.effects.branching import BranchQuestion
from monumental_gui.games.monumental.model.board import Tiles
from monumental_gui.games.monumental.model.ids import CardId
from monumental_gui.games.monumental.model.picks import PickBranch, PickCard, PickPiece, PickTile
from monumental_gui.games.monumental.model.pieces import without
from monumental_gui.games.monumental.model.resources import Bundle, split, words
from monumental_gui.games.monumental.model.state import Cards, put
from monumental_gui.games.monumental.modules.monsters.cards import MonsterId
from monumental_gui.games.monumental.modules.monsters.emptying import note_emptied
from monumental_gui.games.monumental.modules.monsters.events import MonsterMoved
from monumental_gui.games.monumental.modules.monsters.state import (
    AwakeMonster,
    Loss,
    monster_of,
    next_door,
    note_loss,
    update,
)


def lose_resources(game: Monumental, seat: int, resources: Bundle) -> None:
    if paid := split(game.state.players[seat].stock, resources):
        game.pay(seat, paid)
        note_loss(game, Loss(seat, resources=tuple(paid.items())))


def destroy_card(game: Monumental, seat: int, card: CardId) -> None:
    """Of several copies, the one furthest from use goes. A gap in the city is filled when it is next due."""
    player = game.state.players[seat]
    if card in player.discards:
        player.discards = without(player.discards, card)
    elif card in player.deck:
        # From the bottom, so that the order of the unseen cards never decides whether a known one goes.
        index = len(player.deck) - 1 - player.deck[::-1].index(card)
        player.deck = player.deck[:index] + player.deck[index + 1 :]
        if index < player.known:
            player.known -= 1
    elif card in player.beside:
        player.beside = without(player.beside, card)
    elif card in player.city:
        player.city = put(player.city, player.city.index(card), None)
    else:
        slot = next(slot for slot, cards in enumerate(player.beneath) if card in cards)
        player.beneath = put(player.beneath, slot, without(player.beneath[slot], card))
    # A pack's effect may have activated it after the city was replenished.
    turn = game.state.turn
    if seat == game.state.active and card in turn.activated:
        turn.activated = without(turn.activated, card)
    game.state.retired += (card,)


class MonsterQuestion(Question, frozen=True):
    is_base = True

    monster: MonsterId

    def title(self, game: Monumental) -> Text:
        return monster_of(game, self.monster).title


class ChooseLostUnit(MonsterQuestion, frozen=True):
    """`count` units in all go back to their Capital from those tiles, picked one by one."""

    tiles: Tiles
    count: int

    def options(self, game: Monumental) -> Sequence[PickPiece]:
        owners = game.state.owners
        held = [tile for tile in self.tiles if tile in owners]
        picks = [pick for tile in held for pick in Retreat(owners[tile], tile, 1).options(game)]
        # When all of them must go, the order is no choice.
        return picks[:1] if self.count >= sum(len(units_on(game, tile)) for tile in held) else picks

    def answer(self, game: Monumental, option: PickPiece) -> None:
        if self.count > 1:
            game.push(replace(self, count=self.count - 1))
        owners = game.state.owners
        owner = owners[option.tile]
        send_home(game, option.tile, (option.piece,), self.monster)
        emptied = option.tile not in owners
        note_loss(game, Loss(owner, option.tile, (option.piece,), emptied))
        if emptied:
            note_emptied(game, option.tile)

    def prompt(self, game: Monumental) -> Text:
        if self.count == 1:
            return message("choose a unit that {monster} sends back to its Capital", monster=self.title(game))
        return plural(
            "choose a unit that {monster} sends back to its Capital ({n} must go)",
            "choose a unit that {monster} sends back to its Capital ({n} must go)",
            self.count,
            monster=self.title(game),
        )


class ChooseLostWonder(MonsterQuestion, frozen=True):
    tiles: Tiles

    def options(self, game: Monumental) -> Sequence[PickTile]:
        return [PickTile(tile) for tile in self.tiles if tile in game.state.wonders]

    def answer(self, game: Monumental, option: PickTile) -> None:
        state = game.state
        (card,) = state.wonders.pop(option.tile)
        builder = next(seat for seat, player in enumerate(state.players) if card in player.built)
        state.players[builder].built = without(state.players[builder].built, card)
        # A card that lies aside is out of reach.
        if card not in game.cards_aside(builder):
            destroy_card(game, builder, card)
        note_loss(game, Loss(state.owners.get(option.tile), option.tile, card=card))

    def prompt(self, game: Monumental) -> Text:
        return message("choose the Province whose Wonder {monster} destroys", monster=self.title(game))


class ChooseLostCard(MonsterQuestion, frozen=True):
    cards: Cards

    def options(self, game: Monumental) -> Sequence[PickCard]:
        return [PickCard(card) for card in self.cards]

    def answer(self, game: Monumental, option: PickCard) -> None:
        destroy_card(game, self.seat, option.card)
        note_loss(game, Loss(self.seat, card=option.card))

    def prompt(self, game: Monumental) -> Text:
        return message(
            "choose the card that {monster} destroys: it leaves the game", monster=self.title(game)
        )


class ChooseMonsterMove(Question, frozen=True):
    prowler: AwakeMonster

    def options(self, game: Monumental) -> Sequence[PickTile]:
        return [PickTile(tile) for tile in next_door(game, self.prowler.tile)]

    def answer(self, game: Monumental, option: PickTile) -> None:
        update(game, replace(self.prowler, tile=option.tile))
        game.report(MonsterMoved(self.prowler.monster, option.tile, self.prowler.tile))

    def prompt(self, game: Monumental) -> Text:
        return message(
            "choose the Province that {monster} moves to",
            monster=monster_of(game, self.prowler.monster).title,
        )


class ChooseTribute(BranchQuestion, frozen=True):
    """Branch 0 pays, and branch 1 refuses."""

    monster: MonsterId
    tribute: Bundle
    otherwise: tuple[Effect, ...]

    def options(self, game: Monumental) -> Sequence[PickBranch]:
        can_pay = split(game.state.players[self.seat].stock, self.tribute) is not None
        return [PickBranch(0), PickBranch(1)] if can_pay else [PickBranch(1)]

    def answer(self, game: Monumental, option: PickBranch) -> None:
        if option.branch:
            game.push(*resolving(self.seat, self.monster, self.otherwise))
        else:
            lose_resources(game, self.seat, self.tribute)

    def label(self, game: Monumental, branch: int) -> Text:
        if branch:
            # Translators: what a Monster does, such as "destroy a Wonder here".
            return message("Let it {effects}", effects=clause(self.otherwise))
        return message("Pay {resources}", resources=words(self.tribute))

    def prompt(self, game: Monumental) -> Text:
        return message(
            "choose whether to pay what {monster} demands", monster=monster_of(game, self.monster).title
        )
