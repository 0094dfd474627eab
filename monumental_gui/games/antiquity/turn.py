"""A turn: a monument turn's actions or a historian's one history, and then the next seat."""

from monumental_gui.engine import Automatic, Option, Question, TurnStarted
from monumental_gui.engine.goals import concludes
from monumental_gui.engine.words import Message, message
from monumental_gui.games.antiquity.actions.building import LayMonumentCards, laying_options
from monumental_gui.games.antiquity.actions.drawing import (
    draw_face_up,
    draw_from_deck,
    drawing_options,
    is_last_turn,
)
from monumental_gui.games.antiquity.actions.historians import why_not_write_history, write_history
from monumental_gui.games.antiquity.actions.symbols import DiscardSymbolPair, paired_symbols
from monumental_gui.games.antiquity.actions.timing import why_not_buy_action, why_not_spend_action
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
        state.active = self.seat
        state.turn = "open"
        state.actions_left = game.rules.numbers.actions
        state.actions_bought = 0
        game.report(TurnStarted(self.seat, state.round))
        game.push(ChooseArchitectMove(self.seat))


class ChooseArchitectMove(Question, frozen=True):
    """Asked again after every move, until the seat passes the turn on."""

    # A turn that ended by itself would show that the hand has no pair, and hide the card just drawn.
    always_asks = True

    def options(self, game: Antiquity) -> list[Option]:
        pairs = paired_symbols(game, self.seat)
        actions: list[Option] = []
        if why_not_spend_action(game) is None:
            actions = [*drawing_options(game), *laying_options(game, self.seat), *map(ScoreSymbol, pairs)]
        options = actions or [EndArchitectTurn()]
        if why_not_buy_action(game) is None:
            options += map(BuyExtraAction, pairs)
        if why_not_write_history(game, self.seat) is None:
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
        if not concludes(game, is_last_turn(game)):
            # The next player looks at a secret hand, which undo must not hand back to this one.
            game.reveal("hand")
            game.push(OpenArchitectTurn((self.seat + 1) % len(game.state.players)))

    def prompt(self, game: Antiquity) -> Message:
        options = self.options(game)
        if WriteHistory() in options:
            return message("take an action, or write a history")
        if EndArchitectTurn() not in options:
            return message("take an action")
        # Not from the options, which would tell the others whether the hand has a pair.
        if why_not_buy_action(game) is None:
            return message("end the turn, or buy another action")
        return message("end the turn")
