"""Kinds of piece, and what a tile's pieces amount to together."""

from collections.abc import Mapping
from typing import Annotated, NamedTuple

from msgspec import Meta

from monumental_gui.content import Record
from monumental_gui.content.labels import Label, Labels
from monumental_gui.engine.words import Message, Text, message, plural
from monumental_gui.games.monumental.model.ids import Name
from monumental_gui.games.monumental.model.resources import Quantity

PieceId = str
# One seat's pieces on one tile, sorted.
Pieces = tuple[PieceId, ...]

SOLDIER = "soldier"
WARLORD = "warlord"
OUTPOST = "outpost"


class PieceKind(Record, frozen=True, kw_only=True):
    """The rules ask only for these traits, so a module can bring pieces of its own."""

    name: Name
    # How many each seat starts with.
    count: Annotated[int, Meta(ge=0, le=30)] = 0
    defence: Quantity
    holds_land: bool = True
    # Moves and conquers. One that also holds land is a unit.
    marches: bool = True

    labels = Labels(
        message("Pieces"),
        add=message("Add a piece"),
        icon="mdi6.chess-pawn",
        summary=("count",),
        count=Label(message("Number"), message("How many each seat has."), start=1),
        defence=Label(message("Defence"), message("What it adds to its Province."), start=1),
        holds_land=Label(message("Holds land"), message("It can hold a Province alone.")),
        marches=Label(message("Marches"), message("It moves and conquers.")),
    )

    @property
    def is_unit(self) -> bool:
        return self.holds_land and self.marches

    @property
    def counts_as(self) -> PieceId:
        """A module's kind may be another form of a piece, and take its place in every rule."""
        return self.id

    @property
    def figure(self) -> str:
        """What it is called among the pictures."""
        return self.id

    def defence_items(self, number: int) -> list[tuple[Text, int]]:
        """What so many of it add to a Province's defence, for showing."""
        return [(self.title if number == 1 else self.counted(number), number * self.defence)]

    def counted(self, number: int) -> Message:
        # Translators: "3 Soldiers". A pack may name a piece, so "{n} × {piece}" will do.
        return plural("{n} {piece}", "{n} {piece}s", number, piece=self.title)


class Garrison(NamedTuple):
    defence: int
    holds: bool
    # The kinds of which one may leave, those to send first in front.
    leavers: tuple[PieceId, ...]
    # How many may leave together: units, and marchers that cannot hold land.
    spare_units: int
    spare_followers: int
    # All that count as Soldiers, the weakest first.
    soldiers: Pieces


class Garrisons(dict[Pieces, Garrison]):
    """Worked out once for each set of pieces. A Province must stay held; a Capital need not."""

    def __init__(self, kinds: Mapping[PieceId, PieceKind], *, must_hold: bool) -> None:
        self._kinds = kinds
        self._must_hold = must_hold

    def __missing__(self, pieces: Pieces) -> Garrison:
        kinds = [self._kinds[piece] for piece in dict.fromkeys(pieces)]
        defence = holders = marchers = units = 0
        for kind in kinds:
            count = pieces.count(kind.id)
            defence += count * kind.defence
            if kind.holds_land:
                holders += count
            if kind.marches:
                marchers += count
            if kind.is_unit:
                units += count
        staying = 1 if self._must_hold else 0
        spare_units = min(units, max(holders - staying, 0))
        leavers = {kind.id: kind for kind in kinds if kind.marches and (spare_units or not kind.holds_land)}
        soldiers = [piece for piece in pieces if self._kinds[piece].counts_as == SOLDIER]
        garrison = self[pieces] = Garrison(
            defence=defence,
            holds=holders > 0,
            leavers=tuple(sorted(leavers, key=lambda id: (not leavers[id].is_unit, leavers[id].defence))),
            spare_units=spare_units,
            spare_followers=marchers - units,
            soldiers=tuple(sorted(soldiers, key=lambda id: self._kinds[id].defence)),
        )
        return garrison


def without(items: tuple[str, ...], item: str) -> tuple[str, ...]:
    """The same pieces or cards, less one of that kind."""
    index = items.index(item)
    return items[:index] + items[index + 1 :]
