"""What the sources in force for a seat add up to."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from monumental_gui.games.monumental.core.cards import Source
from monumental_gui.games.monumental.core.vocabulary import Ability, Number

if TYPE_CHECKING:
    from monumental_gui.games.monumental.core.game import Monumental

# Games share them, and a long simulation meets ever more sets of sources.
_MOST_KEPT = 5000


class Change(NamedTuple):
    """What one source does to a number."""

    source: Source
    by: int


class Powers:
    """The abilities of some sources, sorted by what they do. Each comes with its source."""

    __slots__ = ("changes", "prohibitions", "reactions", "typed_rules", "usable")

    def __init__(self, sources: list[Source]) -> None:
        self.changes: dict[Number, list[tuple[Source, Ability]]] = {}
        self.reactions: list[tuple[Source, Ability]] = []
        self.prohibitions: list[tuple[Source, Ability]] = []
        self.typed_rules: list[tuple[Source, str]] = []
        # How many copies of each source with an effect to use.
        self.usable: dict[str, int] = {}
        for source in sources:
            if source.use:
                self.usable[source.id] = self.usable.get(source.id, 0) + 1
            for ability in source.lasting:
                if number := ability.changes():
                    self.changes.setdefault(number, []).append((source, ability))
                if ability.reacts_to():
                    self.reactions.append((source, ability))
                if ability.forbids:
                    self.prohibitions.append((source, ability))
                if (wording := ability.typed_rule()) and (source, wording) not in self.typed_rules:
                    self.typed_rules.append((source, wording))
        for changes in self.changes.values():
            changes.sort(key=lambda change: change[1].rank())

    def modified(self, game: Monumental, number: Number, seat: int, value: int, subject: str = "") -> int:
        if number in self.changes:
            for _, ability in self.changes[number]:
                value = ability.change(game, seat, value, subject)
        return value

    def changes_to(
        self, game: Monumental, number: Number, seat: int, value: int, subject: str = ""
    ) -> list[Change]:
        """The steps from the value to the `modified` one."""
        steps = []
        for source, ability in self.changes.get(number, ()):
            changed = ability.change(game, seat, value, subject)
            if changed != value:
                steps.append(Change(source, changed - value))
            value = changed
        return steps


class PowersBySources(dict[tuple[str, ...], Powers]):
    """Worked out once for each set of sources."""

    def __init__(self, sources: Mapping[str, Source]) -> None:
        self._sources = sources

    def __missing__(self, ids: tuple[str, ...]) -> Powers:
        if len(self) >= _MOST_KEPT:
            self.clear()
        powers = self[ids] = Powers([self._sources[id] for id in ids])
        return powers
