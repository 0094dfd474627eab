"""Arranges moments of play. Cards are only ever moved, so `check` holds throughout."""

from copy import deepcopy

from monumental_gui import new_game, starting
from monumental_gui.content import Content
from monumental_gui.games.antiquity import plan_move


def cards(monument, *numbers):
    return [f"{monument}-{number}" for number in numbers]


def antiquity(seats=2, seed=1, **more):
    return new_game(["human"] * seats, seed, game="antiquity", **more)


def with_numbers(seats=2, options=(), **numbers):
    """A game by a pack that changes the section `[rules]`."""
    data = deepcopy(starting.content_of("antiquity").data)
    data["rules"] |= numbers
    return starting.start(antiquity(seats, modules=options).setup, Content(data))


class Table:
    """A game with empty hands, and the three lowest cards of the Colosseum face up."""

    def __init__(self, seats=2, options=()):
        self.game = antiquity(seats, modules=options)
        self.state = self.game.state
        self.players = self.state.players
        self.events = []
        self.game.on_event = self.events.append
        for player in self.players:
            player.hand = ()
        self.state.deck = tuple(self.game.rules.cards)
        self.state.face_up = self._from_deck(cards("colosseum", 1, 2, 3))
        self._ask_again()

    def give(self, given, seat=0):
        player = self.players[seat]
        player.hand = self.game.rules.in_order(player.hand + self._from_deck(given))
        self._ask_again()

    def built(self, seat, monument, *numbers):
        stack = self._from_deck(cards(monument, *sorted(numbers, reverse=True)))
        self.players[seat].monuments[monument] = stack
        self._ask_again()

    def leave_in_deck(self, count):
        self.state.discards += self.state.deck[count:]
        self.state.deck = self.state.deck[:count]
        self._ask_again()

    def play(self, action, selected=()):
        move = plan_move(self.game, action, selected)
        assert not move.why_not
        for choice in move.choices:
            self.game.choose(choice)
        self.game.check()

    def draw(self, times=1):
        for _ in range(times):
            self.play("draw_from_deck")

    def idle_turn(self):
        self.draw(self.state.actions_left)
        self.play("end_turn")

    def history_turn(self):
        self.play("history")
        self.play("end_turn")

    def offers(self, option):
        """An option, or any of a type."""
        options = self.game.decision.options
        return option in options or option in map(type, options)

    def why_not(self, action, selected=()):
        return str(plan_move(self.game, action, selected).why_not or "")

    def stack(self, seat, monument):
        return self.game.counts(seat)["monuments"][monument]

    def points(self, category):
        return [
            line.points for score in self.game.scores() for line in score.lines if line.category == category
        ]

    def reported(self, type):
        return [event for event in self.events if event.type == type]

    def _from_deck(self, taken):
        assert set(taken) <= set(self.state.deck)
        self.state.deck = tuple(card for card in self.state.deck if card not in taken)
        return tuple(taken)

    def _ask_again(self):
        self.game.check()
        self.game.run_until_decision()
