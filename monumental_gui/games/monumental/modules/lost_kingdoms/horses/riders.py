"""Horses, and the pieces that units become when they are mounted."""

from msgspec import Struct

from monumental_gui.content.labels import Label, Labels
from monumental_gui.engine import require
from monumental_gui.engine.words import Message, Text, message, plural
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.core.ruleset import Ruleset
from monumental_gui.games.monumental.model.board import TileId
from monumental_gui.games.monumental.model.pieces import SOLDIER, WARLORD, PieceId, PieceKind
from monumental_gui.games.monumental.model.resources import RESOURCES, Quantity, ResourceKind

HORSES = "horses"
GLYPH = "fa6s.horse-head"
NUMBERS = "horse_rules"
# By the unit on foot. No id of a pack has an underscore, so these are never taken.
MOUNTED: dict[PieceId, PieceId] = {SOLDIER: "mounted_soldier", WARLORD: "mounted_warlord"}

RESOURCES.add(
    HORSES,
    ResourceKind(
        message("Horses"),
        lambda n: plural("{n} Horse", "{n} Horses", n),
        module="lost-kingdoms",
        glyph=GLYPH,
        colour="#9a5b2a",
        has_own_place=True,
    ),
)


class HorseNumbers(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    # What a Horse adds to its rider's.
    defence: Quantity

    labels = Labels(
        message("Horses"),
        icon="mdi6.horse-variant",
        defence=Label(message("Defence"), message("What a Horse adds to its rider's.")),
    )


class RiderKind(PieceKind, frozen=True, kw_only=True):
    on_foot: PieceKind

    @property
    def counts_as(self) -> PieceId:
        return self.on_foot.id

    @property
    def figure(self) -> str:
        return "rider" if self.counts_as == SOLDIER else "mounted-warlord"

    @property
    def title(self) -> Text:
        return message("Mounted {piece}", piece=self.on_foot.title)

    def counted(self, number: int) -> Message:
        return plural("{n} Mounted {piece}", "{n} Mounted {piece}s", number, piece=self.on_foot.title)

    def defence_items(self, number: int) -> list[tuple[Text, int]]:
        [(riders, total)] = super().defence_items(number)
        unhorsed = number * self.on_foot.defence
        horses = message("Horse") if number == 1 else RESOURCES[HORSES].amount(number)
        return [(riders, unhorsed), (horses, total - unhorsed)]


def add_kinds(rules: Ruleset) -> None:
    for unit, rider in MOUNTED.items():
        on_foot = rules.pieces[unit]
        rules.pieces[rider] = RiderKind(
            id=rider, name=on_foot.name, defence=on_foot.defence + horse_defence(rules), on_foot=on_foot
        )


def horse_defence(rules: Ruleset) -> int:
    return rules.library.numbers(NUMBERS, HorseNumbers).defence


def riders_on(game: Monumental, tile: TileId) -> int:
    pieces = game.state.pieces[tile]
    return pieces.count(MOUNTED[SOLDIER]) + pieces.count(MOUNTED[WARLORD])


def riders_of(game: Monumental, seat: int) -> int:
    return sum([riders_on(game, tile) for tile in game.state.players[seat].provinces])


def riders_beside(game: Monumental, seat: int, tile: TileId) -> int:
    """The seat's, in the Provinces that touch the tile."""
    owners = game.state.owners
    return sum(
        [riders_on(game, near) for near in game.rules.board.neighbours[tile] if owners.get(near) == seat]
    )


def check(game: Monumental) -> None:
    require(
        not any(riders_on(game, tile) for tile in game.rules.board.capitals), "A rider stands in a Capital."
    )
