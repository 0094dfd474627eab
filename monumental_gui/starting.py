"""From the words of a set-up to a game at its first decision."""

import secrets
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from os import PathLike
from typing import TYPE_CHECKING, TypeVar

from msgspec.structs import replace

from monumental_gui.catalog import game_type, modules_of, parts_of, seat_kinds
from monumental_gui.content import Content, built_in
from monumental_gui.engine import AnyGame, SeatSetup, Setup, SetupError, as_path, brief, unknown

if TYPE_CHECKING:
    from monumental_gui.content.packs.accepting import Accepted

T = TypeVar("T")


# Seeds are kept in JSON and SQLite, and typed by people.
SEEDS = range(-(2**63), 2**63)
# Far more than any set-up has of anything, so that an endless iterator is refused too.
_MOST_LISTED = 1000


def content_of(game: str, packs: Iterable[str | PathLike[str]] = ()) -> Content:
    """The built-in content of a game and all its modules, with the packs applied in order."""
    if packs := list(packs):
        return with_packs(game, packs).content
    return built_in(*parts_of(game))


def with_packs(game: str, packs: Sequence[str | PathLike[str]]) -> "Accepted":
    """That content, with what the packs change and the warnings about them. Raises `PackError`."""
    # Most games have no pack, and need not wait for the reader.
    from monumental_gui.content.packs.accepting import accept_packs

    return accept_packs(content_of(game), packs, game_type(game), list(modules_of(game).values()))


def random_seed() -> int:
    return secrets.randbelow(1_000_000)


def deal(setup: Setup, content: Content) -> AnyGame:
    """A game that has not begun: call `begin`, or `restored`. Raises `SetupError`."""
    setup = _checked(_with_needed_modules(setup, content))
    modules = [module for id, module in modules_of(setup.game).items() if id in setup.modules]
    return game_type(setup.game).deal(setup, content.in_play(setup.modules), modules)


def start(setup: Setup, content: Content) -> AnyGame:
    game = deal(setup, content)
    game.begin()
    return game


def new_game(
    seats: Sequence[str],
    seed: int | None = None,
    *,
    game: str = "monumental",
    modules: Sequence[str] | None = None,
    civs: Sequence[str | None] | None = None,
    map: str | None = None,
    packs: Sequence[str | PathLike[str]] | None = None,
    names: Sequence[str] | None = None,
) -> AnyGame:
    """A game at its first decision. Raises `SetupError`, or `PackError` for a faulty pack.

    `seats` are kinds, with a level after a colon where the kind has levels. `modules` are
    modules, with an amount after a colon where the module takes one, and set-up options.
    """
    setup = parse_setup(seats, seed, game=game, modules=modules, civs=civs, map=map, names=names)
    files = [packs] if isinstance(packs, str | PathLike) else _listed("packs", packs)
    return start(setup, content_of(game, [as_path(file) for file in files]))


def parse_setup(
    seats: Sequence[str],
    seed: int | None = None,
    *,
    game: str = "monumental",
    modules: Sequence[str] | None = None,
    civs: Sequence[str | None] | None = None,
    map: str | None = None,
    names: Sequence[str] | None = None,
) -> Setup:
    """A set-up from the words of `new_game` and the command line."""
    seats, modules = _listed("seats", seats), _listed("modules", modules)
    civs, names = _listed("civs", civs), _listed("names", names)
    for what, given in (("civilizations", civs), ("names", names)):
        if given and len(given) != len(seats):
            raise SetupError(f"{len(seats)} seats need {len(seats)} {what}, not {len(given)}.")
    if not isinstance(map, str | None):
        raise SetupError(f"`map` must be a map's id, not {brief(map)}.")
    seated = []
    for index, words in enumerate(seats):
        kind, level = _split(words)
        civ = civs[index] if civs else None
        civ = None if civ is None or civ in ("", "random") else _text(civ).strip().lower()
        name = _text(names[index] or "") if names else ""
        seated.append(SeatSetup(kind, name, civ, level or 0))
    known, switches = modules_of(game), [switch.id for switch in game_type(game).options]
    amounts, options = {}, []
    for words in modules:
        id, amount = _split(words)
        if id not in known and id not in switches:
            raise SetupError(unknown("module", id, [*known, *switches]))
        takes = known[id].amount if id in known else None
        if amount is not None and takes is None:
            raise SetupError(f"{id!r} takes no number, so {words!r} means nothing.")
        if id in known:
            amounts[id] = amount if amount is not None else takes.default if takes else 0
        else:
            options.append(id)
    return Setup(game, tuple(seated), random_seed() if seed is None else seed, map, amounts, tuple(options))


def _listed(what: str, given: Iterable[T] | None) -> list[T]:
    # Text would fall into letters, and a dictionary would lose its values.
    if isinstance(given, str | bytes | Mapping) or not isinstance(given, Iterable | None):
        raise SetupError(f"`{what}` must be a list, not {brief(given)}.")
    listed = [] if given is None else list(islice(given, _MOST_LISTED + 1))
    if len(listed) > _MOST_LISTED:
        raise SetupError(f"`{what}` has more than {_MOST_LISTED:,} entries.")
    return listed


def _text(given: object) -> str:
    try:
        text = str(given)
        text.encode()
    except ValueError:
        raise SetupError(f"{brief(given)} is no text that could be saved.") from None
    return text


def _split(words: str) -> tuple[str, int | None]:
    name, colon, number = _text(words).strip().lower().partition(":")
    try:
        return name, int(number) if colon else None
    except ValueError:
        raise SetupError(f"{words!r} needs a whole number after its colon.") from None


def _with_needed_modules(setup: Setup, content: Content) -> Setup:
    known = modules_of(setup.game)
    needed = (known[id] for id in game_type(setup.game).modules_needed(setup, content) if id in known)
    amounts = {module.id: module.amount.default if module.amount else 0 for module in needed}
    return replace(setup, modules=amounts | setup.modules) if amounts else setup


def _checked(setup: Setup) -> Setup:
    """The set-up in its one true form: seats that modules run come last, and switch them on."""
    game, known, kinds = game_type(setup.game), modules_of(setup.game), seat_kinds(setup.game)
    if len(setup.seats) not in game.seats:
        raise SetupError(f"{game.title} takes {_span(game.seats)} seats, not {len(setup.seats)}.")
    if type(setup.seed) is not int or not SEEDS.start <= setup.seed < SEEDS.stop:
        raise SetupError(f"The seed must be a whole number of at most 18 digits, not {brief(setup.seed)}.")
    revision = game.revision if setup.revision is None else setup.revision
    if revision not in range(1, game.revision + 1):
        raise SetupError(f"The rules have revisions 1 to {game.revision} here, not {revision}.")
    for seat in setup.seats:
        if seat.kind not in kinds:
            raise SetupError(unknown("kind of seat", seat.kind, kinds))
        if seat.level not in (levels := kinds[seat.kind].levels):
            has = f"levels {_span(levels)}" if len(levels) > 1 else "no levels"
            raise SetupError(f"A seat of kind {seat.kind!r} has {has}, so it cannot be level {seat.level}.")
    switches = [switch.id for switch in game.options]
    for what, given, offered in (("module", setup.modules, known), ("option", setup.options, switches)):
        for id in given:
            if id not in offered:
                raise SetupError(unknown(what, id, offered))
    amounts, run_by_modules = {}, set()
    for id, module in known.items():
        if module.seat_kind:
            run_by_modules.add(module.seat_kind.id)
            if any(seat.kind == module.seat_kind.id for seat in setup.seats):
                amounts[id] = 0
        elif id in setup.modules:
            amount = amounts[id] = setup.modules[id]
            if module.amount and amount not in module.amount.allowed:
                raise SetupError(
                    f"{module.amount.title} must be {_span(module.amount.allowed)}, not {amount}."
                )
    return replace(
        setup,
        seats=tuple(sorted(setup.seats, key=lambda seat: seat.kind in run_by_modules)),
        modules=amounts,
        revision=revision,
        options=tuple(id for id in switches if id in setup.options),
    )


def _span(numbers: range) -> str:
    return f"{numbers[0]} to {numbers[-1]}"
