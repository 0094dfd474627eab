"""How long the Development deck will last, from what everybody can see."""

from collections import Counter
from typing import NamedTuple

from monumental_gui.games.monumental.core.game import Monumental

# Cards dealt after a turn, by the number of the display's rows. Fitted on simulated games, as is the next.
_DEALT_PER_TURN = {1: 1.4, 2: 2.15}
# How many more after the turn of a seat without a city, which takes cards for free.
_CITYLESS_HASTE = 0.2


class EraLeft(NamedTuple):
    era: str
    left: int
    size: int


def eras_left(game: Monumental) -> list[EraLeft]:
    """The deck from the top down. Which cards these are is secret, but not how many each era has."""
    in_deck = set(game.state.development)
    left: Counter[str] = Counter()
    size: Counter[str] = Counter()
    for pool in game.rules.era_pools:
        left[pool.era] += len(in_deck.intersection(pool.entries))
        size[pool.era] += min(pool.drawn, len(pool.entries))
    return [EraLeft(era, left[era], size[era]) for era in game.rules.eras if size[era]]


def rounds_left(game: Monumental) -> int:
    """Counting the one in progress. An estimate until the end is triggered."""
    state = game.state
    if state.last_round is not None:
        return state.last_round - state.round + 1
    seats = game.rules.seats
    cityless = sum(not game.has_city(seat) for seat in seats)
    per_turn = _DEALT_PER_TURN[len(state.display)] + _CITYLESS_HASTE * cityless / len(seats)
    # What a module has shuffled in fills no space of the display.
    cards = sum(entry in game.rules.cards for entry in state.development)
    # The end comes with the first card that cannot be dealt, not with the last that can.
    turns = int((cards + 0.5) / per_turn)
    rounds_before_trigger = (state.active + turns) // len(seats)
    # That round is finished, and one more is played.
    return rounds_before_trigger + 2


def turns_left(game: Monumental, seat: int) -> float:
    """After the turn under way. Until the end is triggered it is a guess, from the deck's size."""
    state = game.state
    this_round = seat > state.active
    if state.last_round is not None:
        return state.last_round - state.round + this_round - _misses_the_last_round(game, seat)
    cards_a_turn = 1.2 + 0.65 * len(state.display)
    rounds = (state.active + len(state.development) / cards_a_turn) / len(state.players)
    return max(rounds + 0.5, 1) + this_round


def turns_left_by_seat(game: Monumental) -> list[float]:
    return [turns_left(game, seat) for seat in game.rules.seats]


def _misses_the_last_round(game: Monumental, seat: int) -> bool:
    """A challenge may end with its player's own turn."""
    challenge = game.rules.setup.challenge
    if challenge is None or not challenge.sits_out_last_round(seat):
        return False
    return game.state.last_round == challenge.last_round
