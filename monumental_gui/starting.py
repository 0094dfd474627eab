"""From the words of a set-up to a game at its first decision."""

import secrets
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from os import PathLike
from typing import TYPE_CHECKING, TypeVar

from msgspec.structs import replace

from monumental_gui.catalog import forbiddable, game_type, modules_of, options_of, parts_of, seat_kinds
from monumental_gui.content import Content, built_in
from monumental_gui.engine import AnyGame, SeatSetup, Setup, SetupError, as_path, brief
from monumental_gui.engine.errors import Quoted, why_unknown
from monumental_gui.engine.words import Message, Text, message, plural, tr
from monumental_gui.staging import stage

if TYPE_CHECKING:
    from monumental_gui.content.packs.accepting import Accepted

T = TypeVar("T")


# Seeds are kept in JSON and SQLite, and typed by people.
SEEDS = range(-(2**63), 2**63)
# Far more than any set-up has of anything, so that an endless iterator is refused too.
_MOST_LISTED = 1000
_UNKNOWN_MODULE = message("Unknown module {name}.")


def content_of(game: str, packs: Iterable[str | PathLike[str]] = ()) -> Content:
    """The built-in content of a game and all its modules, with the packs applied in order."""
    if packs := list(packs):
        return with_packs(game, packs).content
    return built_in(*parts_of(game))


def with_packs(game: str, packs: Sequence[str | PathLike[str]]) -> "Accepted":
    """That content, with what the packs change and the warnings about them. Raises `PackError`."""
    # Most games have no pack, and need not wait for the reader.
    from monumental_gui.content.packs.accepting import accept_packs

    modules = list(modules_of(game).values())
    accepted = accept_packs(content_of(game), packs, game_type(game), modules, options_of(game))
    # A file's name need not be text that can be saved.
    names = tuple(as_path(pack).name.encode(errors="replace").decode() for pack in packs)
    return accepted._replace(content=Content(accepted.content.data, names))


def random_seed() -> int:
    return secrets.randbelow(1_000_000)


def deal(setup: Setup, content: Content) -> AnyGame:
    """A game that has not begun: call `begin`, or `restored`. Raises `SetupError`."""
    setup = _checked(_with_needed_modules(setup, content))
    setup = replace(setup, packs=content.packs or setup.packs)
    modules = [module for id, module in modules_of(setup.game).items() if id in setup.modules]
    game = game_type(setup.game).deal(setup, content.in_play(setup.modules), modules)
    if setup.challenge:
        stage(game, setup.challenge)
    return game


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
    """A game at its first decision. Raises `SetupError`, or `PackError` for a pack with errors.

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
    forbid: Sequence[str] = (),
) -> Setup:
    """A set-up from the words of `new_game` and the command line."""
    seats = _listed("seats", seats)
    modules = _listed("modules", modules)
    civs = _listed("civs", civs)
    names = _listed("names", names)
    for what, given in (("civilizations", civs), ("names", names)):
        if given and len(given) != len(seats):
            raise SetupError(f"The {what} must be as many as the seats: {len(seats)}, not {len(given)}.")
    if not isinstance(map, str | None):
        raise SetupError(f"`map` must be a map's id, not {brief(map)}.")
    seated = []
    for index, words in enumerate(seats):
        kind, level = _split(words)
        civ = civs[index] if civs else None
        civ = None if civ is None or civ in ("", "random") else _text(civ).strip().lower()
        name = _text(names[index] or "") if names else ""
        seated.append(SeatSetup(kind, name, civ, level or 0))
    known = modules_of(game)
    switches = [switch.id for switch in options_of(game)]
    amounts = {}
    options = []
    for words in modules:
        id, amount = _split(words)
        if id not in known and id not in switches:
            raise SetupError(str(why_unknown(_UNKNOWN_MODULE, id, [*known, *switches])))
        takes = known[id].amount if id in known else None
        if amount is not None and takes is None:
            raise SetupError(f"{id!r} takes no number, so {words!r} means nothing.")
        if id not in known:
            options.append(id)
        elif amount is not None:
            amounts[id] = amount
        else:
            amounts[id] = takes.default if takes else 0
    seed = random_seed() if seed is None else seed
    return Setup(game, tuple(seated), seed, map, amounts, tuple(options), forbidden=_forbidden(forbid))


def _forbidden(bans: Iterable[str]) -> dict[str, tuple[int, ...]]:
    seats: dict[str, set[int]] = {}
    for words in bans:
        what, seat = _split(words)
        if seat is None:
            raise SetupError(f"{words!r} needs a colon and the number of a seat, as in 'attacks:0'.")
        seats.setdefault(what, set()).add(seat)
    return {what: tuple(sorted(seats[what])) for what in sorted(seats)}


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
        raise SetupError(tr("{text} is no text that could be saved.").format(text=brief(given))) from None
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
    """The set-up in its one true form: seats that modules run come last, and switch them on.

    An option that would do nothing is left out.
    """
    game = game_type(setup.game)
    if why := next(_errors(setup), None):
        raise SetupError(str(why))
    amounts = {}
    run_by_modules = set()
    for id, module in modules_of(setup.game).items():
        if module.seat_kind:
            run_by_modules.add(module.seat_kind.id)
            if any(seat.kind == module.seat_kind.id for seat in setup.seats):
                amounts[id] = 0
        elif id in setup.modules:
            amount = amounts[id] = setup.modules[id]
            if module.amount and amount not in module.amount.allowed:
                why = message(
                    "{title} must be {least} to {most}, not {amount}.",
                    title=module.amount.title,
                    least=module.amount.allowed[0],
                    most=module.amount.allowed[-1],
                    amount=amount,
                )
                raise SetupError(str(why))
    return replace(
        setup,
        seats=tuple(sorted(setup.seats, key=lambda seat: seat.kind in run_by_modules)),
        modules=amounts,
        revision=setup.revision or game.revision,
        options=tuple(
            switch.id
            for switch in options_of(setup.game)
            if switch.id in setup.options and switch.works_with(amounts)
        ),
    )


def _errors(setup: Setup) -> Iterator[Text]:
    game = game_type(setup.game)
    if len(setup.seats) not in game.seats:
        yield plural(
            "{game} takes {least} to {n} seat, not {given}.",
            "{game} takes {least} to {n} seats, not {given}.",
            game.seats[-1],
            game=game.title,
            least=game.seats[0],
            given=len(setup.seats),
        )
    if type(setup.seed) is not int or not SEEDS.start <= setup.seed < SEEDS.stop:
        yield message(
            "The seed must be a whole number of at most 18 digits, not {seed}.", seed=Quoted(setup.seed)
        )
    if setup.revision is not None and setup.revision not in range(1, game.revision + 1):
        yield message(
            "The rules have revisions 1 to {latest} here, not {given}.",
            latest=game.revision,
            given=setup.revision,
        )
    kinds = seat_kinds(setup.game)
    for seat in setup.seats:
        if seat.kind not in kinds:
            yield why_unknown(message("Unknown kind of seat {name}."), seat.kind, kinds)
        elif seat.level not in kinds[seat.kind].levels:
            yield _why_wrong_level(seat, kinds[seat.kind].levels)
    modules = modules_of(setup.game)
    for id in setup.modules:
        if id not in modules:
            yield why_unknown(_UNKNOWN_MODULE, id, modules)
    switches = [switch.id for switch in options_of(setup.game)]
    for id in setup.options:
        if id not in switches:
            yield why_unknown(message("Unknown option {name}."), id, switches)
    yield from _wrong_bans(setup)


def _wrong_bans(setup: Setup) -> Iterator[Text]:
    modules = modules_of(setup.game)
    known = forbiddable(setup.game)
    run_by_modules = [module.seat_kind.id for module in modules.values() if module.seat_kind]
    # The others come last, and have rules of their own.
    ordinary = range(sum(seat.kind not in run_by_modules for seat in setup.seats))
    for what, seats in setup.forbidden.items():
        if what not in known:
            yield why_unknown(message("{name} is nothing that can be forbidden."), what, known)
        elif what in modules and what not in setup.modules:
            yield message("{name} cannot be forbidden, because that module is off.", name=Quoted(what))
        for seat in seats:
            if seat not in ordinary:
                yield message(
                    "Nothing can be forbidden to seat {seat}: seats count from 0, and it must be a player's.",
                    seat=seat,
                )


def _why_wrong_level(seat: SeatSetup, levels: range) -> Message:
    kind = Quoted(seat.kind)
    if len(levels) == 1:
        return message(
            "A seat of kind {kind} has no levels, so it cannot be level {level}.", kind=kind, level=seat.level
        )
    return message(
        "A seat of kind {kind} has levels {least} to {most}, so it cannot be level {level}.",
        kind=kind,
        least=levels[0],
        most=levels[-1],
        level=seat.level,
    )
