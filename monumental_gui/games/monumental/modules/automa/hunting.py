"""A bold automa's Explorers go after Markets and quarry alike, and never go home."""

from typing import NamedTuple

from monumental_gui.engine import Automatic
from monumental_gui.engine.words import Text, message, one_of
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.core.hooks import Quarry
from monumental_gui.games.monumental.core.ruleset import Ruleset
from monumental_gui.games.monumental.model.board import TileId
from monumental_gui.games.monumental.modules.automa import foraging
from monumental_gui.games.monumental.modules.automa.cards import BOLD
from monumental_gui.games.monumental.modules.automa.events import Obstacle, Outcome, TieBreaks
from monumental_gui.games.monumental.modules.automa.exploring import (
    EXPLORERS,
    markets_left,
    step_onto,
    steps_towards,
)
from monumental_gui.games.monumental.modules.automa.state import note
from monumental_gui.games.monumental.modules.automa.ties import Tie, lowest, narrow


class Goal(NamedTuple):
    """A Market, or a tile from which the `quarry` can be caught. With no tile: Production tokens."""

    tile: TileId = ""
    quarry: str = ""

    def title(self, rules: Ruleset) -> Text:
        if self.quarry:
            return rules.sources[self.quarry].title
        if self.tile:
            return message("the {market}", market=rules.markets[self.tile].title)
        return message("Production tokens")


def hunts(rules: Ruleset) -> bool:
    return BOLD in rules.setup.options and bool(rules.hooks.quarries)


def _at_large(game: Monumental) -> list[Quarry]:
    return [quarry for named in game.rules.hooks.quarries for quarry in named(game)]


def nearest_goals(game: Monumental, seat: int, explorer: int) -> tuple[Goal, ...]:
    board = game.rules.board
    here = game.state.players[seat].explorers[explorer]
    steps = board.distances(here, board.values)
    goals = [Goal(tile, one.source) for one in _at_large(game) for tile in one.grounds if tile in steps]
    goals += map(Goal, markets_left(game, seat, here))
    if goals:
        return lowest(goals, lambda goal: steps[goal.tile])
    return () if foraging.steps_to_token(game, here) is None else (Goal(),)


def why_no_hunt(game: Monumental, seat: int) -> Obstacle:
    explorers = range(game.rules.numbers.explorers)
    return "" if any(nearest_goals(game, seat, explorer) for explorer in explorers) else "no_goal"


class Way(NamedTuple):
    """Where a step leads, and which ties the rules broke in its favour."""

    goal: Goal
    decided_by: TieBreaks = ()


class AutomaHunt(Automatic, frozen=True):
    """One Explorer's part of a step."""

    seat: int
    steps_left: int
    explorer: int = 0

    def run(self, game: Monumental) -> None:
        if self.explorer + 1 < game.rules.numbers.explorers:
            game.push(AutomaHunt(self.seat, self.steps_left, self.explorer + 1))
        elif self.steps_left > 1:
            game.push(AutomaHunt(self.seat, self.steps_left - 1))
        ways = self._ways(game)
        tiles = game.rules.board.in_order(ways)
        game.push(AutomaHuntStep(self.seat, tiles, (), self.explorer, tuple(ways[tile] for tile in tiles)))

    def _ways(self, game: Monumental) -> dict[TileId, Way]:
        """The best steps towards each of its nearest goals."""
        explorers = game.state.players[self.seat].explorers
        goals = nearest_goals(game, self.seat, self.explorer)
        if goals == (Goal(),):
            steps_left = [self.steps_left - (other < self.explorer) for other in range(len(explorers))]
            return dict.fromkeys(foraging.best_steps(game, self.seat, self.explorer, steps_left), Way(Goal()))
        ways: dict[TileId, Way] = {}
        for goal in goals:
            steps, decided_by = narrow(
                steps_towards(game.rules.board, explorers[self.explorer], goal.tile),
                ("production_token", lambda tile: tile not in game.state.production_tokens),
            )
            ways = dict.fromkeys(steps, Way(goal, decided_by)) | ways
        return ways


class AutomaHuntStep(Tie, frozen=True):
    explorer: int
    # One for each of the tiles.
    ways: tuple[Way, ...]

    def go_ahead(self, game: Monumental, tile: TileId, decided_by: TieBreaks) -> None:
        goal, by_rules = self.ways[self.tiles.index(tile)]
        ties = by_rules + decided_by
        note(
            game,
            Outcome(
                "stepped",
                tile=tile,
                decided_by=ties,
                explorer=self.explorer,
                goal=goal.tile,
                quarry=goal.quarry,
            ),
        )
        step_onto(game, self.seat, self.explorer, tile)
        for quarry in _at_large(game):
            if tile in quarry.grounds:
                note(game, Outcome("caught", tile=tile, quarry=quarry.source))
                quarry.catch(game, self.seat)

    def prompt(self, game: Monumental) -> Text:
        return message(
            "break a tie. Choose where {explorer} steps on the way to {goals}",
            explorer=EXPLORERS[self.explorer],
            goals=one_of(dict.fromkeys(way.goal.title(game.rules) for way in self.ways)),
        )
