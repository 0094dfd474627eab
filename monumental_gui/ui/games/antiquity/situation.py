"""One moment of the game, with what the player has picked out in it."""

from collections.abc import Callable, Collection
from functools import partial

from monumental_gui.games.antiquity import (
    Action,
    AntiquityGame,
    CardId,
    is_over,
    move_begun,
    plan_move,
    preview_history,
    preview_score,
    why_not,
)
from monumental_gui.ui.games.antiquity.faces import MonumentCardFace, face_of
from monumental_gui.ui.kit import Offer
from monumental_gui.ui.table.contract import Moment


class Selection:
    """What has been picked out but not yet played. It lasts for one decision of one player."""

    def __init__(self) -> None:
        self.cards: frozenset[CardId] = frozenset()
        self.proposes_history = False
        self._decision: int | None = None

    def follow(self, moment: Moment[AntiquityGame]) -> None:
        decision = moment.game.state.decisions if moment.live else None
        if decision != self._decision:
            self._decision = decision
            self.drop()

    def toggle(self, card: CardId) -> None:
        self.select(self.cards ^ {card})

    def select(self, cards: Collection[CardId]) -> None:
        self.cards = frozenset(cards)
        self.proposes_history = False

    def propose_history(self) -> None:
        self.cards = frozenset()
        self.proposes_history = True

    def drop(self) -> bool:
        """True if there was anything to drop."""
        there_was = bool(self.cards) or self.proposes_history
        self.select(())
        return there_was


class Situation:
    """Only the viewer's hand is real: every other has been dealt anew, and is good for its size alone."""

    def __init__(self, moment: Moment[AntiquityGame], selection: Selection) -> None:
        selection.follow(moment)
        self.moment = moment
        self.selection = selection
        self.game = game = moment.game
        self.rules = game.rules
        self.state = game.state
        self.seats = moment.seats
        self.over = is_over(game)
        self.viewer = moment.viewer if moment.viewer >= 0 else None
        self.hand = () if self.viewer is None else game.state.players[self.viewer].hand
        # A game can be taken up in the middle of a move, with some of its cards picked.
        begun = move_begun(game)
        self.selected = selection.cards.union(begun[1] if begun else ())
        self.history = preview_history(game, moment.viewer) if selection.proposes_history else None
        self.score = None
        if self.allows("score", self.selected):
            self.score = preview_score(game, moment.viewer, self.rules.cards[min(self.selected)].symbol)

    def face(self, card: CardId) -> MonumentCardFace:
        return face_of(self.rules, card)

    def held_of(self, monument: str) -> list[CardId]:
        return [card for card in self.hand if self.rules.cards[card].monument == monument]

    def allows(self, action: Action, cards: Collection[CardId] = ()) -> bool:
        choices = plan_move(self.game, action, cards).choices if self.moment.live else ()
        return bool(choices) and not self.moment.why_barred(choices)

    def offer(self, action: Action, cards: Collection[CardId] = (), verb: str = "") -> Offer:
        """The whole move, or the reason why there is none."""
        if not self.moment.live:
            return Offer(reason=self.moment.waiting)
        move = plan_move(self.game, action, cards)
        if move.why_not:
            # With nothing selected, it helps more to hear that no selection would do.
            general = None if cards else why_not(self.game, action)
            return Offer(reason=general or move.why_not)
        return self.moment.offer(move.choices, verb)

    def gesture(self, verb: str, change: Callable[..., None], *arguments: object) -> Offer:
        """An offer that only changes the selection."""
        if not self.moment.live:
            return Offer(reason=self.moment.waiting)
        return Offer((partial(change, *arguments),), verb=verb)
