"""Resolving typed text by hand: a person does what it says step by step, and the rules take that on trust.

Each step leaves the state sound. The first option of each question changes nothing, and is the computer's.
"""

from collections.abc import Sequence
from typing import Any

from monumental_gui.engine import Option, Question
from monumental_gui.engine.words import Text, message
from monumental_gui.games.monumental.actions import city
from monumental_gui.games.monumental.actions.movement import outpost_sites, place_outpost
from monumental_gui.games.monumental.actions.territory import garrison, move_pieces, send_home
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.model.board import TileId
from monumental_gui.games.monumental.model.events import Marched, PaidByHand, ResolvedByHand
from monumental_gui.games.monumental.model.picks import PickActivated, PickPiece, PickTile
from monumental_gui.games.monumental.model.pieces import OUTPOST, PieceId
from monumental_gui.games.monumental.model.resources import RESOURCES, Resource

MOST_IN_STOCK = 99


class Done(Option, frozen=True):
    """Nothing more is to be done for the text."""


class Cancel(Option, frozen=True):
    """Gives up a step that has been begun."""


DONE = Done()
CANCEL = Cancel()


class HandQuestion(Question, frozen=True):
    is_base = True

    source: str
    wording: str
    # Whether a step has been taken.
    is_begun: bool

    always_asks = True
    is_by_hand = True

    def ask(self, game: Monumental, kind: type["HandQuestion"]) -> None:
        game.push(kind(self.seat, self.source, self.wording, self.is_begun))

    def note_step(self, game: Monumental) -> None:
        """Comes before the step itself, so that whatever that sets off is over before the next."""
        game.state.has_hand_moves = True
        if not self.is_begun:
            game.report(ResolvedByHand(self.seat, self.source, self.wording))
        game.push(ResolveByHand(self.seat, self.source, self.wording, is_begun=True))


class HandStep(Option, frozen=True):
    def why_impossible(self, game: Monumental, seat: int) -> Text:
        raise NotImplementedError

    def take(self, game: Monumental, question: HandQuestion) -> None:
        raise NotImplementedError


class ResolveByHand(HandQuestion, frozen=True):
    def options(self, game: Monumental) -> Sequence[Option]:
        steps = [kind(resource) for resource in game.rules.resources for kind in (GainOne, PayOne)]
        every = (*steps, DrawOne(), ArchiveOne(), PlaceUnit(), RemoveUnit())
        return [DONE, *(step for step in every if not step.why_impossible(game, self.seat))]

    def answer(self, game: Monumental, option: HandStep | Done) -> None:
        if isinstance(option, HandStep):
            option.take(game, self)

    def prompt(self, game: Monumental) -> Text:
        source = game.rules.sources[self.source].title
        return message("do by hand what {source} says, then choose Done", source=source)


class GainOne(HandStep, frozen=True):
    resource: Resource

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        if game.state.players[seat].stock[self.resource] < MOST_IN_STOCK:
            return ""
        return message("No more than {n} can be had by hand.", n=MOST_IN_STOCK)

    def take(self, game: Monumental, question: HandQuestion) -> None:
        question.note_step(game)
        game.gain(question.seat, {self.resource: 1}, question.source)


class PayOne(HandStep, frozen=True):
    """Nothing stands in for the resource: whoever pays with Gold says so."""

    resource: Resource

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        if game.state.players[seat].stock[self.resource]:
            return ""
        return message("You have {none}.", none=RESOURCES[self.resource].amount(0))

    def take(self, game: Monumental, question: HandQuestion) -> None:
        question.note_step(game)
        game.pay(question.seat, {self.resource: 1})
        game.report(PaidByHand(question.seat, {self.resource: 1}, question.source))


class DrawOne(HandStep, frozen=True):
    def why_impossible(self, game: Monumental, seat: int) -> Text:
        # A card that is drawn after the city's replenishing would stay beside it, and not be active.
        if city.ReplenishCity(seat) not in game.state.stack:
            return message("Cards are drawn only before you end your turn.")
        return city.why_nothing_to_draw(game.state.players[seat])

    def take(self, game: Monumental, question: HandQuestion) -> None:
        question.note_step(game)
        if card := city.draw(game, question.seat):
            city.activate_beside(game, question.seat, card)


class ArchiveOne(HandStep, frozen=True):
    def why_impossible(self, game: Monumental, seat: int) -> Text:
        return "" if city.activated_buildings(game, seat) else message("You have no activated Building.")

    def take(self, game: Monumental, question: HandQuestion) -> None:
        question.ask(game, ArchiveByHand)


class PlaceUnit(HandStep, frozen=True):
    def why_impossible(self, game: Monumental, seat: int) -> Text:
        if _placeable(game, seat):
            return ""
        return message("You need a unit in your Capital, and a Province to place it in.")

    def take(self, game: Monumental, question: HandQuestion) -> None:
        question.ask(game, ChoosePlacedByHand)


class RemoveUnit(HandStep, frozen=True):
    def why_impossible(self, game: Monumental, seat: int) -> Text:
        return "" if _removable(game) else message("No unit stands in any Province.")

    def take(self, game: Monumental, question: HandQuestion) -> None:
        question.ask(game, RemoveByHand)


class HandPick(HandQuestion, frozen=True):
    """What a step is done to."""

    is_base = True

    def picks(self, game: Monumental) -> Sequence[Option]:
        raise NotImplementedError

    def take(self, game: Monumental, pick: Any) -> None:
        raise NotImplementedError

    def options(self, game: Monumental) -> Sequence[Option]:
        return [CANCEL, *self.picks(game)]

    def answer(self, game: Monumental, option: Option) -> None:
        if option == CANCEL:
            self.ask(game, ResolveByHand)
        else:
            self.take(game, option)


class ArchiveByHand(HandPick, frozen=True):
    def picks(self, game: Monumental) -> Sequence[PickActivated]:
        return city.activated_buildings(game, self.seat)

    def take(self, game: Monumental, pick: PickActivated) -> None:
        self.note_step(game)
        city.archive(game, self.seat, pick)

    def prompt(self, game: Monumental) -> Text:
        return message("choose an activated Building to archive: it leaves the game")


def _sites(game: Monumental, seat: int, piece: PieceId) -> Sequence[TileId]:
    return outpost_sites(game, seat) if piece == OUTPOST else game.state.players[seat].provinces


def _placeable(game: Monumental, seat: int) -> list[PickPiece]:
    capital = game.rules.board.capitals[seat]
    pieces = (*garrison(game, capital).leavers, OUTPOST)
    return [PickPiece(capital, piece) for piece in pieces if _sites(game, seat, piece)]


class ChoosePlacedByHand(HandPick, frozen=True):
    def picks(self, game: Monumental) -> Sequence[PickPiece]:
        return _placeable(game, self.seat)

    def take(self, game: Monumental, pick: PickPiece) -> None:
        game.push(PlaceByHand(self.seat, self.source, self.wording, self.is_begun, pick.piece))

    def prompt(self, game: Monumental) -> Text:
        return message("choose the unit to place, in your Capital")


class PlaceByHand(HandPick, frozen=True):
    piece: PieceId

    def picks(self, game: Monumental) -> Sequence[PickTile]:
        return [PickTile(tile) for tile in _sites(game, self.seat, self.piece)]

    def take(self, game: Monumental, pick: PickTile) -> None:
        self.note_step(game)
        if self.piece == OUTPOST:
            place_outpost(game, self.seat, pick.tile)
            return
        capital = game.rules.board.capitals[self.seat]
        move_pieces(game, self.seat, capital, pick.tile, (self.piece,))
        game.report(Marched(self.seat, capital, pick.tile, (self.piece,)))

    def prompt(self, game: Monumental) -> Text:
        return message(
            "choose a Province of yours for the {piece}", piece=game.rules.pieces[self.piece].title
        )


def _removable(game: Monumental) -> list[PickPiece]:
    state = game.state
    held = (tile for player in state.players for tile in player.provinces)
    return [PickPiece(tile, piece) for tile in held for piece in dict.fromkeys(state.pieces[tile])]


class RemoveByHand(HandPick, frozen=True):
    """Anybody's piece goes back to its Capital. A Province that nothing holds any more is lost."""

    def picks(self, game: Monumental) -> Sequence[PickPiece]:
        return _removable(game)

    def take(self, game: Monumental, pick: PickPiece) -> None:
        self.note_step(game)
        send_home(game, pick.tile, (pick.piece,))

    def prompt(self, game: Monumental) -> Text:
        return message("choose anybody's unit to send back to its Capital")
