"""The games that training plays, and what it reads from them."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from msgspec import Struct

from monumental_gui import rivals, starting
from monumental_gui.content import Content
from monumental_gui.engine import Dice, Event, Setup, TurnStarted
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.pace import turns_left_by_seat
from monumental_gui.games.monumental.rivals.expert.experience import Experience, Position
from monumental_gui.games.monumental.rivals.expert.prospects import positions, turns_to_play
from monumental_gui.games.monumental.rivals.expert.survey import Survey
from monumental_gui.games.monumental.rivals.expert.training.fitting import Career
from monumental_gui.games.monumental.rivals.expert.training.learner import LEARNER, Learner
from monumental_gui.games.monumental.turn import END_TURN

# Each is drawn as often as it is listed.
_TABLES = (*[(2, 0)] * 14, *[(1, 1)] * 4, (3, 0), (2, 1), (4, 0))
_MODULES = (
    *[("heroes", "monsters")] * 4,
    *[()] * 3,
    ("heroes", "monsters", "lost-kingdoms"),
    ("lost-kingdoms",),
    ("heroes", "monsters", "lost-kingdoms", "renaissance"),
)
_AUTOMA_LEVELS = range(9)


class PlayedGame(Struct):
    setup: Setup
    # The place of each choice among its decision's options.
    picks: list[int]


class TurnStart(NamedTuple):
    # Of the seats with a city.
    positions: dict[int, Position]
    totals: list[int]
    # The mean of the seats' turns left.
    turns: float


class Reading(NamedTuple):
    """What one game teaches."""

    # For each of the learner's seats: as it ends its turns.
    turn_ends: list[Career]
    # For each seat with a city: as anybody's turn begins.
    turn_starts: list[Career]
    starts: list[TurnStart]
    winners: tuple[int, ...]


def draw_setup(seed: int, kinds: Sequence[str]) -> Setup:
    """Mostly two seats, since they are the quickest to play. Each rival is of one of the kinds."""
    dice = Dice(seed)
    players, automas = dice.pick(_TABLES, "training")
    seats = [dice.pick(kinds, "training") for _ in range(players)]
    seats += [f"automa:{dice.pick(_AUTOMA_LEVELS, 'training')}" for _ in range(automas)]
    return starting.parse_setup(seats, seed, modules=dice.pick(_MODULES, "training"))


def play(setup: Setup, content: Content, experience: Experience | None) -> PlayedGame:
    """With `experience`, the learner plays the seats of its kind."""
    game = _started(setup, content)
    kinds = [seat.kind for seat in game.rules.setup.seats]
    learners = {
        seat: Learner(experience, f"{setup.seed} {seat}")
        for seat, kind in enumerate(kinds)
        if experience and kind == LEARNER
    }
    picks = []
    while decision := game.decision:
        learner = learners.get(decision.seat)
        for option in learner.choices(game) if learner else rivals.advise(game, kinds[decision.seat]).choices:
            assert game.decision is not None
            picks.append(game.decision.options.index(option))
            game.choose(option)
    return PlayedGame(setup, picks)


def read(played: PlayedGame, content: Content) -> Reading:
    game = _started(played.setup, content)
    players = [seat for seat in game.rules.seats if game.has_city(seat)]
    ends: dict[int, list[Position]] = {
        seat: [] for seat in players if played.setup.seats[seat].kind == LEARNER
    }
    starts: list[TurnStart] = []

    def note_start() -> None:
        totals = [score.total for score in game.scores()]
        starts.append(TurnStart(positions(game), totals, fmean(turns_to_play(game))))

    def listen(event: Event) -> None:
        if isinstance(event, TurnStarted):
            note_start()

    note_start()
    game.on_event = listen
    for pick in played.picks:
        assert game.decision is not None
        option = game.decision.options[pick]
        # The very last turn is judged by the real scoring.
        if option == END_TURN and game.decision.seat in ends and any(turns := turns_left_by_seat(game)):
            survey = Survey(game, game.decision.seat, turns)
            ends[game.decision.seat].append(Position(survey.stage, survey.features()))
        game.choose(option)
    totals = [score.total for score in game.scores()]
    leads = [total - (sum(totals) - total) / (len(totals) - 1) for total in totals]
    return Reading(
        [Career(ends[seat], leads[seat]) for seat in ends],
        [Career([start.positions[seat] for start in starts], leads[seat]) for seat in players],
        starts,
        game.winners(),
    )


def _started(setup: Setup, content: Content) -> Monumental:
    game = starting.start(setup, content)
    assert isinstance(game, Monumental)
    return game
