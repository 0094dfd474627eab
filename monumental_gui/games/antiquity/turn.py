"""A turn: a monument turn's actions or a historian's one history, and then the next seat."""

from monumental_gui.engine import Automatic, Option, Question, TurnStarted
from monumental_gui.games.antiquity.actions.building import LayMonumentCards, building_sites
from monumental_gui.games.antiquity.actions.drawing import draw_face_up, draw_from_deck, draws, is_last_turn
from monumental_gui.games.antiquity.actions.historians import may_write_history, write_history
from monumental_gui.games.antiquity.actions.symbols import DiscardSymbolPair, may_buy_action, paired_symbols
from monumental_gui.games.antiquity.model.options import (
    BuyExtraAction,
    DrawFaceUp,
    DrawFromDeck,
    EndArchitectTurn,
    ExtendMonument,
    FoundMonument,
    ScoreSymbol,
    WriteHistory,
)
from monumental_gui.games.antiquity.model.state import Antiquity


class OpenArchitectTurn(Automatic, frozen=True):
    seat: int

    def run(self, game: Antiquity) -> None:
        state = game.state
        if self.seat == 0:
            state.round += 1
        state.active, state.turn = self.seat, "open"
        state.actions_left, state.actions_bought = game.rules.numbers.actions, 0
        game.report(TurnStarted(self.seat, state.round))
        game.push(ChooseArchitectMove(self.seat))


class ChooseArchitectMove(Question, frozen=True):
    """Asked again after every move, until the seat passes the turn on."""

    # A turn that ended by itself would show that the hand has no pair, and hide the card just drawn.
    always_asks = True

    def options(self, game: Antiquity) -> list[Option]:
        pairs = paired_symbols(game, self.seat)
        actions: list[Option] = []
        if game.state.actions_left:
            actions = [*draws(game), *building_sites(game, self.seat), *map(ScoreSymbol, pairs)]
        options = actions or [EndArchitectTurn()]
        if may_buy_action(game):
            options += map(BuyExtraAction, pairs)
        if may_write_history(game, self.seat):
            options.append(WriteHistory())
        return options

    def answer(self, game: Antiquity, option: Option) -> None:
        if isinstance(option, EndArchitectTurn):
            self._pass_on(game)
            return
        game.push(self)
        match option:
            case DrawFaceUp(card):
                draw_face_up(game, self.seat, card)
            case DrawFromDeck():
                draw_from_deck(game, self.seat)
            case FoundMonument(monument) | ExtendMonument(monument):
                game.push(LayMonumentCards(self.seat, (), monument))
            case ScoreSymbol(symbol):
                game.push(DiscardSymbolPair(self.seat, (), symbol, "score"))
            case BuyExtraAction(symbol):
                game.push(DiscardSymbolPair(self.seat, (), symbol, "extra_action"))
            case WriteHistory():
                write_history(game, self.seat)

    def _pass_on(self, game: Antiquity) -> None:
        if not is_last_turn(game):
            # The next player looks at a secret hand, which undo must not hand back to this one.
            game.reveal("hand")
            game.push(OpenArchitectTurn((self.seat + 1) % len(game.state.players)))

    def prompt(self, game: Antiquity) -> str:
        if may_write_history(game, self.seat):
            return "take an action, or write a history"
        if EndArchitectTurn() not in self.options(game):
            return "take an action"
        return "end the turn, or buy another action" if may_buy_action(game) else "end the turn"
