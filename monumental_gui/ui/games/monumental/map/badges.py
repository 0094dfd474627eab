"""The badges that show a terrain's rules on its tiles."""

from collections.abc import Hashable, Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from monumental_gui.games.monumental.model.board import SIDES, Board, Side, Terrain
from monumental_gui.ui.games.monumental.looks import icon_of
from monumental_gui.ui.games.monumental.map.terrain import Grid
from monumental_gui.ui.kit import Icon, Item, centred, draw_disc, theme

# From the tile's centre: beside its defence, as they are part of the price. Further ones stand above.
_PLACE = centred(QPointF(19.5, 27), 18)
_STEP = QPointF(0, -15)
_MOST = 4
_LOSS = Icon("mdi6.account-minus", "#b3322a")
_STRAIGHT_WAYS: dict[frozenset[Side], str] = {
    frozenset(("west", "east")): "mdi6.arrow-left-right-bold",
    frozenset(("south_west", "north_east")): "mdi6.arrow-top-right-bottom-left-bold",
    frozenset(("north_west", "south_east")): "mdi6.arrow-top-left-bottom-right-bold",
}


def badges_of(terrain: Terrain) -> tuple[Icon, ...]:
    found = [icon_of(resource) for resource in terrain.toll]
    if terrain.soldiers_lost:
        found.append(_LOSS)
    if set(terrain.sides) != set(SIDES):
        found.append(Icon(_STRAIGHT_WAYS.get(frozenset(terrain.sides), "mdi6.wall"), theme.PARCHMENT))
    if terrain.effects:
        found.append(Icon("mdi6.flash", theme.PARCHMENT))
    return tuple(found)


def placed_badges(icons: Sequence[Icon]) -> list[tuple[Icon, QRectF]]:
    return [(icon, _PLACE.translated(_STEP * level)) for level, icon in enumerate(icons[:_MOST])]


def draw_badge(painter: QPainter, icon: Icon, rect: QRectF) -> None:
    draw_disc(painter, icon.glyph, rect, icon.colour, border=theme.TABLE)


class Badges(Item):
    """Over the figures, since a city's towers would hide those of the tile behind it."""

    def __init__(self, board: Board, grid: Grid) -> None:
        super().__init__()
        self._badges = [
            (self.add(_Badge(icon)), board.tiles[tile], place)
            for tile, terrain in board.terrains.items()
            for icon, place in placed_badges(badges_of(terrain))
        ]
        self.set_grid(grid)

    def set_grid(self, grid: Grid) -> None:
        for badge, tile, place in self._badges:
            badge.set_place(place.translated(grid.centre(tile)))


class _Badge(Item):
    margin = 2.0

    def __init__(self, icon: Icon) -> None:
        super().__init__()
        self.icon = icon

    def likeness(self) -> Hashable:
        return self.icon

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_badge(painter, self.icon, rect)
