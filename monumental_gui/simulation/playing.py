"""Every seat plays as its kind would."""

from collections.abc import Iterator

from monumental_gui.content.trials import give_up_after
from monumental_gui.engine import AnyGame, Option
from monumental_gui.rivals import advise


def advised_options(game: AnyGame, seed: int, most_decisions: int) -> Iterator[Option]:
    """To the game's end. Choose each one before asking for the next."""
    while (decision := game.decision) is not None:
        give_up_after(most_decisions, game)
        yield from advise(game, game.setup.seats[decision.seat].kind, seed).choices
