"""Everything that stands on the map, each in its place."""

from collections.abc import Hashable, Iterable, Mapping
from typing import NamedTuple

from PySide6.QtCore import QRectF

from monumental_gui.games.monumental.model.board import Board, TileId
from monumental_gui.ui.games.monumental.map.marker_spot import MarkerSpot
from monumental_gui.ui.games.monumental.map.markers import MarkerRow
from monumental_gui.ui.games.monumental.map.ranks import places_of
from monumental_gui.ui.games.monumental.map.terrain import Grid
from monumental_gui.ui.kit import Item, Layer, RowModel


class Stand(NamedTuple):
    row: MarkerRow
    place: QRectF


class Standing(Item):
    def __init__(self, board: Board, grid: Grid) -> None:
        super().__init__()
        self._board = board
        self._grid = grid
        self.rows = RowModel[MarkerRow]()
        # By key: at this moment, and at the one that was shown before it.
        self.now: Mapping[Hashable, Stand] = {}
        self.before: Mapping[Hashable, Stand] = {}
        self._by_tile: dict[TileId, tuple[list[MarkerRow], list[Stand]]] = {}
        self._layer = self.add(Layer(self.rows, MarkerSpot, lambda row, index: self.now[row.key].place))

    def spot(self, key: Hashable) -> MarkerSpot | None:
        spot = self._layer.spots.get(key)
        return spot if isinstance(spot, MarkerSpot) else None

    def set_grid(self, grid: Grid) -> None:
        self._grid = grid
        rows = [row for fellows, _ in self._by_tile.values() for row in fellows]
        self._by_tile = {}
        self.now = self.before = self._stands(rows)
        self._layer.arrange(animated=False)

    def present(self, rows: Iterable[MarkerRow]) -> None:
        self.before = self.now
        self.now = self._stands(rows)
        self.rows.set_rows(stand.row for stand in self.now.values())

    def _stands(self, rows: Iterable[MarkerRow]) -> dict[Hashable, Stand]:
        """From the back of the map to its front. Only a tile whose markers have changed is laid out anew."""
        fellows: dict[TileId, list[MarkerRow]] = {}
        for row in rows:
            fellows.setdefault(row.tile, []).append(row)
        known = self._by_tile
        self._by_tile = {
            tile: known[tile]
            if tile in known and known[tile][0] == fellows[tile]
            else self._laid_out(tile, fellows[tile])
            for tile in self._board.in_order(fellows)
        }
        return {stand.row.key: stand for _, stands in self._by_tile.values() for stand in stands}

    def _laid_out(self, tile: TileId, rows: list[MarkerRow]) -> tuple[list[MarkerRow], list[Stand]]:
        centre = self._grid.centre(self._board.tiles[tile])
        places = (place.translated(centre) for place in places_of(rows, self._grid.width))
        # In a rank the army is on the left, and lies on top, so that it can always be counted.
        stands = sorted(
            map(Stand, rows, places), key=lambda stand: (round(stand.place.bottom()), -stand.place.left())
        )
        return rows, stands
