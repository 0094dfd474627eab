"""Conquering a Province: the target, then its units one by one, then the spoils."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from monumental_gui.engine import Automatic, Option, Question, Step
from monumental_gui.engine.words import Text, message, plural
from monumental_gui.games.monumental.actions.defence import guard_of, units_needed
from monumental_gui.games.monumental.actions.terrain import after_conquest, with_tolls
from monumental_gui.games.monumental.actions.territory import garrison, move_pieces, region, send_home
from monumental_gui.games.monumental.core.actions import Action, Budget
from monumental_gui.games.monumental.core.game import Announce, Monumental
from monumental_gui.games.monumental.core.powers import Powers
from monumental_gui.games.monumental.model.board import TileId, Tiles
from monumental_gui.games.monumental.model.events import Conquered
from monumental_gui.games.monumental.model.picks import PickPiece, PickResources
from monumental_gui.games.monumental.model.pieces import PieceId, Pieces, without
from monumental_gui.games.monumental.model.resources import Bundle, Resource, can_pay
from monumental_gui.games.monumental.model.tokens import TokenId
from monumental_gui.games.monumental.model.triggers import DeedName, TokenRevealed

# Each piece, with the tile that it comes from.
Army = tuple[tuple[TileId, PieceId], ...]


def _military(game: Monumental, seat: int, powers: Powers, target: TileId, units: int, crossings: int) -> int:
    """What it costs to send so many units, of which so many cross Water."""
    numbers = game.rules.numbers
    cost = units * numbers.unit_cost
    if crossings:
        cost += crossings * powers.modified(game, "water_toll", seat, numbers.water_toll)
    return powers.modified(game, "conquest_cost", seat, cost, target)


class ConquestPlan:
    """The sums of one conquest: who can go, and what they would cost."""

    def __init__(
        self, game: Monumental, seat: int, target: TileId, *, free: bool = False, powers: Powers | None = None
    ) -> None:
        """`powers` are the seat's, if the caller has them at hand."""
        self.game = game
        self.seat = seat
        self.target = target
        self.free = free
        self.by_land, self.by_water = region(game, seat).approaches[target]
        self.powers = powers or game.powers(seat)
        self.needed = units_needed(game, seat, target, self.powers)
        self.currency: Resource = (
            "barbarian_military" if guard_of(game, target) == "barbarian" else "military"
        )

    def price(self, crossings: int) -> Bundle:
        if self.free:
            return {self.currency: 0}
        price = {
            self.currency: _military(self.game, self.seat, self.powers, self.target, self.needed, crossings)
        }
        if self.target in self.game.rules.board.tolls:
            return with_tolls(self.game, self.seat, price, (self.target,))
        return price

    def carry_out(self, army: Army) -> None:
        self.game.pay(self.seat, self.price(self.crossings(army)))
        occupy(self.game, self.seat, self.target, army)

    def crossings(self, army: Army) -> int:
        return sum(tile in self.by_water for tile, _ in army)

    def fewest_crossings(self, army: Army) -> int | None:
        """Of any full army that starts with this one; None if there are too few units for one."""
        missing = self.needed - len(army)
        crossed = 0
        lacks_holder = True
        for tile, piece in army:
            if tile in self.by_water:
                crossed += 1
            if self.game.rules.pieces[piece].holds_land:
                lacks_holder = False
        near_units, near = self._spare(self.by_land, army, missing)
        if near >= missing and (not lacks_holder or (missing and near_units)):
            return crossed
        far_units, far = self._spare(self.by_water, army, missing)
        if near + far < missing or (lacks_holder and not (missing and near_units + far_units)):
            return None
        return crossed + max(missing - near, lacks_holder and not near_units)

    def can_complete(self, army: Army = ()) -> bool:
        crossings = self.fewest_crossings(army)
        stock = self.game.state.players[self.seat].stock
        return crossings is not None and can_pay(stock, self.price(crossings))

    def recruits(self, army: Army) -> list[PickPiece]:
        """Who may join an army that can be completed, the natural choice first: by land, from the Capital."""
        kinds = self.game.rules.pieces
        picks = []
        for tile in self.by_land + self.by_water:
            for piece in garrison(self.game, tile, self._left(tile, army)).leavers:
                # A unit that comes by land never makes an army harder to complete.
                welcome = tile in self.by_land and kinds[piece].holds_land
                if welcome or self.can_complete((*army, (tile, piece))):
                    picks.append(PickPiece(tile, piece))
        return picks

    def _left(self, tile: TileId, army: Army) -> Pieces:
        pieces = self.game.state.pieces[tile]
        for source, piece in army:
            if source == tile:
                pieces = without(pieces, piece)
        return pieces

    def _spare(self, tiles: Tiles, army: Army, enough: int) -> tuple[int, int]:
        """How many units could still leave those tiles, and how many pieces in all. It stops at `enough`."""
        units = followers = 0
        for tile in tiles:
            staying = garrison(self.game, tile, self._left(tile, army) if army else None)
            units += staying.spare_units
            followers += staying.spare_followers
            if units >= enough:
                break
        return units, units + followers


class Conquer(Action, frozen=True):
    tile: TileId

    def price(self, game: Monumental, seat: int) -> Bundle:
        plan = ConquestPlan(game, seat, self.tile)
        return plan.price(plan.fewest_crossings(()) or 0)

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        if self.tile not in game.rules.board.values:
            return message("Only Provinces can be conquered.")
        if game.state.owners.get(self.tile) == seat:
            return message("It is yours already.")
        if self.tile not in region(game, seat).approaches:
            return message("It is not next to your territory.")
        plan = ConquestPlan(game, seat, self.tile)
        if plan.fewest_crossings(()) is None:
            return plural(
                "It takes {n} unit, and too few of yours are free to march there.",
                "It takes {n} units, and too few of yours are free to march there.",
                plan.needed,
            )
        return ""

    def take(self, game: Monumental, seat: int) -> None:
        game.push(Muster(seat, self.tile))


def offer_conquests(game: Monumental, seat: int, budget: Budget) -> Sequence[Action]:
    if not (most := budget.military + budget.player.stock["barbarian_military"]):
        return ()
    powers = budget.powers
    guarded = game.state.tokens
    # While no ability has a say, guarded land costs what it did when it was last asked about.
    unchanged = "conquest_units" not in powers.changes and "conquest_cost" not in powers.changes
    known = game.rules.first_costs if unchanged else {}
    offers = []
    for tile in region(game, seat).approaches:
        # Most are too dear even by land, which takes far less finding out than a whole plan.
        least = known.get(tile) if tile in guarded else None
        if least is None:
            least = _military(game, seat, powers, tile, units_needed(game, seat, tile, powers), 0)
            if tile in guarded:
                known[tile] = least
        if least <= most and ConquestPlan(game, seat, tile, powers=powers).can_complete():
            offers.append(Conquer(tile))
    return offers


class Muster(Question, frozen=True):
    """Nothing moves, and nothing is paid, until the army is complete."""

    target: TileId
    army: Army = ()
    free: bool = False

    def options(self, game: Monumental) -> Sequence[PickPiece]:
        return ConquestPlan(game, self.seat, self.target, free=self.free).recruits(self.army)

    def answer(self, game: Monumental, option: PickPiece) -> None:
        plan = ConquestPlan(game, self.seat, self.target, free=self.free)
        army = (*self.army, (option.tile, option.piece))
        if len(army) < plan.needed:
            game.push(Muster(self.seat, self.target, army, self.free))
        else:
            plan.carry_out(army)

    def prompt(self, game: Monumental) -> Text:
        needed = units_needed(game, self.seat, self.target)
        target = game.rules.board.tiles[self.target]
        return message(
            "choose unit {number} of {needed} to send to {tile}",
            number=len(self.army) + 1,
            needed=needed,
            tile=target.title,
        )


class Proposal(NamedTuple):
    army: Army
    price: Bundle
    # The answers that raise this army; questions with one answer are never asked.
    choices: tuple[Option, ...]


def propose(game: Monumental, seat: int, target: TileId, army: Army = (), *, free: bool = False) -> Proposal:
    """The cheapest natural way to complete the army of a conquest that is on offer."""
    plan = ConquestPlan(game, seat, target, free=free)
    choices = []
    while len(army) < plan.needed:
        first, *others = plan.recruits(army)
        army += ((first.tile, first.piece),)
        if others:
            choices.append(first)
    return Proposal(army, plan.price(plan.crossings(army)), tuple(choices))


def occupy(game: Monumental, seat: int, target: TileId, army: Army, *, takes_gold: bool = False) -> None:
    """Drives out whoever holds the Province and moves the army in. `takes_gold` settles the reward."""
    state = game.state
    loser = state.owners.get(target)
    guard = guard_of(game, target)
    token = state.tokens.pop(target, None)
    deeds: list[DeedName] = ["conquer", "expand" if loser is None else "beat_opponent"]
    spoils: list[Step] = []
    if token:
        deeds.append("beat_barbarians" if guard == "barbarian" else "take_free_town")
        spoils = [Plunder(seat, token, takes_gold), ShowToken(seat, target, token)]
        state.players[seat].trophies += (token,)
        game.reveal("token")
    game.push(*spoils, *after_conquest(game, seat, target), *(Announce(seat, deed, target) for deed in deeds))
    if loser is not None:
        send_home(game, target, state.pieces[target])
    for source, piece in army:
        move_pieces(game, seat, source, target, (piece,))
    game.report(Conquered(seat, target, army, loser, token))


class Plunder(Question, frozen=True):
    token: TokenId
    takes_gold: bool = False

    def options(self, game: Monumental) -> Sequence[PickResources]:
        rewards = game.rules.tokens[self.token].rewards[: 1 if self.takes_gold else None]
        if len(rewards) > 1 and game.modified("barbarian_rewards", self.seat, 1) > 1:
            rewards = (dict(sum(map(Counter, rewards), Counter[Resource]())),)
        return [PickResources.of(reward) for reward in rewards]

    def answer(self, game: Monumental, option: PickResources) -> None:
        game.gain(self.seat, option.bundle, self.token)

    def prompt(self, game: Monumental) -> Text:
        return message("choose your reward from the Barbarians")


class ShowToken(Automatic, frozen=True):
    seat: int
    tile: TileId
    token: TokenId

    def run(self, game: Monumental) -> None:
        game.fire(TokenRevealed(self.seat, self.tile, self.token))
