"""Effects on the map."""

from collections.abc import Sequence

from monumental_gui.content.labels import Label, Labels
from monumental_gui.engine import Question
from monumental_gui.engine.words import Text, message, plural
from monumental_gui.games.monumental.actions.conquest import ConquestPlan, Muster
from monumental_gui.games.monumental.actions.defence import defence
from monumental_gui.games.monumental.actions.explorers import Walk, take_production_token
from monumental_gui.games.monumental.actions.movement import outpost_sites, place_outpost
from monumental_gui.games.monumental.actions.territory import Retreat, garrison, move_pieces, region
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.core.menus import HOW_MANY, MAPPING
from monumental_gui.games.monumental.core.vocabulary import BaseEffect, word
from monumental_gui.games.monumental.effects.gaining import Few
from monumental_gui.games.monumental.model.events import Marched
from monumental_gui.games.monumental.model.picks import PickExplorer, PickTile
from monumental_gui.games.monumental.model.pieces import SOLDIER
from monumental_gui.games.monumental.model.resources import Positive

_NO_EXPLORER = message("No Explorer of yours can move.")
_NO_OUTPOST_SITE = message("You need a spare Outpost, and a Province without one.")
_NO_REINFORCEMENTS = message("You need a Soldier in your Capital, and a Province.")
_NOTHING_TO_HARVEST = message("No Production token lies in your Provinces.")
_NOBODY_TO_REPEL = message("No opponent has a spare unit within your reach.")


@word
class Explore(BaseEffect, frozen=True):
    """Move an Explorer up to so many `tiles` for free."""

    tiles: Positive = 1

    labels = Labels(message("Move an Explorer"), group=MAPPING, tiles=Label(message("Tiles")))

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        return "" if ChooseExplorer(seat, self.tiles).options(game) else _NO_EXPLORER

    def run(self, game: Monumental, seat: int, source: str) -> None:
        game.push(ChooseExplorer(seat, self.tiles))

    def text(self) -> Text:
        return plural("move an Explorer {n} tile", "move an Explorer up to {n} tiles", self.tiles)


class ChooseExplorer(Question, frozen=True):
    tiles: int

    def options(self, game: Monumental) -> Sequence[PickExplorer]:
        explorers = range(len(game.state.players[self.seat].explorers))
        return [PickExplorer(one) for one in explorers if Walk(self.seat, one, self.tiles).options(game)]

    def answer(self, game: Monumental, option: PickExplorer) -> None:
        game.push(Walk(self.seat, option.explorer, self.tiles))

    def prompt(self, game: Monumental) -> Text:
        return message("choose the Explorer to move")


@word
class Annex(BaseEffect, frozen=True):
    """Conquer a Province with a defence of at `most` so much, paying no Military. The units must go."""

    most: Positive

    labels = Labels(
        message("Conquer for free"), group=MAPPING, most=Label(message("Highest defence"), start=3)
    )

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        if ChooseAnnexed(seat, self.most).options(game):
            return ""
        return message(
            "Your free units can reach no Province with a defence of {most} or less.", most=self.most
        )

    def run(self, game: Monumental, seat: int, source: str) -> None:
        game.push(ChooseAnnexed(seat, self.most))

    def text(self) -> Text:
        return message("conquer up to defence {most} free", most=self.most)


class ChooseAnnexed(Question, frozen=True):
    most: int

    always_asks = True

    def options(self, game: Monumental) -> Sequence[PickTile]:
        return [
            PickTile(tile)
            for tile in region(game, self.seat).approaches
            if defence(game, tile) <= self.most
            and ConquestPlan(game, self.seat, tile, free=True).can_complete()
        ]

    def answer(self, game: Monumental, option: PickTile) -> None:
        game.push(Muster(self.seat, option.tile, free=True))

    def prompt(self, game: Monumental) -> Text:
        return message("choose a Province to conquer without paying Military")


@word
class Invade(BaseEffect, frozen=True):
    """As `Annex`, but only an opponent's Province."""

    most: Positive

    labels = Labels(
        message("Conquer an opponent for free"),
        group=MAPPING,
        most=Label(message("Highest defence"), start=3),
    )

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        if ChooseInvaded(seat, self.most).options(game):
            return ""
        return message(
            "Your free units can reach no opponent's Province with a defence of {most} or less.",
            most=self.most,
        )

    def run(self, game: Monumental, seat: int, source: str) -> None:
        game.push(ChooseInvaded(seat, self.most))

    def text(self) -> Text:
        return message("attack up to defence {most} free", most=self.most)


class ChooseInvaded(ChooseAnnexed, frozen=True):
    def options(self, game: Monumental) -> Sequence[PickTile]:
        return [pick for pick in super().options(game) if pick.tile in game.state.owners]


@word
class Reinforce(BaseEffect, frozen=True):
    """Move `count` Soldiers, or as many as are there, from your Capital to any Province of yours."""

    count: Few = 1

    labels = Labels(message("Send Soldiers to a Province"), group=MAPPING, count=HOW_MANY)

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        return "" if ChooseReinforced(seat, self.count).options(game) else _NO_REINFORCEMENTS

    def run(self, game: Monumental, seat: int, source: str) -> None:
        game.push(ChooseReinforced(seat, self.count))

    def text(self) -> Text:
        return plural("send {n} Soldier to your land", "send {n} Soldiers to your land", self.count)


class ChooseReinforced(Question, frozen=True):
    count: int

    def _at_home(self, game: Monumental) -> int:
        return game.state.pieces[game.rules.board.capitals[self.seat]].count(SOLDIER)

    def options(self, game: Monumental) -> Sequence[PickTile]:
        provinces = game.state.players[self.seat].provinces
        return [PickTile(tile) for tile in provinces] if self._at_home(game) else ()

    def answer(self, game: Monumental, option: PickTile) -> None:
        capital = game.rules.board.capitals[self.seat]
        for _ in range(min(self.count, self._at_home(game))):
            move_pieces(game, self.seat, capital, option.tile, (SOLDIER,))
            game.report(Marched(self.seat, capital, option.tile, (SOLDIER,)))

    def prompt(self, game: Monumental) -> Text:
        return message("choose the Province to reinforce from your Capital")


@word
class Fortify(BaseEffect, frozen=True):
    """Put an Outpost from your Capital into a Province of yours. No Soldier leaves."""

    labels = Labels(message("Place an Outpost"), group=MAPPING)

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        return "" if outpost_sites(game, seat) else _NO_OUTPOST_SITE

    def run(self, game: Monumental, seat: int, source: str) -> None:
        game.push(ChooseFortified(seat))

    def text(self) -> Text:
        return message("place an Outpost")


class ChooseFortified(Question, frozen=True):
    def options(self, game: Monumental) -> Sequence[PickTile]:
        return [PickTile(tile) for tile in outpost_sites(game, self.seat)]

    def answer(self, game: Monumental, option: PickTile) -> None:
        place_outpost(game, self.seat, option.tile)

    def prompt(self, game: Monumental) -> Text:
        return message("choose a Province for the Outpost")


@word
class Harvest(BaseEffect, frozen=True):
    """Take a Production token that lies in a Province of yours."""

    labels = Labels(message("Take a Production token"), group=MAPPING)

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        return "" if ChooseHarvested(seat).options(game) else _NOTHING_TO_HARVEST

    def run(self, game: Monumental, seat: int, source: str) -> None:
        game.push(ChooseHarvested(seat))

    def text(self) -> Text:
        return message("take a Production token from your land")


class ChooseHarvested(Question, frozen=True):
    def options(self, game: Monumental) -> Sequence[PickTile]:
        state = game.state
        return [
            PickTile(tile) for tile in state.players[self.seat].provinces if tile in state.production_tokens
        ]

    def answer(self, game: Monumental, option: PickTile) -> None:
        take_production_token(game, self.seat, option.tile)

    def prompt(self, game: Monumental) -> Text:
        return message("choose the Province to take a Production token from")


@word
class Repel(BaseEffect, frozen=True):
    """An opponent sends home a unit, never its last, from a Province that you could attack."""

    labels = Labels(message("Send an opponent's unit home"), group=MAPPING)

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        return "" if ChooseRepelled(seat).options(game) else _NOBODY_TO_REPEL

    def run(self, game: Monumental, seat: int, source: str) -> None:
        game.push(ChooseRepelled(seat))

    def text(self) -> Text:
        return message("send home a neighbour's spare unit")


class ChooseRepelled(Question, frozen=True):
    def options(self, game: Monumental) -> Sequence[PickTile]:
        held = (tile for tile in region(game, self.seat).approaches if tile in game.state.owners)
        return [PickTile(tile) for tile in held if garrison(game, tile).spare_units]

    def answer(self, game: Monumental, option: PickTile) -> None:
        game.push(Retreat(game.state.owners[option.tile], option.tile, 1))

    def prompt(self, game: Monumental) -> Text:
        return message("choose the Province that loses a unit")
