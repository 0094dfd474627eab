"""The expert's score on the very deal of a daily game."""

from typing import Any

from msgspec.structs import replace

from monumental_gui import catalog, starting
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


def play_as_expert(setup: Setup, content: dict[str, Any]) -> ExpertScore:
    """It takes many seconds, so the window calls it in another process."""
    assert setup.challenge
    player = setup.challenge.seat
    seats = list(setup.seats)
    seats[player] = replace(seats[player], kind=catalog.EXPERT.id)
    game = starting.start(replace(setup, seats=tuple(seats)), Content(content))
    while game.decision:
        for option in advise(game, catalog.EXPERT.id).choices:
            game.choose(option)
    return ExpertScore(
        setup.challenge.id, deal_of(game), game.scores()[player].total, player in game.winners()
    )
