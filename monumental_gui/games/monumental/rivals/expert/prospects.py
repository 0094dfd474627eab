"""The table as a turn begins: what the chances of winning are worked out from."""

from collections.abc import Mapping, Sequence
from statistics import fmean

from monumental_gui.games.monumental.actions.city import ActivateCity
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.pace import turns_left_by_seat
from monumental_gui.games.monumental.rivals.expert.experience import SKILL, Features, Position
from monumental_gui.games.monumental.rivals.expert.survey import Survey


def turns_to_play(game: Monumental) -> list[float]:
    """By seat. The turn under way counts too, as long as nothing has been done in it."""
    stack = game.state.stack
    turns = turns_left_by_seat(game)
    if not stack or isinstance(stack[-1], ActivateCity):
        turns[game.state.active] += 1
    return turns


def positions(game: Monumental) -> dict[int, Position]:
    """Of each seat that has a city."""
    turns = turns_to_play(game)
    surveys = {seat: Survey(game, seat, turns) for seat in game.rules.seats if game.has_city(seat)}
    return {
        seat: Position(survey.stage, survey.features() | _seating(game, seat, turns))
        for seat, survey in surveys.items()
    }


def _seating(game: Monumental, seat: int, turns: Sequence[float]) -> Features:
    """Who plays the seats, and who moves next. A person counts as a normal rival does."""
    seats = game.rules.setup.seats
    features: Features = {"position to move": seat == game.state.active}
    for one, setup in enumerate(seats):
        if game.has_city(one) and setup.kind not in ("human", "normal"):
            share = 1 if one == seat else -1 / (len(seats) - 1)
            features[SKILL + setup.kind] = features.get(SKILL + setup.kind, 0) + share * turns[one]
    return features


def leads(values: Mapping[int, float], totals: Sequence[int]) -> list[float]:
    """By seat: how far above the table's mean it is expected to end.

    `values` are the expected leads over the others' mean, of the seats with a city. The seats without one
    share what is left, each by its score so far.
    """
    count = len(totals)
    found = {seat: value * (count - 1) / count for seat, value in values.items()}
    if cityless := [seat for seat in range(count) if seat not in values]:
        usual = fmean(totals[seat] for seat in cityless) + sum(found.values()) / len(cityless)
        found |= {seat: totals[seat] - usual for seat in cityless}
    return [found[seat] for seat in range(count)]
