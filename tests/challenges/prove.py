"""Finds the proofs again after a change: `python -m tests.challenges.prove [ID...] [--seconds S]`.

The search climbs from the old proof, or from a rival's game. It changes one choice of its best game, and
plays on from there as before or as a rival would. It keeps the new game unless that is a worse one.
"""

import time
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

import click

from monumental_gui.challenges import Scenario, campaign, find
from monumental_gui.engine import AnyGame, Goal, Option, to_data
from monumental_gui.engine.challenge import STARS
from monumental_gui.engine.goals import progress_of, read, readings, stars_of
from monumental_gui.match.moves import Choice
from monumental_gui.rivals import advise
from tests.challenges import proofs

# How often a change is followed by the old game's choices, which is twenty times as quick as asking a rival.
_KEEPS_PLAN = 0.93
# How many of the old choices it looks through for one that is on offer.
_LOOKS_AHEAD = 8
# After so many tries that have found nothing better, it starts afresh.
_PATIENCE = 1000


class Made(NamedTuple):
    before: AnyGame
    option: Option

    @property
    def choice(self) -> Choice:
        decision = self.before.decision
        return Choice(decision.seat, decision.kind, to_data(self.option))

    @property
    def has_alternatives(self) -> bool:
        return len(self.before.decision.options) > 1


class Line(NamedTuple):
    made: list[Made]
    end: AnyGame
    merit: tuple[float, ...]


def merit_of(game: AnyGame) -> tuple[float, ...]:
    """Nearness to the goals, and then points, which stand for a seat's strength."""
    challenge = game.setup.challenge
    stars = enumerate(readings(game, challenge))
    shortfall = sum(
        (STARS - star) * one.missing / max(one.target, 3) for star, goals in stars for one in goals
    )
    # A game that has failed early is judged by how long it lasted.
    is_broken = any(one.is_broken for one in readings(game, challenge)[0])
    return (
        stars_of(game) == STARS,
        game.state.round - 100 if is_broken else 0,
        -shortfall,
        read(game, challenge.seat, Goal("points")).value,
    )


class Search:
    def __init__(self, scenario: Scenario, seed: int) -> None:
        self._scenario = scenario
        self._random = Random(seed)

    def lines(self, old: Sequence[Choice] = ()) -> Iterator[Line]:
        """Every game that it tries, without end."""
        game = self._scenario.start()
        proofs.let_opponents_play(game)
        made: list[Made] = []
        for choice in old:
            if (option := choice.on_offer(game)) is not None:
                _choose(game, option, made)
        line = _played_on(game, made, [], "hard")
        while True:
            yield from self._climb(line)
            line = self._changed(line, place=0, keeps_plan=False)

    def _climb(self, best: Line) -> Iterator[Line]:
        yield best
        in_vain = 0
        while in_vain < _PATIENCE:
            place = self._random.choice([at for at, one in enumerate(best.made) if one.has_alternatives])
            yield (line := self._changed(best, place, self._random.random() < _KEEPS_PLAN))
            in_vain = 0 if line.merit > best.merit else in_vain + 1
            # An equal game is taken too, so that the search drifts across level ground.
            if line.merit >= best.merit:
                best = line

    def _changed(self, line: Line, place: int, keeps_plan: bool) -> Line:
        game = line.made[place].before.clone()
        made = line.made[:place]
        _choose(game, self._any_kind(game.decision.options), made)
        # The choice that stood there is either put off or dropped.
        plan = line.made[place + self._random.randrange(2) :] if keeps_plan else []
        return _played_on(game, made, plan, self._random.choice(("easy", "normal")))

    def _any_kind(self, options: Sequence[Option]) -> Option:
        """Each kind of option is as likely, or the many ways to walk would crowd out the rest."""
        kind = self._random.choice(list(dict.fromkeys(map(type, options))))
        return self._random.choice([option for option in options if type(option) is kind])


def _played_on(game: AnyGame, made: list[Made], plan: list[Made], level: str) -> Line:
    while game.decision is not None:
        planned = _next_of(plan, game)
        for option in advise(game, level).choices if planned is None else (planned,):
            _choose(game, option, made)
    return Line(made, game, merit_of(game))


def _choose(game: AnyGame, option: Option, made: list[Made]) -> None:
    made.append(Made(game.clone(), option))
    game.choose(option)
    proofs.let_opponents_play(game)


def _next_of(plan: list[Made], game: AnyGame) -> Option | None:
    """Takes from the plan the first choice of this turn that is on offer, and drops those before it."""
    turn = game.state.round, game.state.active
    while plan and (plan[0].before.state.round, plan[0].before.state.active) < turn:
        del plan[0]
    for place, (before, option) in enumerate(plan[:_LOOKS_AHEAD]):
        is_now = (before.state.round, before.state.active) == turn
        if is_now and before.decision.kind == game.decision.kind and option in game.decision.options:
            del plan[: place + 1]
            return option
    return None


def best_line(scenario: Scenario, old: Sequence[Choice], seconds: float, seed: int) -> Line:
    deadline = time.process_time() + seconds
    lines = Search(scenario, seed).lines(old)
    best = next(lines)
    while stars_of(best.end) < STARS and time.process_time() < deadline:
        best = max(best, next(lines), key=lambda line: line.merit)
    return best


@click.command()
@click.argument("ids", metavar="[ID]...", nargs=-1)
@click.option("--seconds", type=float, default=60, help="Of CPU for each challenge.")
@click.option("--seed", type=int, default=1, help="Another one tries other games.")
def prove(ids: tuple[str, ...], seconds: float, seed: int) -> None:
    """Stores a new proof for each of these challenges, or of all, whose proof no longer holds."""
    unproved = []
    for id in ids or [listing.id for listing in campaign()]:
        line = best_line(find(id), proofs.stored(id), seconds, seed)
        goals = (goal for star in progress_of(line.end).goals for goal in star)
        click.echo(
            f"{id}: {stars_of(line.end)} stars. " + "; ".join(f"{one.text}: {one.figure}" for one in goals)
        )
        if stars_of(line.end) == STARS:
            proofs.store(id, [one.choice for one in line.made])
        else:
            unproved.append(id)
    if unproved:
        raise click.ClickException(f"No proof for {', '.join(unproved)}. Search longer, or ease the goals.")


if __name__ == "__main__":
    prove()
