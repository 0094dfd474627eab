"""A game of Monuments: Wonders of Antiquity."""

from typing import Any

from monumental_gui.engine import Dice, Game, Score
from monumental_gui.games.antiquity import invariants, scoring
from monumental_gui.games.antiquity.actions.drawing import is_over
from monumental_gui.games.antiquity.model.ruleset import Ruleset
from monumental_gui.games.antiquity.model.state import Player, State
from monumental_gui.games.antiquity.turn import OpenArchitectTurn


class AntiquityGame(Game[Ruleset, State]):
    __slots__ = ()

    @classmethod
    def dealt(cls, rules: Ruleset, dice: Dice) -> "AntiquityGame":
        deck = list(dice.shuffled(rules.cards, "deck"))
        players = [
            Player(rules.in_order(deck.pop() for _ in range(rules.numbers.starting_hand)), rules.historians)
            for _ in rules.setup.seats
        ]
        face_up = tuple(deck.pop() for _ in range(rules.numbers.face_up))
        state = State(
            dice=dice, stack=[OpenArchitectTurn(0)], players=players, deck=tuple(deck), face_up=face_up
        )
        return cls(rules, state)

    def scores(self) -> list[Score]:
        return scoring.scores(self)

    def running_scores(self) -> list[Score]:
        """Until the end, only what cannot be lost: unused historians would start a seat below zero."""
        return scoring.scores(self, scoring.CATEGORIES if is_over(self) else scoring.EARNED)

    def counts(self, seat: int) -> dict[str, Any]:
        player = self.state.players[seat]
        return {
            "scored": player.scored,
            "unused_historians": player.historians,
            "monuments": {
                monument: [self.rules.cards[card].number for card in player.monuments[monument]]
                for monument in self.rules.monuments
                if monument in player.monuments
            },
        }

    def check(self) -> None:
        invariants.check(self)

    def reshuffle_unseen(self, seat: int) -> None:
        """Cards that an opponent took face up stay in that hand."""
        state = self.state
        rules = self.rules
        others = [player for index, player in enumerate(state.players) if index != seat]
        secret = (card for player in others for card in player.hand if card not in player.shown)
        unseen = list(state.dice.shuffled(rules.in_order((*state.deck, *secret)), "unseen"))
        for player in others:
            dealt = [unseen.pop() for _ in range(len(player.hand) - len(player.shown))]
            player.hand = rules.in_order((*player.shown, *dealt))
        state.deck = tuple(unseen)
        if self.decision is not None and self.decision.seat != seat:
            # Another seat's options, and a move that it has only begun, give its hand away.
            self.forget_begun_move()

    def forget_begun_move(self) -> None:
        """For imagined games: goes back to before the first choice of a split move, and asks afresh."""
        del self.state.stack[1:]
        self.run_until_decision()
