"""A few quick games, to find what reading the content cannot: a turn or an effect without end."""

from collections.abc import Iterator, Sequence

from monumental_gui.content.library import Content
from monumental_gui.content.manifest import GameType, Module
from monumental_gui.engine import Dice, EndlessEffect, GameError, SeatSetup, Setup, SetupError

# Many times what the built-in content takes, and well within what a save may hold.
MOST_DECISIONS = 10_000


def trial_setups(game: GameType, modules: Sequence[Module]) -> Iterator[Setup]:
    """For each number of seats: the bare game, and one with every module and option."""
    amounts = {module.id: module.amount.default if module.amount else 0 for module in modules}
    options = tuple(switch.id for switch in game.options)
    run_by_modules = [SeatSetup(module.seat_kind.id) for module in modules if module.seat_kind]
    for count in game.seats:
        seats = (SeatSetup(),) * count
        yield Setup(game.id, seats, seed=2 * count)
        seats = (*seats[len(run_by_modules) :], *run_by_modules)
        yield Setup(game.id, seats, seed=2 * count + 1, modules=amounts, options=options)


def play_out(setup: Setup, content: Content, game_type: GameType, modules: Sequence[Module]) -> None:
    """Even seats take the first option, which ends a turn last of all; odd seats take any."""
    game = game_type.deal(
        setup, content.in_play(setup.modules), [module for module in modules if module.id in setup.modules]
    )
    game.begin()
    dice = Dice(setup.seed)
    while (decision := game.decision) is not None:
        if game.state.decisions >= MOST_DECISIONS:
            raise EndlessEffect(
                f"It had not ended after {MOST_DECISIONS:,} decisions, in round {game.state.round}. "
                "Some effect gives so much that a turn hardly ends."
            )
        game.choose(dice.pick(decision.options, "trial") if decision.seat % 2 else decision.options[0])
    game.check()


def try_out(content: Content, game: GameType, modules: Sequence[Module]) -> list[str]:
    """Raises `GameError` at the first game that fails.

    Returns why some could not be set up, as when a module does not suit a map. That is no fault.
    """
    refusals = []
    for setup in trial_setups(game, modules):
        trial = f"A trial game for {len(setup.seats)} seats"
        try:
            play_out(setup, content, game, modules)
        except SetupError as error:
            refusals.append(f"{trial} could not be set up. {error}")
        except Exception as error:
            # The rules take their content on trust, so what the checks missed can fail in any way.
            cause = error if isinstance(error, GameError) else f"The rules cannot play it ({error!r})."
            raise GameError(f"{trial} failed. {cause}") from error
    return refusals
