"""From the plain data of a save to a game that can be played on, or the reason why not."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from monumental_gui import catalog, challenges, starting
from monumental_gui.content import Content
from monumental_gui.engine import AnyGame, Dice, Event, GameError, Setup, descendants, from_data, require
from monumental_gui.engine.causes import cause_of
from monumental_gui.engine.errors import why_failed
from monumental_gui.engine.words import message, paragraph, tr
from monumental_gui.match.files import SaveError
from monumental_gui.match.history import History
from monumental_gui.match.moves import Choice, Link, Move
from monumental_gui.match.saves.migrations import migrated
from monumental_gui.match.saves.read import parse
from monumental_gui.match.saves.write import PLAYERS, Heading, MatchInfo, Origin, Saved

MOST_CONTENT_BYTES = 4_000_000
_TRIED_DECISIONS = 500


class Document(Heading, frozen=True, kw_only=True):
    content: dict[str, dict[str, Any]]
    state: dict[str, Any]
    undone: tuple[Choice, ...]
    history: Annotated[list[dict[str, Any]], Meta(min_length=1)]


@contextmanager
def _without_collecting() -> Iterator[None]:
    """A history is many small tables and no garbage, which the collector would search again and again."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@_without_collecting()
def load(path: Path) -> tuple[Saved, Origin]:
    data, intact = parse(path)
    try:
        document = from_data(migrated(data), Document)
        _require_known_rules(path, document.setup)
        return _resumed(document, intact), Origin(path.absolute(), document.seal, document.summary)
    except SaveError:
        raise
    except msgspec.ValidationError as error:
        raise SaveError(path, tr("It is damaged: {cause}.").format(cause=cause_of(error))) from error
    except Exception as error:
        # The rules take their state on trust, so nonsense in one can fail in any way.
        raise SaveError(path, tr("It is damaged. {reason}").format(reason=why_failed(error))) from error


def _require_known_rules(path: Path, setup: Setup) -> None:
    require(setup.revision, tr("It does not say by which rules it is played."))
    if (setup.revision or 0) > (known := catalog.game_type(setup.game).revision):
        why = tr(
            "It was saved by a newer version of the program "
            "(revision {its} of the rules; this one has up to {ours})."
        )
        raise SaveError(path, why.format(its=setup.revision, ours=known))


def _resumed(document: Document, intact: bool) -> Saved:
    setup = document.setup
    info = document.match
    content = _checked_content(msgspec.json.encode(document.content), setup.game, tuple(setup.modules))
    dealt = starting.deal(setup, content)
    if setup.challenge and not intact and not challenges.is_ours(dealt):
        # Or an editor could earn a challenge's stars.
        dealt = starting.deal(replace(setup, challenge=setup.challenge.as_own()), content)
    game = dealt.restored(document.state)
    moves = list(_moves(document))
    _check_seats(game, info, [*(move.choice for move in moves[1:]), *document.undone])
    begins = (moves[0].snapshot or {}).get("decisions")
    require(moves[0].choice is None and begins == info.first_decision, tr("Its history has no beginning."))
    if not intact:
        return Saved(info, game, _retraced(dealt, moves, game, info), document.undone, document.played)
    game.rules.opening[:] = moves[0].events
    latest = Link(moves[0], None)
    for move in moves[1:]:
        latest = Link(move, latest)
    if History(game, latest).is_stranded:
        _try_out(game)
    return Saved(info, game, latest, document.undone, document.played)


def _try_out(game: AnyGame) -> None:
    """Raises unless a position that no replay vouches for can be played on.

    One good try in three will do, so that a rare bug in the rules never locks a sound save.
    """
    for seed in (1, 2):
        with suppress(Exception):
            return _play_on(game.clone(), Dice(seed))
    return _play_on(game.clone(), Dice(3))


def _play_on(game: AnyGame, dice: Dice) -> None:
    for _ in range(_TRIED_DECISIONS):
        if game.decision is None:
            return
        game.choose(dice.pick(game.decision.options, "try"))


def _retraced(dealt: AnyGame, moves: list[Move], reached: AnyGame, info: MatchInfo) -> Link:
    """The history of a file that was changed after saving, believed only as far as its choices go."""
    why_not = tr("It was changed after it was saved, and its history does not lead to its position.")
    require(info.first_decision == 0, why_not)
    dealt.begin()
    history = History(dealt)
    for number, move in enumerate(moves[1:], 1):
        option = move.choice.on_offer(dealt) if move.choice else None
        if option is None:
            raise GameError(str(paragraph([why_not, message("Decision {n} is not on offer.", n=number)])))
        history.play(option)
    require(dealt.state == reached.state, why_not)
    return history.links[-1]


@lru_cache(maxsize=4)
def _checked_content(json: bytes, game: str, modules: tuple[str, ...]) -> Content:
    """Only the parts in play are asked, because a later release may have more modules."""
    # The title screen lists saves without opening one, and need not wait for the reader of packs.
    from monumental_gui.content.validation import unreadable

    if len(json) > MOST_CONTENT_BYTES:
        raise GameError(
            tr("Its content is over the limit of {n} MB.").format(n=MOST_CONTENT_BYTES // 1_000_000)
        )
    parts = [
        catalog.game_type(game),
        *(part for id, part in catalog.modules_of(game).items() if id in modules),
    ]
    data = msgspec.json.decode(json)
    in_play = Content({name: data[name] for part in parts for name in part.sections if name in data})
    for found in unreadable(in_play, parts):
        where = ".".join(filter(None, (found.section, found.record, found.field)))
        why = tr("Its content cannot be played: {where}: {problem}")
        raise GameError(why.format(where=where, problem=found.problem))
    return Content(data)


def _check_seats(game: AnyGame, info: MatchInfo, choices: list[Choice | None]) -> None:
    seats = game.setup.seats
    ordinary = set(PLAYERS)
    require(
        len(info.controllers) == len(seats)
        and all(
            now == seat.kind or {now, seat.kind} <= ordinary
            for now, seat in zip(info.controllers, seats, strict=True)
        ),
        tr("Its players do not fit its seats."),
    )
    require(
        all(choice and choice.seat in range(len(seats)) for choice in choices),
        tr("Its history has a move that no seat made."),
    )


def _moves(document: Document) -> Iterator[Move]:
    types = event_types(document.setup.game)
    for stored in document.history:
        events = []
        for event in stored.get("events", ()):
            # Events only report, so one that is no longer known costs a line of the log and no more.
            with suppress(KeyError, msgspec.ValidationError):
                events.append(from_data(event, types[event["type"]]))
        yield replace(from_data(stored | {"events": ()}, Move), events=tuple(events))


def event_types(game: str) -> dict[str, type[Event]]:
    """Every kind of event by tag. Two games may use one tag, so this game's own come out on top."""
    packages = {id: f"{entry.package}." for id, entry in catalog.GAMES.items()}
    own = packages.pop(game)
    types = [
        known for known in descendants(Event) if not known.__module__.startswith(tuple(packages.values()))
    ]
    types.sort(key=lambda known: known.__module__.startswith(own))
    return {str(known.__struct_config__.tag): known for known in types}
