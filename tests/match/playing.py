"""Real games of the catalog, played at random."""

import msgspec

from monumental_gui import Match, catalog, new_game
from monumental_gui.rivals import advise


def fullest_game(game, seed=1, seats=None):
    """With every module of the catalog, and a seat for each module that runs one."""
    modules = catalog.modules_of(game).values()
    run_by_modules = [module.seat_kind.id for module in modules if module.seat_kind]
    people = ["human"] * (seats - len(run_by_modules) if seats else 2)
    others = [module.id for module in modules if not module.seat_kind]
    return new_game([*people, *run_by_modules], seed, game=game, modules=others)


def any_option(game):
    return advise(game, "random").choices[0]


def play(match, decisions=None):
    """So many more decisions, or to the end."""
    stop = None if decisions is None else match.decisions + decisions
    while match.game.decision and match.decisions != stop:
        match.choose(any_option(match.game))
    return match


def played(game, decisions=None, **setup):
    return play(Match(fullest_game(game, **setup)), decisions)


def reloaded(match, folder):
    match.save(folder / "again.monumental")
    return Match.load(folder / "again.monumental")


def mutable_parts(value):
    """Every object within a value that could be changed in place. Frozen records are there to be shared."""
    if isinstance(value, msgspec.Struct) and not value.__struct_config__.frozen:
        mutable, parts = True, msgspec.structs.astuple(value)
    elif isinstance(value, dict):
        mutable, parts = True, value.values()
    elif isinstance(value, list | set | tuple | frozenset):
        mutable, parts = isinstance(value, list | set), value
    else:
        return set()
    return ({id(value)} if mutable else set()).union(*map(mutable_parts, parts))
