"""Why one line is better than another, told by where the two end."""

from typing import NamedTuple

from monumental_gui.engine.words import Text, listed, message, paragraph, plural
from monumental_gui.games.monumental.core.actions import Action
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.model.board import TileId
from monumental_gui.games.monumental.model.resources import words
from monumental_gui.games.monumental.pace import turns_left
from monumental_gui.games.monumental.rivals.frontier import Frontier
from monumental_gui.games.monumental.rivals.holdings import Holding, named, scoring_holdings, useful_holdings
from monumental_gui.games.monumental.rivals.line import Move

_SHORT_LIST = 4
# In points: a smaller change in a Province's danger, or in the Explorers' prospects, is not worth telling.
_NOTABLE = 0.1
# In resources.
_NOTABLE_WASTE = 2


class Ending(NamedTuple):
    game: Monumental
    moves: tuple[Move, ...]


class Comparison:
    """Of two lines of the deciding seat from `start`."""

    def __init__(self, start: Monumental, frontier: Frontier, better: Ending, worse: Ending) -> None:
        assert start.decision is not None
        self._seat = start.decision.seat
        self._start = start
        self._frontier = frontier
        self._better = better
        self._worse = worse
        self._gains = self._holdings(better.game, worse.game)
        self._costs = self._holdings(worse.game, better.game)

    def reason(self) -> Text:
        """Against the move that begins the worse line."""
        # Translators: a list, such as "the Wonder Petra, 2 Gold and a thinner deck".
        return self._explained(message("The better line gains {gains}.", gains=named(self._gains)))

    def merit(self, alternative: Text) -> Text:
        """For the move that begins the better line. `alternative` words the first move of the other."""
        reason = self._explained(
            message("It gains {gains} over the next best move.", gains=named(self._gains))
        )
        return paragraph([reason, message("The alternative was this: {move}.", move=alternative)])

    def missed(self) -> frozenset[str]:
        """The weightiest of what only the better line has."""
        ids = [
            *(holding.id for holding in self._gains),
            *(f"safe {tile}" for tile in self._safer()),
            *map(repr, self._module_actions()),
        ]
        return frozenset(ids[:1])

    def _explained(self, gains: Text) -> Text:
        sentences = [gains if self._gains else "", self._denial(), self._module_move(), self._safety()]
        if not any(sentences):
            sentences = [self._lesser_reason()]
        elif self._costs:
            # Translators: a list, such as "the Wonder Petra and 2 Gold".
            sentences.append(message("In return it gives up {costs}.", costs=named(self._costs)))
        return paragraph([*sentences, self._waste()])

    def _holdings(self, game: Monumental, other: Monumental) -> list[Holding]:
        """All that scores, and as much else as a short list has room for."""
        scoring = list(scoring_holdings(game, other, self._seat))
        useful = list(useful_holdings(game, other, self._seat)) if turns_left(self._start, self._seat) else []
        holdings = scoring + useful[: max(_SHORT_LIST - len(scoring), 0)]
        # What an effect takes from the Development deck is only imagined.
        return [holding for holding in holdings if holding.id not in self._start.state.development]

    def _denial(self) -> Text:
        """What the opponents have only after the worse line, and not for having kept what the seat takes."""
        taken = {holding.id for holding in self._gains}
        denied = [
            holding
            for other in self._start.rules.seats
            if other != self._seat
            for holding in scoring_holdings(self._worse.game, self._better.game, other)
            if holding.id not in taken
        ]
        return message("It denies the opposition {things}.", things=named(denied)) if denied else ""

    def _module_actions(self) -> list[Action]:
        """Those that only the better line takes. A module's actions are the ones that word themselves."""
        shared = {move[0] for move in self._worse.moves if move}
        return [
            action
            for action in (move[0] for move in self._better.moves if move)
            if isinstance(action, Action) and type(action).instruction is not Action.instruction
            if action not in shared
        ]

    def _module_move(self) -> Text:
        # The first move has been named, so it is a reason only for want of another.
        told = self._better.moves[0][:1] if self._gains else ()
        actions = (action for action in self._module_actions() if action not in told)
        moves = list(dict.fromkeys(action.instruction(self._start, self._seat) for action in actions))
        if not moves:
            return ""
        # Translators: each move is an instruction, such as "Hire Leonidas".
        return plural(
            "It includes this move: {moves}.",
            "It includes these moves: {moves}.",
            len(moves),
            moves=listed(moves),
        )

    def _safer(self) -> list[TileId]:
        better, worse = self._better.game, self._worse.game
        return [
            tile
            for tile in better.state.players[self._seat].provinces
            if tile in worse.state.players[self._seat].provinces
            and self._frontier.danger(worse, tile) - self._frontier.danger(better, tile) > _NOTABLE
        ]

    def _safety(self) -> Text:
        tiles = [self._start.rules.board.tiles[tile].title for tile in self._safer()]
        return message("It leaves less at risk in {tiles}.", tiles=listed(tiles)) if tiles else ""

    def _waste(self) -> Text:
        better, worse = (end.game.state.players[self._seat].stock for end in (self._better, self._worse))
        more = {kind: worse[kind] - better[kind] for kind in self._start.rules.fleeting}
        if sum(more.values()) < _NOTABLE_WASTE:
            return ""
        unspent = {kind: amount for kind, amount in more.items() if amount > 0}
        return message("Otherwise {resources} would go to waste.", resources=words(unspent))

    def _lesser_reason(self) -> Text:
        """When it gains nothing that could be pointed at."""
        better, worse = self._better.game, self._worse.game
        player, other = better.state.players[self._seat], worse.state.players[self._seat]
        frontier = self._frontier
        exposed = [
            tile for tile in other.provinces if tile not in player.provinces and frontier.risk(worse, tile)
        ]
        if exposed:
            tiles = listed(self._start.rules.board.tiles[tile].title for tile in exposed)
            return message("It keeps your army out of {tiles}, which would be hard to hold.", tiles=tiles)
        if (draws := len(player.beside) - len(other.beside)) > 0:
            return plural("It draws {n} more card this turn.", "It draws {n} more cards this turn.", draws)
        if frontier.pull(better, player.explorers) - frontier.pull(worse, other.explorers) > _NOTABLE:
            return message("It leaves your Explorers nearer to the Markets that you have yet to visit.")
        if wares := self._kept_wares():
            return message("It keeps a Market token worth {resources}.", resources=wares)
        if self._costs:
            return message(
                "It does without {costs}, which would do you more harm than good.", costs=named(self._costs)
            )
        activates_others = better.state.turn.slots != worse.state.turn.slots
        if activates_others or player.deck[: player.known] != other.deck[: other.known]:
            return message("It leaves stronger cards for your next turn.")
        return message("It leaves your pieces better placed for the turns to come.")

    def _kept_wares(self) -> Text:
        better, worse = (end.game.state.players[self._seat] for end in (self._better, self._worse))
        kept = set(better.market_tokens).difference(better.cashed)
        only = sorted(kept - set(worse.market_tokens).difference(worse.cashed))
        return words(self._start.rules.wares[only[0]]) if only else ""
