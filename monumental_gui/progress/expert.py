"""The expert's score on the very deal of a daily game."""

from collections.abc import Iterator
from typing import Any

from monumental_gui import catalog
from monumental_gui.challenges import Scenario
from monumental_gui.content import Content
from monumental_gui.content.fingerprints import fingerprint_of
from monumental_gui.engine import AnyGame, Setup
from monumental_gui.match.records.progress import Progress
from monumental_gui.match.records.results import ExpertScore
from monumental_gui.rivals import advise


def deal_of(game: AnyGame) -> str:
    """A fingerprint of the game as it was dealt, since a later release may deal the same day otherwise."""
    setup = game.setup
    seats = [(seat.civ, seat.level) for seat in setup.seats]
    choices = (seats, setup.seed, setup.map, setup.modules, setup.options, setup.revision)
    return fingerprint_of((choices, dict(game.rules.content)))


def expert_score(progress: Progress, challenge: str, deal: str) -> ExpertScore | None:
    """Raises `SaveError`."""
    return next(
        (one for one in progress.expert_scores() if (one.challenge, one.deal) == (challenge, deal)), None
    )


def play_as_expert(setup: Setup, content: dict[str, Any]) -> Iterator[ExpertScore]:
    """An errand for another process, since it takes many seconds. It yields once."""
    scenario = Scenario(setup, Content(content))
    game = scenario.start(catalog.EXPERT.id)
    while game.decision:
        for option in advise(game, catalog.EXPERT.id).choices:
            game.choose(option)
    player = scenario.challenge.seat
    total = game.scores()[player].total
    yield ExpertScore(scenario.challenge.id, deal_of(game), total, player in game.winners())
