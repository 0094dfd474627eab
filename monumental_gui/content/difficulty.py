"""How hard a seat that a module runs is to beat, as `monumental ladder` has measured it."""

from functools import cache
from importlib.resources import files
from statistics import NormalDist

import msgspec

from monumental_gui.content.fingerprints import fingerprint_of
from monumental_gui.content.library import Content
from monumental_gui.content.manifest import Module
from monumental_gui.content.pictures import without_pictures


class Difficulty(msgspec.Struct, frozen=True, kw_only=True):
    """A rival's lead at the end is the level's share plus the civilization's, give or take the spread."""

    rival: str
    games: int
    # Of the module's own content, as it was measured.
    fingerprint: str
    # In points, as are the others: the standard deviation.
    spread: float
    levels: tuple[float, ...]
    civs: dict[str, float]

    def chance(self, level: int, civ: str) -> float:
        """That the rival wins."""
        return NormalDist().cdf((self.levels[level] + self.civs[civ]) / self.spread)


def fingerprint(module: Module, content: Content) -> str:
    """Of what was measured: its content as it is without other modules and without options."""
    alone = without_pictures(content).in_play([module.id]).data
    sections = {
        section: {id: entry for id, entry in alone.get(section, {}).items() if not _needs_option(entry)}
        for section in module.sections
    }
    return fingerprint_of(sections)


def _needs_option(entry: object) -> bool:
    return isinstance(entry, dict) and bool(entry.get("option"))


def measured(module: Module, content: Content) -> Difficulty | None:
    """None if its seat has not been measured with these cards and numbers of its own."""
    found = _stored(module.id)
    now = content.derived(("fingerprint", module.id), lambda: fingerprint(module, content))
    return found if found and found.fingerprint == now else None


@cache
def _stored(module: str) -> Difficulty | None:
    file = files("monumental_assets") / "difficulty" / f"{module}.toml"
    return msgspec.toml.decode(file.read_bytes(), type=Difficulty) if file.is_file() else None
