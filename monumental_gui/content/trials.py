"""A few quick games, to find what reading the content cannot: a turn or an effect without end."""

from collections.abc import Container, Iterator, Sequence

from monumental_gui.content.library import Content
from monumental_gui.content.manifest import GameType, Module, Switch
from monumental_gui.engine import AnyGame, Dice, EndlessEffect, GameError, SeatSetup, Setup, SetupError
from monumental_gui.engine.errors import why_failed
from monumental_gui.engine.words import Text, paragraph, plural, trn

# Many times what the built-in content takes, and well within what a save may hold.
MOST_DECISIONS = 10_000


def trial_setups(game: GameType, modules: Sequence[Module], options: Sequence[Switch]) -> Iterator[Setup]:
    """For each number of seats: the bare game, and one with every module and option."""
    amounts = {module.id: module.amount.default if module.amount else 0 for module in modules}
    switched_on = tuple(switch.id for switch in options)
    run_by_modules = [SeatSetup(module.seat_kind.id) for module in modules if module.seat_kind]
    for count in game.seats:
        seats = (SeatSetup(),) * count
        yield Setup(game.id, seats, seed=2 * count)
        seats = (*seats[len(run_by_modules) :], *run_by_modules)
        yield Setup(game.id, seats, seed=2 * count + 1, modules=amounts, options=switched_on)


def play_out(setup: Setup, content: Content, game_type: GameType, modules: Sequence[Module]) -> None:
    """Even seats take the first option, which ends a turn last of all; odd seats take any."""
    game = game_type.deal(
        setup, content.in_play(setup.modules), [module for module in modules if module.id in setup.modules]
    )
    game.begin()
    play_on(game, at_random=range(1, len(setup.seats), 2))


def play_on(game: AnyGame, at_random: Container[int]) -> None:
    """To the end. Those seats take any option, and the others the first."""
    dice = Dice(game.setup.seed)
    while (decision := game.decision) is not None:
        give_up_after(MOST_DECISIONS, game)
        options = decision.computer_options
        game.choose(dice.pick(options, "trial") if decision.seat in at_random else options[0])
    game.check()


def give_up_after(decisions: int, game: AnyGame) -> None:
    """Raises `EndlessEffect` once a game that is not over has taken so many."""
    if game.state.decisions >= decisions:
        raise EndlessEffect(
            trn(
                "It had not ended after {n:,} decision, in round {round}. "
                "Some effect gives so much that a turn hardly ends.",
                "It had not ended after {n:,} decisions, in round {round}. "
                "Some effect gives so much that a turn hardly ends.",
                decisions,
            ).format(n=decisions, round=game.state.round)
        )


def try_out(
    content: Content, game: GameType, modules: Sequence[Module], options: Sequence[Switch]
) -> list[Text]:
    """Raises `GameError` at the first game that fails.

    Returns why some could not be set up, as when a module does not suit a map. That is no error.
    """
    warnings: list[Text] = []
    for setup in trial_setups(game, modules, options):
        seats = len(setup.seats)
        try:
            play_out(setup, content, game, modules)
        except SetupError as error:
            not_set_up = plural(
                "A trial game for {n} seat could not be set up.",
                "A trial game for {n} seats could not be set up.",
                seats,
            )
            warnings.append(paragraph([not_set_up, str(error)]))
        except Exception as error:
            # The rules take their content on trust, so what the checks missed can fail in any way.
            failed = plural("A trial game for {n} seat failed.", "A trial game for {n} seats failed.", seats)
            raise GameError(str(paragraph([failed, why_failed(error)]))) from error
    return warnings
