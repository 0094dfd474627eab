"""From a challenge's file to its set-up and its content, or to a list of all that is wrong with it."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, TypeVar

from msgspec import Struct
from msgspec import inspect as types
from msgspec.structs import replace

from monumental_gui import catalog, starting
from monumental_gui.challenges.scenario import Scenario
from monumental_gui.challenges.tables import FORMAT, PACK_FORMATS, Heading, Limits, Seating
from monumental_gui.content import Content, PackError, Problem
from monumental_gui.content.names import by_spelling, folded
from monumental_gui.content.packs.applying import lay_packs
from monumental_gui.content.packs.errors import Finding
from monumental_gui.content.packs.file import Pack, PackHeading, require_known_format, sections_of
from monumental_gui.content.packs.schema import SchemaChecker, Table, shown
from monumental_gui.content.packs.toml import read_toml
from monumental_gui.engine import Challenge, Goal, Setup, SetupError, from_data
from monumental_gui.engine.challenge import STARS
from monumental_gui.engine.errors import why_unknown
from monumental_gui.engine.measures import Checklist, Measure
from monumental_gui.engine.words import Text, message, plural

StructT = TypeVar("StructT", bound=Struct)

MOST_GOALS = 3
_TABLES = ("challenge", "setup", "limits", "stars", "position", "put", "bring")
# The parts of a state that say how far the game has come. A challenge begins at its first turn.
_UNSTAGED = ("dice", "stack", "round", "active", "decisions", "is_concluded", "turn", "last_round")
_UNKNOWN_TABLE = message("Unknown section {name}.")
_NOT_A_CHALLENGE = message("It is no challenge: it has no table [challenge].")


def read(path: Path) -> Scenario:
    """Raises `PackError`. Whether the game can be dealt and played is not tried."""
    return _Reader(path).scenario()


class _Reader:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._findings: list[Finding] = []
        self._checker = SchemaChecker({})
        data, notes = read_toml(path, lists=("stars", "position.seats"))
        self._warnings = [Finding(str(path), Problem("", "", "", note)) for note in notes]
        # What is left of these is the content.
        self._tables = self._checker.table(data, "")
        self._report("")

    def scenario(self) -> Scenario:
        heading = self._heading()
        seating = self._table("setup", Seating)
        limits = self._limits()
        if seating is None or not self._is_known(seating.game):
            raise PackError(self._findings)
        setup = self._setup(seating, limits)
        stars = self._stars(seating.game)
        position = self._position(seating.game)
        put = self._paths("put")
        bring = self._paths("bring")
        content = self._content(seating.game, heading.format if heading else FORMAT)
        if self._findings or heading is None or setup is None:
            raise PackError(self._findings)
        seat = [one.kind for one in setup.seats].index(catalog.HUMAN.id)
        challenge = Challenge(
            id=heading.id,
            title=_one_line(heading.title),
            story=tuple(map(_one_line, heading.story)),
            notes=tuple(map(_one_line, heading.notes)),
            tip=_one_line(heading.tip),
            era=heading.era,
            picture=heading.picture,
            seat=seat,
            stars=stars,
            last_round=limits.rounds or limits.turns,
            has_last_word=limits.turns is not None,
            position=position,
            put=put,
            bring=bring,
        )
        setup = replace(setup, challenge=challenge, forbidden=dict.fromkeys(limits.forbid, (seat,)))
        return Scenario(setup, content, tuple(map(str, self._warnings)))

    # Taking tables, and telling of faults

    def _take(self, name: str, default: Any) -> Any:
        return self._tables.pop(by_spelling(self._tables).get(name, name), default)

    def _table(self, name: str, struct: type[StructT]) -> StructT | None:
        fields = self._checker.value(self._take(name, {}), types.type_info(struct), "")
        return None if self._report(name) else from_data(fields, struct)

    def _report(self, table: str) -> bool:
        """Whether the checker has found anything since the last report."""
        problems = self._checker.problems
        self._findings += (Finding(str(self._path), Problem(table, "", *one)) for one in problems)
        found = bool(problems)
        problems.clear()
        return found

    def _refuse(self, table: str, field: str, why: Text) -> None:
        self._checker.refuse(field, why)
        self._report(table)

    # The tables

    def _heading(self) -> Heading | None:
        if (name := by_spelling(self._tables).get("challenge")) is None:
            raise PackError.of_file(self._path, _NOT_A_CHALLENGE)
        if isinstance(given := self._tables[name], dict):
            require_known_format(self._path, given, FORMAT)
        return self._table("challenge", Heading)

    def _is_known(self, game: str) -> bool:
        if game not in catalog.GAMES:
            self._refuse("setup", "game", why_unknown(message("Unknown game {name}."), game, catalog.GAMES))
        return game in catalog.GAMES

    def _limits(self) -> Limits:
        limits = self._table("limits", Limits) or Limits()
        if limits.rounds and limits.turns:
            self._refuse("limits", "", message("Has both `rounds` and `turns`; keep one."))
        return limits

    def _setup(self, seating: Seating, limits: Limits) -> Setup | None:
        try:
            setup = starting.parse_setup(
                seating.seats,
                seating.seed,
                game=seating.game,
                modules=seating.modules,
                civs=seating.civs,
                map=seating.map,
            )
        except SetupError as error:
            self._refuse("setup", "", str(error))
            return None
        kinds = [seat.kind for seat in setup.seats]
        modules = catalog.modules_of(seating.game)
        run_by_modules = [module.seat_kind.id for module in modules.values() if module.seat_kind]
        if kinds.count(catalog.HUMAN.id) != 1:
            self._refuse("setup", "seats", message('Needs exactly one "human" seat, which is the player\'s.'))
        elif kinds != sorted(kinds, key=run_by_modules.__contains__):
            self._refuse("setup", "seats", message("Automas play last, so list them last."))
        known = catalog.forbiddable(seating.game)
        for what in limits.forbid:
            self._checker.word(what, known, message("{name} is nothing that can be forbidden."), "forbid")
        self._report("limits")
        return setup

    def _stars(self, game: str) -> tuple[tuple[Goal, ...], ...]:
        given = self._take("stars", [])
        if not isinstance(given, list) or len(given) != STARS:
            why = message("Needs three tables [[stars]], in double brackets: the goals of each star.")
            self._refuse("stars", "", why)
            return ()
        measures = catalog.measures_of(game, catalog.modules_of(game))
        return tuple(self._star(number, table, measures) for number, table in enumerate(given, 1))

    def _star(self, number: int, table: Any, measures: Mapping[str, Measure]) -> tuple[Goal, ...]:
        checker = self._checker
        given = checker.table(table, "")
        goals = []
        if not 1 <= len(given) <= MOST_GOALS:
            checker.refuse("", plural("Needs 1 to {n} goal.", "Needs 1 to {n} goals.", MOST_GOALS))
        else:
            for key, value in given.items():
                if name := checker.word(key, measures, message("Unknown measure {name}."), key[:60]):
                    goals.append(self._goal(name, measures[name], value))
        self._report(f"stars {number}")
        return tuple(goals)

    def _goal(self, name: str, measure: Measure, value: Any) -> Goal:
        checker = self._checker
        if isinstance(measure, Checklist):
            ids = types.ListType(types.StrType(max_length=60), min_length=1, max_length=5)
            subjects = map(folded, filter(None, checker.value(value, ids, name) or ()))
            return Goal(name, subjects=tuple(dict.fromkeys(subjects)))
        if not measure.is_yes_or_no:
            return Goal(
                name, checker.value(value, types.IntType(ge=int(not measure.is_ceiling), le=999), name)
            )
        if value is not True:
            checker.refuse(name, message("Needs true, not {value}.", value=shown(value)))
        return Goal(name)

    def _position(self, game: str) -> Table:
        given = self._take("position", {})
        struct = catalog.game_type(game).position
        fields: Table = self._checker.value(given, types.type_info(struct), "")
        self._report("position")
        return fields

    def _paths(self, name: str) -> Table:
        values = dict(_by_path(self._checker.table(self._take(name, {}), "")))
        for path, value in values.items():
            if path.partition(".")[0] in _UNSTAGED:
                self._checker.refuse(path[:60], message("A challenge begins at its first turn, as dealt."))
            for odd in _oddities(value):
                why = message("Needs text, a whole number up to 999, true or false, not {value}.", value=odd)
                self._checker.refuse(path[:60], why)
        self._report(name)
        return values

    def _content(self, game: str, format: int) -> Content:
        parts = catalog.parts_of(game)
        known = (*_TABLES, *sections_of(parts))
        sections = {}
        for name, table in self._tables.items():
            if not _has_heading(table) or self._checker.word(name, known, _UNKNOWN_TABLE, ""):
                sections[name] = table
            self._report(name[:60])
        content = starting.content_of(game)
        if not sections:
            return content
        pack = Pack(str(self._path), PackHeading(PACK_FORMATS[format]), sections, [], [])
        try:
            content, _, warnings = lay_packs(content, [pack], parts)
            self._warnings += warnings
        except PackError as error:
            self._findings += error.findings
        return content


def _has_heading(value: Any) -> bool:
    """Whether it was written as `[name]` or `[[name]]`. Packs have their own message for a stray key."""
    first = value[0] if isinstance(value, list) and value else value
    return isinstance(first, dict)


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _by_path(table: Table, prefix: str = "") -> Iterator[tuple[str, Any]]:
    """TOML reads a path without quotes as tables within tables."""
    for key, value in table.items():
        if isinstance(value, dict) and value:
            yield from _by_path(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def _oddities(value: Any) -> Iterator[Text]:
    """What TOML can say and no position holds: dates, fractions and huge numbers."""
    if isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _oddities(part)
    elif not (isinstance(value, str) or (isinstance(value, int) and abs(value) <= 999)):
        yield shown(value)
