"""The smallest game with everything that the engine and a match must cope with.

On a turn a seat takes coins, draws a hidden one, begs from the next seat, or passes.
"""

from msgspec.structs import replace

from monumental_gui.content import GameType
from monumental_gui.engine import (
    Automatic,
    BaseRuleset,
    BaseState,
    Dice,
    Event,
    Game,
    Option,
    Question,
    Score,
    ScoreLine,
    SeatSetup,
    Setup,
    TurnStarted,
    require,
)

ROUNDS = 3


class Say(Option, frozen=True):
    word: str


TAKE, DRAW, BEG, PASS, SPIN, CRASH, YES, NO = map(
    Say, ["take", "draw", "beg", "pass", "spin", "crash", "yes", "no"]
)


class ToyPaid(Event, frozen=True):
    seat: int
    gains: dict[str, int]


class ToyState(BaseState, kw_only=True):
    coins: list[int]

    def clone(self):
        return replace(self, dice=self.dice.clone(), stack=self.stack.copy(), coins=self.coins.copy())


class ToyGame(Game):
    # What a take is worth. Tests change it to stand for a later release's rules.
    wage = 1
    # Further options, for tests of what goes wrong.
    traps = ()

    def pay(self, seat, coins):
        self.state.coins[seat] += coins
        self.report(ToyPaid(seat, {"coins": coins}))

    def scores(self):
        return [Score((ScoreLine("coins", "Coins", coins, coins),)) for coins in self.state.coins]

    def counts(self, seat):
        return {"coins": self.state.coins[seat]}

    def check(self):
        require(min(self.state.coins) >= 0, "A seat is in debt.")

    def reshuffle_unseen(self, seat):
        """Only the dice are unseen, and `imagined` has replaced them."""


class ToyTurn(Automatic, frozen=True):
    seat: int
    round: int

    def run(self, game):
        game.state.active, game.state.round = self.seat, self.round
        game.report(TurnStarted(self.seat, self.round))
        game.push(ToyAct(self.seat))


class ToyAct(Question, frozen=True):
    def options(self, game):
        return [TAKE, DRAW, BEG, PASS, *game.traps]

    def answer(self, game, option):
        if option != PASS:
            game.push(self)
        if option in (TAKE, SPIN, CRASH):
            game.pay(self.seat, game.wage)
        if option == DRAW:
            game.reveal()
            game.pay(self.seat, game.state.dice.below(1000, "bag"))
        elif option == BEG:
            game.push(ToyAsk((self.seat + 1) % len(game.state.coins), (YES, NO), self.seat))
        elif option == SPIN:
            game.push(ToySpin())
        elif option == CRASH:
            raise ZeroDivisionError


class ToyAsk(Question, frozen=True):
    answers: tuple[Say, ...]
    beggar: int = 0

    def options(self, game):
        return self.answers

    def answer(self, game, option):
        if option == YES:
            game.pay(self.beggar, 2)


class ToySpin(Automatic, frozen=True):
    def run(self, game):
        game.push(self)


class Toy(GameType):
    id = "toy"
    title = "Toy"
    seats = range(2, 4)

    def deal(self, setup, content, modules):
        seats = range(len(setup.seats))
        state = ToyState(dice=Dice(setup.seed), coins=[0 for _ in seats])
        game = ToyGame(BaseRuleset(setup, content.data), state)
        game.push(*(ToyTurn(seat, round) for round in range(1, ROUNDS + 1) for seat in seats))
        return game


TOY = Toy()


def toy_setup(*kinds, seed=1):
    return Setup("toy", tuple(map(SeatSetup, kinds or ("human", "human"))), seed)
