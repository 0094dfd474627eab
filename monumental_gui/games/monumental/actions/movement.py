"""Moving a unit within one's territory, and building Outposts."""

from collections.abc import Sequence

from monumental_gui.engine import Question
from monumental_gui.engine.words import Text, message, plural
from monumental_gui.games.monumental.actions.territory import garrison, move_pieces, region
from monumental_gui.games.monumental.core.actions import Action, Budget
from monumental_gui.games.monumental.core.game import Announce, Monumental
from monumental_gui.games.monumental.core.powers import Powers
from monumental_gui.games.monumental.model.board import TileId
from monumental_gui.games.monumental.model.events import Marched, OutpostBuilt
from monumental_gui.games.monumental.model.picks import PickTile
from monumental_gui.games.monumental.model.pieces import OUTPOST, PieceId
from monumental_gui.games.monumental.model.resources import Bundle, funds


def _march_cost(game: Monumental, seat: int, *, over_water: bool) -> int:
    numbers = game.rules.numbers
    return numbers.unit_cost + (game.modified("water_toll", seat, numbers.water_toll) if over_water else 0)


def march_costs(game: Monumental, seat: int, source: TileId) -> dict[TileId, int]:
    """The Military that it takes a unit to reach each other tile of the territory."""
    by_land, by_water = region(game, seat).goals[source]
    costs = dict.fromkeys(by_land, _march_cost(game, seat, over_water=False))
    if by_water:
        costs.update(dict.fromkeys(by_water, _march_cost(game, seat, over_water=True)))
    return costs


class MoveUnit(Action, frozen=True):
    source: TileId
    piece: PieceId

    def price(self, game: Monumental, seat: int) -> Bundle:
        return {"military": min(march_costs(game, seat, self.source).values(), default=0)}

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        kind = game.rules.pieces[self.piece]
        if game.state.owners.get(self.source) != seat:
            return message("It is not yours.")
        if self.piece not in game.state.pieces[self.source]:
            return message("No {piece} of yours stands there.", piece=kind.title)
        if not kind.marches:
            return message("{piece}: this piece never moves.", piece=kind.title)
        if self.piece not in garrison(game, self.source).leavers:
            return message("A Province may never be left without a unit or an Outpost.")
        if not march_costs(game, seat, self.source):
            return message(
                "It can reach no other part of your territory. To expand, click a Province to conquer."
            )
        return ""

    def take(self, game: Monumental, seat: int) -> None:
        game.push(March(seat, self.source, self.piece))


def offer_moves(game: Monumental, seat: int, budget: Budget) -> Sequence[Action]:
    if not budget.player.provinces or budget.military < _march_cost(game, seat, over_water=False):
        return ()
    offers = []
    for source, reach in region(game, seat).goals.items():
        if reach.by_land or (reach.by_water and _march_cost(game, seat, over_water=True) <= budget.military):
            for piece in garrison(game, source).leavers:
                offers.append(MoveUnit(source, piece))
    return offers


class March(Question, frozen=True):
    source: TileId
    piece: PieceId

    always_asks = True

    def options(self, game: Monumental) -> Sequence[PickTile]:
        military = funds(game.state.players[self.seat].stock, "military")
        costs = march_costs(game, self.seat, self.source)
        return [PickTile(tile) for tile, cost in costs.items() if cost <= military]

    def price(self, game: Monumental, goal: TileId) -> Bundle:
        return {"military": march_costs(game, self.seat, self.source)[goal]}

    def answer(self, game: Monumental, option: PickTile) -> None:
        game.pay(self.seat, self.price(game, option.tile))
        move_pieces(game, self.seat, self.source, option.tile, (self.piece,))
        game.report(Marched(self.seat, self.source, option.tile, (self.piece,)))

    def prompt(self, game: Monumental) -> Text:
        return message("choose where to move: {piece}", piece=game.rules.pieces[self.piece].title)


def outpost_sites(game: Monumental, seat: int) -> list[TileId]:
    pieces = game.state.pieces
    if OUTPOST not in pieces[game.rules.board.capitals[seat]]:
        return []
    return [tile for tile in game.state.players[seat].provinces if OUTPOST not in pieces[tile]]


def outpost_soldiers(game: Monumental, seat: int, powers: Powers | None = None) -> int:
    """`powers` are the seat's, if the caller has them at hand."""
    listed = game.rules.numbers.outpost_soldiers
    return (powers or game.powers(seat)).modified(game, "outpost_soldiers", seat, listed)


def _has_soldiers(game: Monumental, tile: TileId, needed: int) -> bool:
    return len(game.rules.garrisons[game.state.pieces[tile]].soldiers) >= needed


def place_outpost(game: Monumental, seat: int, tile: TileId, soldiers: int = 0) -> None:
    """An Outpost comes from the Capital, and that many Soldiers go back there."""
    capital = game.rules.board.capitals[seat]
    game.push(Announce(seat, "build_outpost", tile))
    move_pieces(game, seat, capital, tile, (OUTPOST,))
    if soldiers:
        move_pieces(game, seat, tile, capital, garrison(game, tile).soldiers[:soldiers])
    game.report(OutpostBuilt(seat, tile))


class BuildOutpost(Action, frozen=True):
    tile: TileId

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        if self.tile not in outpost_sites(game, seat):
            return message("It needs an Outpost in your Capital, and a Province of yours that has none.")
        if not _has_soldiers(game, self.tile, needed := outpost_soldiers(game, seat)):
            return plural(
                "An Outpost replaces {n} Soldier in one Province.",
                "An Outpost replaces {n} Soldiers in one Province.",
                needed,
            )
        return ""

    def take(self, game: Monumental, seat: int) -> None:
        place_outpost(game, seat, self.tile, outpost_soldiers(game, seat))


def offer_outposts(game: Monumental, seat: int, budget: Budget) -> Sequence[Action]:
    if not budget.player.provinces:
        return ()
    needed = outpost_soldiers(game, seat, budget.powers)
    offers = []
    for tile in budget.player.provinces:
        if _has_soldiers(game, tile, needed) and tile in outpost_sites(game, seat):
            offers.append(BuildOutpost(tile))
    return offers
