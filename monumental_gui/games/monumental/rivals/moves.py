"""The moves worth trying: most ways to walk, to march or to raise an army differ too little to search."""

from collections.abc import Sequence

from monumental_gui.engine import Decision, Option
from monumental_gui.games.monumental.actions.card_use import UseEffect
from monumental_gui.games.monumental.actions.conquest import Muster
from monumental_gui.games.monumental.actions.defence import defence
from monumental_gui.games.monumental.actions.explorers import Collect, MoveExplorer, Walk
from monumental_gui.games.monumental.actions.movement import March, MoveUnit
from monumental_gui.games.monumental.actions.typed_rules import ApplyTypedRule
from monumental_gui.games.monumental.actions.wonders import PlaceWonder
from monumental_gui.games.monumental.core.actions import Action
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.effects.gaining import Gain
from monumental_gui.games.monumental.effects.typed import is_only_by_hand
from monumental_gui.games.monumental.model.board import TileId
from monumental_gui.games.monumental.model.picks import PickActivated, PickTile
from monumental_gui.games.monumental.model.state import put
from monumental_gui.games.monumental.rivals.appraisal import Appraiser
from monumental_gui.games.monumental.turn import END_TURN, TakeActions


def is_free(game: Monumental, action: Option) -> bool:
    """Whether it only gives, and would give no more later, so that it needs no thought."""
    if isinstance(action, UseEffect):
        return all(
            isinstance(effect, Gain) and not effect.per for effect in game.rules.sources[action.source].use
        )
    return isinstance(action, Collect)


def _is_by_hand(game: Monumental, action: Action) -> bool:
    if isinstance(action, UseEffect):
        return is_only_by_hand(game.rules.sources[action.source].use)
    return isinstance(action, ApplyTypedRule)


def is_in_own_turn(game: Monumental) -> bool:
    """Whether the deciding seat answers for itself, with its actions under way or still to come."""
    assert game.decision is not None
    seat = game.decision.seat
    return game.decision.question.seat == seat and TakeActions(seat) in game.state.stack


class Shortlist:
    def __init__(self, appraiser: Appraiser) -> None:
        self._seat = appraiser.seat
        self._frontier = appraiser.frontier
        self._worth = appraiser.worth

    def actions(self, game: Monumental, offered: Sequence[Action]) -> list[Action]:
        player = game.state.players[self._seat]
        collected = game.state.turn.collected
        actions: list[Action] = []
        walkers = set()
        marches = []
        for action in offered:
            if isinstance(action, MoveUnit):
                marches.append(action)
            elif isinstance(action, MoveExplorer):
                walker = player.explorers[action.explorer], action.explorer in collected
                if walker not in walkers:
                    walkers.add(walker)
                    actions.append(action)
            elif action != END_TURN and not _is_by_hand(game, action):
                actions.append(action)
        if marches and any(self._frontier.risk(game, tile) for tile in player.provinces):
            actions.append(min(marches, key=lambda move: self._reluctance(game, move)))
        return actions

    def answers(self, game: Monumental, decision: Decision) -> Sequence[Option]:
        question = decision.question
        if shortlist := game.rules.hooks.shortlists.get(type(question)):
            return shortlist(game, self._seat)
        options = decision.computer_options
        tiles = [option.tile for option in options if isinstance(option, PickTile)]
        match question:
            case Muster():
                return options[:1]
            case Walk():
                return [PickTile(max(tiles, key=lambda tile: self._appeal(game, question, tile)))]
            case March():
                return [PickTile(max(tiles, key=lambda tile: self._need(game, tile)))]
            case PlaceWonder():
                return [PickTile(min(tiles, key=lambda tile: self._exposure(game, tile)))]
        # Two copies of a card are one choice.
        return list({one.card if isinstance(one, PickActivated) else one: one for one in options}.values())

    def _need(self, game: Monumental, tile: TileId) -> float:
        """Of one more defender. A Capital needs one least of all."""
        return self._frontier.danger(game, tile) if tile in game.rules.board.values else -1

    def _reluctance(self, game: Monumental, move: MoveUnit) -> tuple[float, int]:
        """Lowest for the stoutest unit of a safe tile."""
        return max(self._need(game, move.source), 0), -game.rules.pieces[move.piece].defence

    def _exposure(self, game: Monumental, tile: TileId) -> tuple[float, int]:
        """Lowest for a Province that is safe for now, near home and hard to take."""
        board = game.rules.board
        if tile not in board.values:
            return 0, 0
        steps = board.walks(self._seat, board.capitals[self._seat]).get(tile, 0)
        return self._frontier.risk(game, tile), 2 * steps - defence(game, tile)

    def _appeal(self, game: Monumental, walk: Walk, tile: TileId) -> float:
        player = game.state.players[self._seat]
        explorers = put(player.explorers, walk.explorer, tile)
        appeal = self._frontier.pull(game, explorers) - 0.6 * self._worth.bundle(walk.price(game, tile))
        if walk.explorer not in game.state.turn.collected:
            appeal += self._frontier.prize(game, tile)
        hooks = game.rules.hooks
        if hooks.actions:
            # A module may offer an action to an Explorer in the right place, or prize one that is near it.
            player.explorers, before = explorers, player.explorers
            appeal += sum(1 for offer in hooks.actions for _ in offer(game, self._seat))
            appeal += sum(value(game, self._seat) for value in hooks.values + hooks.aims)
            player.explorers = before
        return appeal
