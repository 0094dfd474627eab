"""One pack file: its `[pack]` table, and the tables of content that follow."""

from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from monumental_gui.content.library import Problem, Record
from monumental_gui.content.manifest import Part
from monumental_gui.content.names import Id, by_spelling, folded
from monumental_gui.content.packs.bundle import Unpacked, unpack
from monumental_gui.content.packs.errors import Finding, PackError
from monumental_gui.content.packs.schema import SchemaChecker, Table, fields_of, shown
from monumental_gui.content.packs.toml import parse_toml
from monumental_gui.engine.words import Text, message

# Raised once in each release that has new fields or built-in ids. docs/packs.md tells what goes with it.
FORMAT = 3


class PackHeading(Struct, frozen=True):
    """The `[pack]` table."""

    format: Annotated[int, Meta(ge=1, le=FORMAT)] = 1
    game: Id = ""
    name: Annotated[str, Meta(max_length=80)] = ""
    only_my_cards: bool = False


class Pack(NamedTuple):
    file: str
    heading: PackHeading
    sections: Table
    # Found so far. They are reported together with those of the sections.
    findings: list[Finding]
    warnings: list[Finding]
    # As in its `Bundle`.
    pictures: Mapping[str, bytes] = {}
    unreadable: Mapping[str, Text] = {}

    def likeliest_game(self, games: Mapping[str, Sequence[Part]]) -> str:
        """The game that it names, or else the first of those that know most of its words."""

        def words_known(game: str) -> int:
            known = {folded(name): struct for name, struct in sections_of(games[game]).items()}
            count = 0
            for name, table in self.sections.items():
                if struct := known.get(folded(name)):
                    count += 1
                    if isinstance(table, dict) and not issubclass(struct, Record):
                        count += len(by_spelling(table).keys() & by_spelling(fields_of(struct)).keys())
            return count

        return self.heading.game or max(games, key=words_known)


def sections_of(parts: Sequence[Part]) -> dict[str, type[Struct]]:
    return {name: struct for part in parts for name, struct in part.sections.items()}


def require_known_format(path: str | PathLike[str], heading: Table, latest: int) -> None:
    version = heading.get(by_spelling(heading).get("format", "format"))
    if isinstance(version, int | float) and version > latest:
        why = message(
            "It was written for a newer version of the program (format {its}; this one reads up to {ours}).",
            its=shown(version),
            ours=latest,
        )
        raise PackError.of_file(path, why)


def read_pack(path: str | PathLike[str]) -> Pack:
    """Raises `PackError` if the file cannot be understood at all."""
    return pack_of(path, unpack(Path(path)))


def pack_of(path: str | PathLike[str], unpacked: Unpacked) -> Pack:
    whole = SchemaChecker({})
    checker = SchemaChecker({})
    raw, pictures, unreadable = unpacked
    data, warnings = parse_toml(Path(path), raw)
    sections = whole.table(data, "")
    given = checker.table(sections.pop(by_spelling(sections).get("pack", "pack"), {}), "")
    require_known_format(path, given, FORMAT)
    heading = PackHeading(**checker.fields(given, PackHeading))
    problems = [Problem("", "", *problem) for problem in whole.problems]
    problems += [Problem("pack", "", *problem) for problem in checker.problems]
    file = str(path)
    findings = [Finding(file, problem) for problem in problems]
    notes = [Finding(file, Problem("", "", "", one)) for one in warnings]
    return Pack(file, heading, sections, findings, notes, pictures, unreadable)
