"""One pack file: its `[pack]` table, and the tables of content that follow."""

from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from monumental_gui.content.library import Fault, Record
from monumental_gui.content.manifest import Part
from monumental_gui.content.names import Id, by_spelling, folded
from monumental_gui.content.reading import read_toml
from monumental_gui.content.refusal import Finding, PackError
from monumental_gui.content.shapes import Fitter, Table, fields_of, shown

# Raised once in each release that has new fields or built-in ids. docs/packs.md tells what goes with it.
FORMAT = 2


class Heading(Struct, frozen=True):
    """The `[pack]` table."""

    format: Annotated[int, Meta(ge=1, le=FORMAT)] = 1
    game: Id = ""
    name: Annotated[str, Meta(max_length=80)] = ""


class Pack(NamedTuple):
    file: str
    heading: Heading
    sections: Table
    # Found so far. They are reported together with those of the sections.
    findings: list[Finding]
    warnings: list[Finding]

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


def read_pack(path: str | PathLike[str]) -> Pack:
    """Raises `PackError` if the file cannot be understood at all."""
    whole, fitter = Fitter({}), Fitter({})
    data, warnings = read_toml(Path(path))
    sections = whole.table(data, "")
    given = fitter.table(sections.pop(by_spelling(sections).get("pack", "pack"), {}), "")
    version = given.get(by_spelling(given).get("format", "format"))
    if isinstance(version, int | float) and version > FORMAT:
        formats = f"format {shown(version)}; this one reads up to {FORMAT}"
        raise PackError.of_file(path, f"It was written for a newer version of the program ({formats}).")
    heading = Heading(**fitter.fields(given, Heading))
    faults = [Fault("", "", *problem) for problem in whole.problems]
    faults += [Fault("pack", "", *problem) for problem in fitter.problems]
    file = str(path)
    findings = [Finding(file, fault) for fault in faults]
    return Pack(
        file, heading, sections, findings, [Finding(file, Fault("", "", "", one)) for one in warnings]
    )
